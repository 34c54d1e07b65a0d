#include "engine/console/variable.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

template <class T, class Parse, class Print>
Variable bind_variable(std::string name, T& value, std::string range, std::string help, Parse parse,
                       Print print) {
    const auto try_set = [&value, parse](std::string_view text) {
        const std::optional<T> parsed = parse(text);
        if (parsed) value = *parsed;
        return parsed.has_value();
    };
    return {std::move(name), std::move(help), std::move(range), [&value, print] { return print(value); },
            try_set};
}

template <class Number>
Variable bind_number(std::string name, Number& value, Number least, Number most, std::string help) {
    const auto parse = [least, most](std::string_view text) -> std::optional<Number> {
        const auto number = parse_number(text);
        if (!number || *number < least || *number > most) return std::nullopt;
        if (std::is_integral_v<Number> && *number != std::floor(*number)) return std::nullopt;
        return static_cast<Number>(*number);
    };
    const std::string range =
        fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", least, most);
    return bind_variable(std::move(name), value, range, std::move(help), parse,
                         [](Number number) { return fmt::to_string(number); });
}

std::optional<bool> parse_switch(std::string_view text) {
    const std::string word = ascii_lower(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "off" || word == "no" || word == "0") return false;
    return std::nullopt;
}

}  // namespace

Result<> Variable::set(std::string_view text) const {
    if (commit) return commit(text);
    if (try_set(text)) return {};
    return fail("{} must be {}, not \"{}\"", name, range, printable(text));
}

Variable number_variable(std::string name, double& value, double least, double most, std::string help) {
    return bind_number(std::move(name), value, least, most, std::move(help));
}

Variable number_variable(std::string name, int& value, int least, int most, std::string help) {
    return bind_number(std::move(name), value, least, most, std::move(help));
}

Variable switch_variable(std::string name, bool& value, std::string help) {
    return bind_variable(std::move(name), value, "true or false", std::move(help), parse_switch,
                         [](bool on) { return fmt::to_string(on); });
}

Variable colour_variable(std::string name, Rgb& value, std::string help) {
    return bind_variable(std::move(name), value, "a colour like #ffcc7f", std::move(help), parse_colour,
                         to_text);
}

Variable text_variable(std::string name, std::string& value, std::size_t most_characters, std::string help) {
    const auto parse = [most_characters](std::string_view text) -> std::optional<std::string> {
        if (trim(text).empty() || printable(text, most_characters) != text) return std::nullopt;
        return std::string(trim(text));
    };
    return bind_variable(std::move(name), value, fmt::format("1 to {} printable characters", most_characters),
                         std::move(help), parse, std::identity());
}

Variable choice_variable(std::string name, std::function<std::size_t()> get,
                         std::function<void(std::size_t)> set, const std::vector<std::string>& choices,
                         std::string help) {
    const auto try_set = [choices, set = std::move(set)](std::string_view text) {
        const auto choice = std::ranges::find(choices, ascii_lower(text));
        if (choice != choices.end()) set(choice - choices.begin());
        return choice != choices.end();
    };
    return {std::move(name), std::move(help), fmt::to_string(fmt::join(choices, " or ")),
            [choices, get = std::move(get)] { return choices[get()]; }, try_set};
}

const Variable* find_variable(const Variables& variables, std::string_view name) {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? nullptr : &*found;
}

}  // namespace cinder
