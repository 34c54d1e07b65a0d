// The names of keys and buttons. A key is named for what a US keyboard has at its position.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace cinder {

const std::vector<std::string>& key_names();
// From any letter case, and from other usual names such as "shift" or "[".
Result<std::string> key_named(std::string_view typed);

// A keyboard's keys have the numbers of the USB standard, which SDL's scancodes follow.
std::optional<std::string> key_with_code(int code);
std::optional<int> code_of_key(std::string_view name);

inline bool is_on_gamepad(std::string_view key) {
    return key.starts_with("pad_");
}

}  // namespace cinder
