// How the HUD names keys and colours teams for this player.
#pragma once

#include "game/client/bindings.hpp"
#include "game/client/preferences.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

// As it is printed on this keyboard.
std::string key_label(const std::string& key);

struct HudStyle {
    const Preferences& preferences;
    const Bindings& bindings;
    KeyContext context = KeyContext::play;
    bool prefers_gamepad = false;
    bool is_directing = false;

    // Of a key that runs this line.
    [[nodiscard]] std::string key_for(std::string_view line) const;
    // Each {LINE} becomes its key.
    [[nodiscard]] std::string with_keys(std::string_view text) const;
    [[nodiscard]] Colour colour_of(Team team) const {
        return team == Team::none ? theme::text : Colour(preferences.team_colours().of(team).unit(), 1);
    }
};

}  // namespace cinder
