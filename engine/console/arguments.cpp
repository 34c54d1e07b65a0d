#include "engine/console/arguments.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {

void Arguments::read(std::string& word) {
    if (words_.empty()) {
        if (fault_.empty()) fault_ = "a value is missing";
        return;
    }
    word = words_.front();
    words_ = words_.subspan(1);
}

void Arguments::read(RestOfLine& rest) {
    rest.text = fmt::to_string(fmt::join(words_, " "));
    words_ = {};
}

void Arguments::read(RestOfWords& rest) {
    rest.words.assign(words_.begin(), words_.end());
    words_ = {};
}

void Arguments::read(bool& on) {
    std::string word;
    read(word);
    const auto parsed = parse_switch(word);
    if (!parsed) refuse(word, "on or off");
    on = parsed.value_or(false);
}

void Arguments::read(double& number) {
    std::string word;
    read(word);
    const auto parsed = parse_number(word);
    if (!parsed) refuse(word, "a number");
    number = parsed.value_or(0);
}

void Arguments::read(int& number) {
    std::string word;
    read(word);
    const double parsed = parse_number(word).value_or(0.5);
    if (parsed != std::floor(parsed)) refuse(word, "a whole number");
    // A huge number stays huge, for the command to refuse with its own limit.
    number = static_cast<int>(std::clamp(parsed, -1e9, 1e9));
}

void Arguments::read(Rgb& colour) {
    std::string word;
    read(word);
    const auto parsed = parse_colour(word);
    if (!parsed) refuse(word, "a colour like #ffcc7f");
    colour = parsed.value_or(Rgb{});
}

std::size_t Arguments::read_choice(const std::vector<std::string>& choices) {
    std::string word;
    read(word);
    const auto choice = std::ranges::find(choices, ascii_lower(word));
    if (choice != choices.end()) return choice - choices.begin();
    refuse(word, fmt::format("one of {}", fmt::join(choices, ", ")));
    return 0;
}

Result<> Arguments::finish() const {
    if (!fault_.empty()) return tl::unexpected(fault_);
    if (!words_.empty()) return fail("\"{}\" is one value too many", printable(words_.front()));
    return {};
}

void Arguments::refuse(std::string_view word, std::string_view wanted) {
    if (fault_.empty()) fault_ = fmt::format("\"{}\" is not {}", printable(word), wanted);
}

}  // namespace cinder
