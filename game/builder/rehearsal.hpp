// Works out what a statement would do, with the server's own commands, on another thread.
#pragma once

#include <future>

#include "engine/mesh/loose_faces.hpp"
#include "game/editor/site.hpp"

namespace cinder {

struct Ghost {
    std::string refusal;  // Empty if the server would do it.
    Change change;
    Desk desk;
    Box bounds;  // Of the blocks.
    std::int64_t blocks = 0;
    std::vector<LooseFace> added;
    std::vector<LooseFace> removed;
};

// With no faces.
Ghost rehearse(const Statement& statement, const World& world, const Entities& entities, const Desk& desk);

class Rehearsal {
public:
    // Call once a frame. `version` must change whenever the world or the entities do.
    void follow(const std::optional<Statement>& statement, const World& world, const Entities& entities,
                const Desk& desk, std::uint64_t version);
    // It may be a frame or two behind. Null while there is nothing to show.
    [[nodiscard]] const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    [[nodiscard]] bool is_settled() const { return !working_.valid(); }

private:
    std::optional<std::tuple<Statement, Desk, std::uint64_t>> begun_for_;
    std::future<Ghost> working_;
    std::optional<Ghost> ghost_;
};

}  // namespace cinder
