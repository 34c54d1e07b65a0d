// Building by hand: follows the aim and the buttons, and sends the statements that they stand for.
#pragma once

#include "game/builder/aim.hpp"
#include "game/builder/hand_tools.hpp"
#include "game/builder/hotbar.hpp"
#include "game/builder/rehearsal.hpp"

namespace cinder {

class Builder {
public:
    Builder(const BlockKinds& kinds, std::function<void(const Statement&)> run)
        : hotbar_(kinds), run_(std::move(run)) {}

    // Once a frame, while the client is building.
    void update(Client& client, Time now);
    void press(Client& client, bool removes, Time now);
    void release(Client& client, Time now);
    // Drops a gesture that is under way. False if there was none.
    bool cancel();

    // The eyedropper: the aimed block, or just its colour.
    void pick(const Client& client, bool colour_only);
    // These act on the clipboard, the selection or the chosen entity, as the tool suggests.
    void turn(const Client& client);
    void flip();
    void shift(const Client& client, glm::ivec3 by);
    void remove_chosen();
    // From none to x, z and both, through the aimed block.
    void cycle_mirror(const Client& client);
    // The nearest place to the aim at which a mirror can stand.
    [[nodiscard]] glm::dvec3 mirror_point() const {
        return glm::round(2.0 * (aim_.hit ? aim_.hit->point : aim_.eye)) / 2.0;
    }
    // The hotbar's slot, or with Things the kind of entity.
    void scroll(int steps);
    void choose_tool(Tool tool);
    void cycle_tool(int steps) {
        choose_tool(static_cast<Tool>((tool_index() + hand_tools().size() + steps) % hand_tools().size()));
    }
    // A level direction, from where the builder looks: 0 is ahead and 1 to the right.
    [[nodiscard]] glm::ivec3 heading(int quarters) const;

    [[nodiscard]] const HandTool& tool() const { return hand_tools()[tool_index()]; }
    [[nodiscard]] std::size_t tool_index() const { return static_cast<std::size_t>(tool_); }
    [[nodiscard]] bool holds(Tool tool) const { return tool_ == tool; }
    [[nodiscard]] const Aim& aim() const { return aim_; }
    // What the next click fixes, while a gesture is under way.
    [[nodiscard]] std::optional<Stage> stage() const {
        return stages_left_.empty() ? std::nullopt : std::optional(stages_left_.front());
    }
    [[nodiscard]] const Ghost* ghost() const { return rehearsal_.ghost(); }
    [[nodiscard]] bool is_settled() const { return rehearsal_.is_settled(); }
    // What the tool needs first, if it cannot be used yet.
    [[nodiscard]] std::string_view missing(const Client& client) const;
    [[nodiscard]] std::optional<EntityId> aimed_entity() const { return aimed_entity_; }
    Hotbar& hotbar() { return hotbar_; }
    [[nodiscard]] const Hotbar& hotbar() const { return hotbar_; }

    int brush_radius = 2;
    EntityKind entity_kind = EntityKind::spawn;
    std::optional<EntityId> chosen_entity;

private:
    struct Hold {
        World world_before;
        Time since;

        glm::ivec3 last_block{0};
        Time last_dab;
        glm::ivec3 grip{0};  // From the cell under the cursor to a dragged entity's.
    };

    [[nodiscard]] Kit kit(const Client& client) const;
    void look(const Client& client);
    void follow_gesture();
    void advance(Client& client);
    void go_on_laying(Client& client);
    void go_on_brushing(Client& client, Time now);
    void go_on_dragging(const Client& client);
    void send(Client& client, const Gesture& gesture);

    Hotbar hotbar_;
    std::function<void(const Statement&)> run_;
    Tool tool_ = Tool::block;
    Aim aim_;
    std::optional<EntityId> aimed_entity_;
    Gesture gesture_;
    glm::dvec3 anchor_{0};  // The point that was clicked first.
    std::vector<Stage> stages_left_;
    std::optional<double> depth_at_start_;
    std::optional<Time> pressed_at_;
    std::optional<Hold> hold_;
    glm::ivec3 nudge_{0};
    Rehearsal rehearsal_;
};

}  // namespace cinder
