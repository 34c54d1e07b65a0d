// A client's copy of what the server has told it. Nothing that arrives is trusted.
#pragma once

#include "game/editor/site.hpp"
#include "game/level/level.hpp"
#include "game/protocol/snapshots.hpp"
#include "game/protocol/status.hpp"
#include "game/sim/player_history.hpp"

namespace cinder {

struct Replica {
    explicit Replica(const SharedKinds& kinds) : world(kinds) {}

    World world;
    WorldNumber world_number = 0;  // 0 until a level has arrived.
    std::uint64_t edit_count = 0;
    std::uint64_t level_version = 0;  // Rises with all that may have changed the level itself.
    LevelSettings settings;
    std::optional<World> undamaged;  // Once a match has changed `world`.
    Entities entities;
    Machines machines;
    std::vector<DeskView> desks;
    std::shared_ptr<const Piece> clipboard;
    Rules rules;
    std::vector<Listing> listings;
    Roster roster;
    MatchState match;
    std::vector<Pickup> pickups;
    Ballot ballot;
    std::vector<BotView> bot_views;

    std::array<PlayerHistory, most_players> histories;
    Tick newest_tick = 0;
    WorldNumber newest_tick_world = 0;

    Result<> apply(const Edit& message);
    Result<> apply(const Catalogue& message);
    Result<> apply(const Roster& message);
    Result<> apply(const Ballot& message);
    Result<> apply(const BotViews& message);
    Result<> apply(const EntityList& message);
    Result<> apply(const Desks& message);
    Result<> apply(const Clipboard& message);
    // False for one that makes no sense.
    bool apply(const SimEvent& event);
    // False for one that is late, unreadable, or about another level.
    bool apply(const Snapshot& message, SnapshotReader& snapshots);

    [[nodiscard]] Level level() const { return {undamaged.value_or(world), settings, entities}; }
    [[nodiscard]] Desk desk_of(PlayerId player) const;
    // The first few in which this copy differs from the server's.
    [[nodiscard]] std::vector<glm::ivec3> chunks_unlike(const ChunkSums& message) const;
    // Null for somebody who is not in the game.
    [[nodiscard]] const RosterEntry* entry_of(PlayerId player) const;
    [[nodiscard]] bool has_other_people() const {
        return std::ranges::count(roster.players, false, &RosterEntry::is_bot) > 1;
    }
    [[nodiscard]] std::string name_of(PlayerId player) const;
    // The newest known state of everyone on the roster.
    [[nodiscard]] PlayerStates players() const;
};

}  // namespace cinder
