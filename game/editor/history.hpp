// Undo and redo for several builders at once.
//
// The level is always what it was at first, with every step that is not undone laid over it in order. Undo
// and redo only switch one step off or on, so whatever a friend did later stays on top.
#pragma once

#include <deque>

#include "game/editor/change.hpp"

namespace cinder {

using BuilderId = std::uint32_t;
constexpr std::size_t most_history_bytes = std::size_t{256} << 20;

class History {
public:
    explicit History(std::size_t most_bytes = most_history_bytes) : most_bytes_(most_bytes) {}

    // Applies the change, unless it is past a limit. With `joins_last`, it is undone together with the
    // builder's last.
    Result<> perform(BuilderId builder, const Change& change, Level& level, bool joins_last = false);
    // Both give what they did to the level.
    Result<Change> undo(BuilderId builder, Level& level) { return toggle(builder, level, true); }
    Result<Change> redo(BuilderId builder, Level& level) { return toggle(builder, level, false); }

    // No step that can still be undone or redone knows this id, or any above it.
    [[nodiscard]] EntityId unused_id() const { return entities_.empty() ? 1 : entities_.rbegin()->first + 1; }
    [[nodiscard]] std::size_t memory_bytes() const { return bytes_; }

private:
    using Serial = std::uint64_t;

    struct Step {
        BuilderId builder = 0;
        bool joins_last = false;
        bool is_undone = false;
        Change change;
        std::size_t bytes = 0;
    };
    // All that has happened to one chunk, entity or setting.
    template <class Value>
    struct Layers {
        Value first;
        std::vector<Serial> steps;
    };
    struct Trail {
        std::deque<Serial> done;
        std::vector<Serial> undone;
    };

    Result<Change> toggle(BuilderId builder, Level& level, bool undoes);
    // The present values of all that these steps touch.
    [[nodiscard]] Change outcome_of(std::span<const Serial> serials) const;
    [[nodiscard]] std::vector<Run> outcome_in(glm::ivec3 chunk, std::span<const Run> touched) const;
    // A step that is not undone becomes part of what was there at first.
    void forget(Serial serial, const BlockKinds& kinds);

    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    Serial next_serial_ = 0;
    std::map<Serial, Step> steps_;
    std::map<BuilderId, Trail> trails_;
    ChunkMap<Layers<std::shared_ptr<const Chunk>>> chunks_;
    std::map<EntityId, Layers<std::optional<Entity>>> entities_;
    std::map<std::string, Layers<std::string>> settings_;
};

}  // namespace cinder
