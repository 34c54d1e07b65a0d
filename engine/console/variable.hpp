// A console variable ties a name, a range and a line of help to a value that lives elsewhere.
// The value at the time of declaring is its default.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "engine/console/listing.hpp"
#include "engine/core/colour.hpp"
#include "engine/core/result.hpp"

namespace cinder {

struct Variable {
    std::string name;
    std::string help;
    std::string range;  // Completes "must be ...".
    std::function<std::string()> get;
    std::function<bool(std::string_view)> try_set;  // Leaves the value alone if it refuses.
    Domain domain{ValueType::text};
    std::string default_value = get();
    Scope scope = Scope::run;
    std::string label;
    // If there is one, a change goes through this and not through try_set.
    std::function<Result<>(std::string_view)> commit;
    // For choices that come and go.
    std::function<std::vector<std::string>()> list_choices;
    // For a default that follows another variable.
    std::function<std::string()> find_default;

    // A number also takes "+= N", "-= N" and "*= N".
    [[nodiscard]] Result<> set(std::string_view text) const;
    // The same without `commit`, and with no arithmetic.
    [[nodiscard]] Result<> assign(std::string_view text) const;
    [[nodiscard]] Listing listing() const;
};

using Variables = std::vector<Variable>;

Variable number_variable(std::string name, double& value, const Range& range, std::string help);
Variable number_variable(std::string name, int& value, const Range& range, std::string help);
Variable switch_variable(std::string name, bool& value, std::string help);
Variable colour_variable(std::string name, Rgb& value, std::string help);
Variable text_variable(std::string name, std::string& value, std::size_t most_characters, std::string help);
Variable choice_variable(std::string name, std::function<std::size_t()> get,
                         std::function<void(std::size_t)> set, const std::vector<std::string>& choices,
                         std::string help);

// `choices` names the enumerators in order.
template <class Enum>
Variable choice_variable(std::string name, Enum& value, const std::vector<std::string>& choices,
                         std::string help) {
    return choice_variable(
        std::move(name), [&value] { return static_cast<std::size_t>(value); },
        [&value](std::size_t index) { value = static_cast<Enum>(index); }, choices, std::move(help));
}

Variables in_scope(Scope scope, Variables variables);

// Null if there is none of that name.
const Variable* find_variable(const Variables& variables, std::string_view name);

}  // namespace cinder
