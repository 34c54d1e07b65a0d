// The panel that Tab opens in creation mode.
#pragma once

#include <future>

#include "game/apps/session.hpp"
#include "game/bots/inspection.hpp"
#include "game/builder/builder.hpp"
#include "game/menu/variable_row.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class BuildPanel {
public:
    // It opens at what the builder has chosen or aims at.
    BuildPanel(Session& session, Builder& builder, std::function<void(const Statement&)> run);

    // False once it should close.
    bool draw(Widgets& widgets, Client& client);
    void close();

private:
    void draw_blocks(Widgets& widgets, Client& client);
    void draw_lamp(Widgets& widgets, Client& client);
    void draw_shine(Widgets& widgets, Client& client);
    void draw_tools(Widgets& widgets, Client& client);
    void draw_things(Widgets& widgets, Client& client);
    void draw_level(Widgets& widgets, Client& client);
    void draw_level_rules(Widgets& widgets, const Client& client);
    void draw_check(Widgets& widgets, Client& client);
    bool draw_colours(Widgets& widgets, Rgb& colour);
    // Sends the text once typing is over.
    void draw_text_setting(Widgets& widgets, const char* label, const char* command,
                           const std::string& value);
    void take_tool(Tool tool);

    Session& session_;
    Builder& builder_;
    std::function<void(const Statement&)> run_;
    std::string tab_;
    bool stays_ = true;
    bool is_dragging_ = false;
    bool has_chosen_material_ = false;
    VariableRows rows_;
    std::string search_;
    std::optional<Rgb> picked_colour_;
    std::optional<glm::ivec3> lamp_;
    std::vector<std::string> prefabs_;
    std::string prefab_name_;
    std::map<std::string, std::string> being_typed_;
    std::string hovered_kind_;
    std::future<std::vector<Finding>> checking_;
    std::optional<std::vector<Finding>> findings_;
    std::uint64_t checked_version_ = 0;
};

}  // namespace cinder
