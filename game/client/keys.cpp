#include "game/client/keys.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

// Each run of names has rising codes from the one given.
const std::map<int, std::string>& keyboard() {
    static const std::map<int, std::string> keys = [] {
        constexpr std::array<std::pair<int, std::string_view>, 6> runs = {{
            {4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter"},
            {42, "backspace tab space minus equals leftbracket rightbracket backslash"},
            {51,
             "semicolon apostrophe grave comma period slash capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12"},
            {72, "pause insert home pageup delete end pagedown right left down up"},
            {84,
             "kp_divide kp_multiply kp_minus kp_plus kp_enter kp_1 kp_2 kp_3 kp_4 kp_5 kp_6 kp_7 kp_8 kp_9 "
             "kp_0 kp_period less"},
            {224, "lctrl lshift lalt lsuper rctrl rshift ralt"},
        }};
        std::map<int, std::string> all;
        for (auto [code, names] : runs) {
            for (const std::string& name : split(names, ' ')) all[code++] = name;
        }
        return all;
    }();
    return keys;
}

}  // namespace

const std::vector<std::string>& key_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all = split(
            "mouse1 mouse2 mouse3 mouse4 mouse5 wheelup wheeldown pad_a pad_b pad_x pad_y pad_back pad_l3 "
            "pad_r3 pad_lb pad_rb pad_lt pad_rt pad_up pad_down pad_left pad_right pad_stickup pad_stickdown "
            "pad_stickleft pad_stickright",
            ' ');
        for (const auto& [code, name] : keyboard()) all.push_back(name);
        return all;
    }();
    return names;
}

Result<std::string> key_named(std::string_view typed) {
    static const std::map<std::string, std::string> other_names = {
        {"shift", "lshift"}, {"ctrl", "lctrl"},  {"alt", "lalt"},         {"return", "enter"},
        {"del", "delete"},   {"pgup", "pageup"}, {"pgdn", "pagedown"},    {"`", "grave"},
        {"-", "minus"},      {"=", "equals"},    {"[", "leftbracket"},    {"]", "rightbracket"},
        {"\\", "backslash"}, {";", "semicolon"}, {"'", "apostrophe"},     {",", "comma"},
        {".", "period"},     {"/", "slash"},     {"mwheelup", "wheelup"}, {"mwheeldown", "wheeldown"}};
    std::string name = ascii_lower(typed);
    if (other_names.contains(name)) return other_names.at(name);
    if (std::ranges::count(key_names(), name) > 0) return name;
    if (name == "escape" || name == "esc") return fail("Esc always opens and closes the menu");
    return fail(
        "there is no key named \"{}\"; names are like q, f5, space, lshift, mouse4, wheelup and pad_a",
        printable(typed));
}

std::optional<std::string> key_with_code(int code) {
    return keyboard().contains(code) ? std::optional(keyboard().at(code)) : std::nullopt;
}

std::optional<int> code_of_key(std::string_view name) {
    const auto found = std::ranges::find(keyboard(), name, &std::map<int, std::string>::value_type::second);
    return found == keyboard().end() ? std::nullopt : std::optional(found->first);
}

}  // namespace cinder
