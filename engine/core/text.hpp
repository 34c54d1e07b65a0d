// UTF-8 text, and numbers and colours as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/colour.hpp"

namespace cinder {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// Stops at the first byte that is not UTF-8.
std::u32string to_code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view code_points);

// Drops whatever could steer a terminal or reorder a line, and keeps at most `limit` characters.
std::string printable(std::string_view utf8, std::size_t limit = std::string::npos);

std::string ascii_lower(std::string_view text);
std::string_view trim(std::string_view text);
// Leaves out empty parts.
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string> split_lines(std::string_view text);

// The whole text must be one finite number. A comma serves as its point, unless it could mark thousands.
std::optional<double> parse_number(std::string_view text);
// From true, on, yes or 1, and their opposites.
std::optional<bool> parse_switch(std::string_view text);
std::optional<Rgb> parse_colour(std::string_view text);
std::string to_text(Rgb colour);

}  // namespace cinder
