#include "engine/console/reference.hpp"

#include <array>

#include <fmt/format.h>

namespace cinder {
namespace {

std::string as_cell(std::string_view text) {
    std::string cell;
    for (const char letter : text) cell += letter == '|' ? "\\|" : std::string(1, letter);
    return cell;
}

std::string values_of(const Listing& item) {
    const Range& range = item.domain.range;
    if (!item.domain.is_numeric()) return as_cell(item.usage);
    return fmt::format("{} to {}{}{}{}", range.least, range.most, range.unit.empty() ? "" : " ", range.unit,
                       item.domain.type == ValueType::whole_number ? ", whole" : "");
}

}  // namespace

std::string reference_of(std::span<const Listing> listings) {
    struct Section {
        Scope scope;
        const char* heading;
    };
    constexpr std::array sections = {
        Section{Scope::rule, "Rules of the server"}, Section{Scope::level, "Saved with the level"},
        Section{Scope::setting, "Your saved settings"}, Section{Scope::run, "For this run only"}};
    std::string page = "# Reference\n\nThe game's `help.reference` prints this page.\n";
    for (const auto& [scope, heading] : sections) {
        page +=
            fmt::format("\n## {}\n\n| Variable | Default | Values | Meaning |\n|---|---|---|---|\n", heading);
        for (const Listing& item : listings) {
            if (item.is_variable() && item.scope == scope)
                page += fmt::format("| `{}` | `{}` | {} | {} |\n", item.name, item.default_value,
                                    values_of(item), as_cell(item.help));
        }
    }
    page += "\n## Commands\n\n| Command | Does |\n|---|---|";
    for (const Listing& item : listings) {
        if (!item.is_variable() && !item.name.starts_with('-'))
            page += fmt::format("\n| `{}` | {} |", as_cell(item.heading()), as_cell(item.help));
    }
    return page;
}

}  // namespace cinder
