#include "game/sim/rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {

Stocks Rules::stocked(int StockRules::* amount) const {
    Stocks counts{};
    std::ranges::transform(stocks, counts.begin(), [&](const StockRules& stock) {
        return static_cast<std::uint8_t>(std::min(stock.*amount, stock.most));
    });
    return counts;
}

std::vector<std::pair<std::string, std::string>> level_rules_in(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> rules;
    for (std::size_t start = 0; start < text.size() && text != LevelSettings().rules;) {
        const std::string_view rule = text.substr(start, text.find(',', start) - start);
        start += rule.size() + 1;
        const std::string_view name = trim(rule).substr(0, trim(rule).find_first_of(" ="));
        std::string_view value = trim(trim(rule).substr(name.size()));
        if (value.starts_with('=')) value = trim(value.substr(1));
        rules.emplace_back(ascii_lower(name), value);
    }
    return rules;
}

std::string with_level_rule(std::string_view text, const std::string& name,
                            const std::optional<std::string>& value) {
    std::vector<std::string> rules;
    for (const auto& [other, its_value] : level_rules_in(text)) {
        if (other != name) rules.push_back(fmt::format("{} {}", other, its_value));
    }
    if (value) rules.push_back(fmt::format("{} {}", name, *value));
    return rules.empty() ? LevelSettings().rules : fmt::to_string(fmt::join(rules, ", "));
}

Result<> apply_level_rules(std::string_view text, const Variables& rules) {
    Result<> outcome;
    for (const auto& [name, value] : level_rules_in(text)) {
        const Variable* rule = can_be_brought(name) ? find_variable(rules, name) : nullptr;
        const Result<> set =
            rule ? rule->set(value) : fail("\"{}\" is not a rule that a level can bring", printable(name));
        if (outcome) outcome = set;
    }
    return outcome;
}

}  // namespace cinder
