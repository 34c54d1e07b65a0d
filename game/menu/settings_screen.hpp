// Every setting and, in a game, every rule. Its pages are made from the variables' declarations.
#pragma once

#include "game/apps/session.hpp"
#include "game/menu/keys_page.hpp"
#include "game/menu/variable_row.hpp"

namespace cinder {

class SettingsScreen {
public:
    SettingsScreen(Session& session, const std::function<void(const Statement&)>& run,
                   std::string page = "Picture");

    // False once it should close.
    bool draw(Widgets& widgets);
    KeysPage& keys() { return keys_; }

private:
    void draw_settings(Widgets& widgets);
    void draw_rules_heading(Widgets& widgets);
    void draw_rules(Widgets& widgets);
    void draw_row(Widgets& widgets, const Listing& variable);

    Session& session_;
    std::function<void(const Statement&)> run_;
    std::string page_;
    VariableRows rows_;
    KeysPage keys_;
    std::size_t rule_group_ = 0;
    std::string preset_name_;
};

}  // namespace cinder
