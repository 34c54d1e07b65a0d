#include "game/ui/hud_style.hpp"

#include <SDL.h>

#include "engine/core/text.hpp"

namespace cinder {

std::string key_label(const std::string& key) {
    static const std::map<std::string, std::string> labels = {{"mouse1", "Left click"},
                                                              {"mouse2", "Right click"},
                                                              {"mouse3", "Middle"},
                                                              {"mouse4", "Mouse 4"},
                                                              {"mouse5", "Mouse 5"},
                                                              {"wheelup", "Wheel up"},
                                                              {"wheeldown", "Wheel down"},
                                                              {"lshift", "Shift"},
                                                              {"lctrl", "Ctrl"},
                                                              {"lalt", "Alt"},
                                                              {"delete", "Del"},
                                                              {"pageup", "PgUp"},
                                                              {"pagedown", "PgDn"},
                                                              {"pad_back", "Back"},
                                                              {"pad_up", "D-up"},
                                                              {"pad_down", "D-down"},
                                                              {"pad_left", "D-left"},
                                                              {"pad_right", "D-right"},
                                                              {"pad_stickup", "Stick up"},
                                                              {"pad_stickdown", "Stick down"},
                                                              {"pad_stickleft", "Stick left"},
                                                              {"pad_stickright", "Stick right"}};
    if (labels.contains(key)) return labels.at(key);
    const std::optional<int> code = code_of_key(key);
    if (!code) {
        std::string button = key.substr(key.find('_') + 1);
        for (char& letter : button) letter = std::toupper(letter, std::locale::classic());
        return button;
    }
    const auto scancode = static_cast<SDL_Scancode>(*code);
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(scancode);
    // Digits and Latin letters are on the caps whatever else a layout types with them.
    const bool is_digit = scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0;
    const std::string name =
        is_digit || (symbol > 0x17f && (symbol & SDLK_SCANCODE_MASK) == 0) ? "" : SDL_GetKeyName(symbol);
    return name.empty() ? SDL_GetScancodeName(scancode) : name;
}

std::string HudStyle::key_for(std::string_view line) const {
    for (const bool on_gamepad : {prefers_gamepad, false}) {
        if (const auto keys = bindings.keys_for(context, line, on_gamepad); !keys.empty())
            return key_label(keys.front());
    }
    return "?";
}

std::string HudStyle::with_keys(std::string_view text) const {
    std::string filled;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        const std::string_view line = text.substr(open + 1, close - open - 1);
        filled += text.substr(0, open);
        filled += line != "menu" ? key_for(line) : prefers_gamepad ? "Start" : "Esc";
        text.remove_prefix(close + 1);
    }
    return filled += text;
}

}  // namespace cinder
