// What is known of a command or a variable: enough for help, completion, menus and the reference.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace cinder {

enum class ValueType : std::uint8_t { none, text, number, whole_number, on_or_off, choice, colour };
constexpr ValueType last_of(ValueType /*any*/) {
    return ValueType::colour;
}

// Who owns a variable, and how long its value lasts.
enum class Scope : std::uint8_t { run, setting, rule, level };
constexpr Scope last_of(Scope /*any*/) {
    return Scope::level;
}

struct Range {
    double least = 0;
    double most = 0;
    std::string unit;

    bool operator==(const Range&) const = default;
    static auto fields(auto& self) { return std::tie(self.least, self.most, self.unit); }
};

// The values that a variable can take.
struct Domain {
    ValueType type = ValueType::none;
    Range range;                       // Of a number.
    std::vector<std::string> choices;  // Of a choice or a switch.

    bool operator==(const Domain&) const = default;
    static auto fields(auto& self) { return std::tie(self.type, self.range, self.choices); }
    [[nodiscard]] bool is_numeric() const {
        return type == ValueType::number || type == ValueType::whole_number;
    }
};

struct Listing {
    std::string name;
    std::string usage;  // A command's parameters, or what a variable must be.
    std::string help;
    std::string value;  // Empty for a command.
    std::string default_value;
    Domain domain;
    Scope scope = Scope::run;
    std::string label;  // What a menu calls a setting.

    bool operator==(const Listing&) const = default;
    static auto fields(auto& self) {
        return std::tie(self.name, self.usage, self.help, self.value, self.default_value, self.domain,
                        self.scope);
    }
    [[nodiscard]] bool is_variable() const { return !value.empty(); }
    // "NAME = VALUE" or "NAME USAGE".
    [[nodiscard]] std::string heading() const {
        return is_variable() ? name + " = " + value : usage.empty() ? name : name + " " + usage;
    }
    // The help, and for a variable its range and default.
    [[nodiscard]] std::string details() const {
        return is_variable() ? help + " It is " + usage + "; the default is " + default_value + "." : help;
    }
};

}  // namespace cinder
