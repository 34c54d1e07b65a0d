#include "game/client/replica.hpp"

#include <algorithm>

#include "engine/core/compression.hpp"
#include "engine/core/overloaded.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_file.hpp"
#include "game/level/level_store.hpp"
#include "game/sim/movement.hpp"

namespace cinder {

Result<> Replica::apply(const Edit& message) {
    if (message.is_damage && !undamaged) undamaged = world;
    if (!message.is_damage) {
        undamaged.reset();
        ++level_version;
    }
    const auto applied = decompress(message.packed_diff, largest_unpacked_level_bytes)
                             .and_then([&](const Bytes& bytes) { return decode_diff(bytes, world.kinds()); })
                             .and_then([&](const BlockDiff& diff) { return world.apply(diff); });
    if (!applied) return fail("the server sent a bad edit: {}", applied.error());
    ++edit_count;
    return {};
}

Result<> Replica::apply(const Catalogue& message) {
    constexpr std::size_t most_listings = 4096;
    constexpr std::size_t longest_text = longest_level_rules;
    if (listings.size() + message.listings.size() > most_listings)
        return fail("the server sent too many commands");
    const Variables shared = rule_and_level_variables(rules, settings);
    ++level_version;
    for (Listing listing : message.listings) {
        for (std::string* text : {&listing.name, &listing.usage, &listing.help, &listing.value,
                                  &listing.default_value, &listing.domain.range.unit})
            *text = printable(*text, longest_text);
        for (std::string& choice : listing.domain.choices) choice = printable(choice, longest_text);
        if (listing.scope == Scope::setting) listing.scope = Scope::run;
        if (const Variable* variable = find_variable(shared, listing.name))
            CINDER_TRY(variable->assign(listing.value));
        const auto place = std::ranges::lower_bound(listings, listing.name, {}, &Listing::name);
        place != listings.end() && place->name == listing.name
            ? void(*place = std::move(listing))
            : void(listings.insert(place, std::move(listing)));
    }
    return {};
}

Result<> Replica::apply(const Roster& message) {
    const auto in_range = [](const RosterEntry& entry) {
        return entry.player < most_players && entry.colour > 0 && entry.colour < armour_colour_names.size();
    };
    if (message.players.size() > most_players || !std::ranges::all_of(message.players, in_range))
        return fail("the server sent a bad list of players");
    roster = message;
    roster.level_name = printable(roster.level_name, longest_level_name);
    for (RosterEntry& entry : roster.players) entry.name = printable(entry.name, longest_player_name);
    return {};
}

Result<> Replica::apply(const Ballot& message) {
    if (message.levels.size() != message.votes.size() || message.levels.size() > 9)
        return fail("the server sent a bad ballot");
    ballot = message;
    for (std::string& level : ballot.levels)
        level = printable(Path(level).filename().string(), longest_level_name);
    return {};
}

Result<> Replica::apply(const BotViews& message) {
    bot_views = message.views;
    for (BotView& view : bot_views) view.token = printable(view.token, 16);
    return {};
}

Result<> Replica::apply(const EntityList& message) {
    auto list = decompress(message.packed, largest_attachment_bytes).and_then([&](const Bytes& bytes) {
        return decode_entities(bytes, world.kinds());
    });
    if (!list) return fail("the server sent bad entities: {}", list.error());
    entities = std::move(*list);
    machines.set_entities(entities);
    ++level_version;
    return {};
}

Result<> Replica::apply(const Desks& message) {
    const auto is_sound = [](const DeskView& desk) {
        const Box planes = Box::around(glm::ivec3(0), 2 * world_reach);
        return (!desk.selection || (!desk.selection->empty() && world_cells.holds(*desk.selection))) &&
               planes.contains({desk.symmetry.x_halves.value_or(0), 0, desk.symmetry.z_halves.value_or(0)});
    };
    if (message.desks.size() > most_players || !std::ranges::all_of(message.desks, is_sound))
        return fail("the server sent a bad selection");
    desks = message.desks;
    return {};
}

Result<> Replica::apply(const Clipboard& message) {
    auto piece = decode_piece(message.piece, world.kinds());
    if (!piece) return fail("the server sent a bad clipboard: {}", piece.error());
    clipboard = std::make_shared<Piece>(std::move(*piece));
    return {};
}

Desk Replica::desk_of(PlayerId player) const {
    const auto found = std::ranges::find(desks, player, &DeskView::player);
    return found == desks.end() ? Desk{.clipboard = clipboard}
                                : Desk{found->selection, found->symmetry, clipboard};
}

bool Replica::apply(const SimEvent& event) {
    const auto is_near = [](glm::ivec3 point_mm) {
        return Box::around(glm::ivec3(0), 2 * farthest_mm).contains(point_mm);
    };
    return std::visit(Overloaded{
                          [&](const AllPickups& all) {
                              const bool fit = all.pickups.size() <= most_items &&
                                               std::ranges::all_of(all.pickups, [](const Pickup& pickup) {
                                                   return world_cells.contains(pickup.item.cell);
                                               });
                              if (fit) pickups = all.pickups;
                              return fit;
                          },
                          [&](const PickupChange& change) {
                              if (change.index < pickups.size())
                                  pickups[change.index].is_there = change.is_there;
                              return change.index < pickups.size();
                          },
                          [&](const MatchState& state) {
                              const bool fits = state.flags.size() <= 2 &&
                                                std::ranges::all_of(state.flags, [&](const Flag& flag) {
                                                    return is_near(flag.home_mm) && is_near(flag.position_mm);
                                                });
                              if (fits) match = state;
                              return fits;
                          },
                          [&](const Breakage& breakage) {
                              return world_cells.contains(breakage.cell) &&
                                     world.kinds().knows(breakage.block);
                          },
                          [&](const Launch& launch) { return launch.owner < most_players; },
                          [&](const MoverNews& news) { return machines.apply(news); },
                          [](const auto&) { return true; },
                      },
                      event);
}

bool Replica::apply(const Snapshot& message, SnapshotReader& snapshots) {
    if (world_number == 0 || message.world != world_number || message.tick <= newest_tick) return false;
    const auto states = snapshots.read(message.tick, message.packed_players);
    if (!states) return false;
    for (const auto& [id, state] : *states) histories[id].record(message.tick, state);
    newest_tick = message.tick;
    newest_tick_world = message.world;
    return true;
}

std::vector<glm::ivec3> Replica::chunks_unlike(const ChunkSums& message) const {
    // Keyed in order, because a server could choose positions that all share one hash.
    std::map<glm::ivec3, std::uint64_t, decltype(&chunk_before)> differences(chunk_before);
    for (const auto& [chunk, checksum] : message.sums) differences[chunk] = checksum;
    for (const glm::ivec3 chunk : world.chunk_positions())
        differences[chunk] ^= world.chunk(chunk)->checksum();
    std::vector<glm::ivec3> chunks;
    for (const auto& [chunk, difference] : differences) {
        if (difference != 0 && chunks.size() < most_chunks_in_repair) chunks.push_back(chunk);
    }
    return chunks;
}

const RosterEntry* Replica::entry_of(PlayerId player) const {
    const auto entry = std::ranges::find(roster.players, player, &RosterEntry::player);
    return entry == roster.players.end() ? nullptr : &*entry;
}

std::string Replica::name_of(PlayerId player) const {
    return entry_of(player) ? entry_of(player)->name : "somebody";
}

PlayerStates Replica::players() const {
    PlayerStates states;
    for (const RosterEntry& entry : roster.players) {
        if (!histories[entry.player].empty()) states[entry.player] = histories[entry.player].newest();
    }
    return states;
}

}  // namespace cinder
