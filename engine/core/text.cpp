#include "engine/core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>

#include <fmt/core.h>

namespace cinder {
namespace {

const auto& utf8_facet() {
    return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
}

bool is_control(char32_t c) {
    const bool reorders_text = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || reorders_text;
}

}  // namespace

std::u32string to_code_points(std::string_view utf8) {
    const std::u8string in(utf8.begin(), utf8.end());
    std::u32string out(in.size(), 0);
    std::mbstate_t state{};
    const char8_t* read = nullptr;
    char32_t* written = nullptr;
    utf8_facet().in(state, in.data(), in.data() + in.size(), read, out.data(), out.data() + out.size(),
                    written);
    out.resize(written - out.data());
    return out;
}

std::string to_utf8(std::u32string_view code_points) {
    std::u8string out(code_points.size() * 4, 0);
    std::mbstate_t state{};
    const char32_t* read = nullptr;
    char8_t* written = nullptr;
    utf8_facet().out(state, code_points.data(), code_points.data() + code_points.size(), read, out.data(),
                     out.data() + out.size(), written);
    return {out.data(), written};
}

std::string printable(std::string_view utf8, std::size_t limit) {
    std::u32string characters = to_code_points(utf8);
    std::erase_if(characters, is_control);
    return to_utf8(characters.substr(0, limit));
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = std::tolower(c, std::locale::classic());
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (!part.empty()) parts.emplace_back(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        lines.emplace_back(line);
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::string with_point;
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        const bool may_mark_thousands = text.size() == comma + 4 && text.find_first_of("123456789") < comma;
        if (may_mark_thousands || comma + 1 == text.size()) return std::nullopt;
        text = with_point.assign(text).replace(comma, 1, ".");
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::optional<bool> parse_switch(std::string_view text) {
    const std::string word = ascii_lower(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "off" || word == "no" || word == "0") return false;
    return std::nullopt;
}

std::optional<Rgb> parse_colour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    Rgb colour;
    if (std::from_chars(text.data() + 1, text.data() + 7, colour.hex, 16).ptr != text.data() + 7)
        return std::nullopt;
    return colour;
}

std::string to_text(Rgb colour) {
    return fmt::format("#{:06x}", colour.hex);
}

}  // namespace cinder
