#include "engine/console/variable.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

Domain choice_domain(ValueType type, std::vector<std::string> choices) {
    Domain domain{type};
    domain.choices = std::move(choices);
    return domain;
}

template <class T, class Parse, class Print>
Variable bind_variable(std::string name, T& value, Domain domain, std::string range, std::string help,
                       Parse parse, Print print) {
    const auto try_set = [&value, parse](std::string_view text) {
        const std::optional<T> parsed = parse(text);
        if (parsed) value = *parsed;
        return parsed.has_value();
    };
    return {std::move(name), std::move(help),  std::move(range), [&value, print] { return print(value); },
            try_set,         std::move(domain)};
}

template <class Number>
Variable bind_number(std::string name, Number& value, const Range& range, std::string help) {
    constexpr bool is_whole = std::is_integral_v<Number>;
    const auto parse = [least = range.least,
                        most = range.most](std::string_view text) -> std::optional<Number> {
        const auto number = parse_number(text);
        if (!number || *number < least || *number > most) return std::nullopt;
        if (is_whole && *number != std::floor(*number)) return std::nullopt;
        return static_cast<Number>(*number + 0.0);  // Which makes -0 plain 0.
    };
    const std::string words = fmt::format("a {}number from {} to {} {}", is_whole ? "whole " : "",
                                          range.least, range.most, range.unit);
    return bind_variable(std::move(name), value,
                         {is_whole ? ValueType::whole_number : ValueType::number, range},
                         std::string(trim(words)), std::move(help), parse,
                         [](Number number) { return fmt::to_string(number); });
}

// The text itself, unless it is arithmetic.
std::string worked_out(const Variable& variable, std::string_view text) {
    const bool is_arithmetic = text.starts_with("+=") || text.starts_with("-=") || text.starts_with("*=");
    const auto operand =
        is_arithmetic && variable.domain.is_numeric() ? parse_number(trim(text.substr(2))) : std::nullopt;
    if (!operand) return std::string(text);
    const double old = parse_number(variable.get()).value_or(0);
    if (text.front() != '*')
        return fmt::format("{:.10g}",
                           std::round((text.front() == '+' ? old + *operand : old - *operand) * 1e9) / 1e9);
    return fmt::format("{:.10g}", variable.domain.type == ValueType::whole_number ? std::round(old * *operand)
                                                                                  : old * *operand);
}

}  // namespace

Result<> Variable::set(std::string_view text) const {
    return commit ? commit(worked_out(*this, text)) : assign(worked_out(*this, text));
}

Listing Variable::listing() const {
    Listing listing{name, range, help, get(), default_value, domain, scope, label};
    if (find_default) listing.default_value = find_default();
    if (list_choices) listing.domain.choices = list_choices();
    return listing;
}

Result<> Variable::assign(std::string_view text) const {
    if (try_set(text)) return {};
    return fail("{} must be {}, not \"{}\"", name, range, printable(text));
}

Variable number_variable(std::string name, double& value, const Range& range, std::string help) {
    return bind_number(std::move(name), value, range, std::move(help));
}

Variable number_variable(std::string name, int& value, const Range& range, std::string help) {
    return bind_number(std::move(name), value, range, std::move(help));
}

Variable switch_variable(std::string name, bool& value, std::string help) {
    return bind_variable(std::move(name), value, choice_domain(ValueType::on_or_off, {"false", "true"}),
                         "true or false", std::move(help), parse_switch,
                         [](bool on) { return fmt::to_string(on); });
}

Variable colour_variable(std::string name, Rgb& value, std::string help) {
    return bind_variable(std::move(name), value, {ValueType::colour}, "a colour like #ffcc7f",
                         std::move(help), parse_colour, to_text);
}

Variable text_variable(std::string name, std::string& value, std::size_t most_characters, std::string help) {
    const auto parse = [most_characters](std::string_view text) -> std::optional<std::string> {
        if (trim(text).empty() || printable(text, most_characters) != text) return std::nullopt;
        return std::string(trim(text));
    };
    return bind_variable(std::move(name), value, {ValueType::text},
                         fmt::format("1 to {} printable characters", most_characters), std::move(help), parse,
                         std::identity());
}

Variable choice_variable(std::string name, std::function<std::size_t()> get,
                         std::function<void(std::size_t)> set, const std::vector<std::string>& choices,
                         std::string help) {
    const auto try_set = [choices, set = std::move(set)](std::string_view text) {
        const auto choice = std::ranges::find(choices, ascii_lower(text));
        if (choice != choices.end()) set(choice - choices.begin());
        return choice != choices.end();
    };
    return {std::move(name),
            std::move(help),
            fmt::to_string(fmt::join(choices, " or ")),
            [choices, get = std::move(get)] { return choices[get()]; },
            try_set,
            choice_domain(ValueType::choice, choices)};
}

Variables in_scope(Scope scope, Variables variables) {
    for (Variable& variable : variables) variable.scope = scope;
    return variables;
}

const Variable* find_variable(const Variables& variables, std::string_view name) {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? nullptr : &*found;
}

}  // namespace cinder
