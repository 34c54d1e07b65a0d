#include "game/replay/news.hpp"

namespace cinder {

RuleList RuleList::of(const Rules& rules, const LevelSettings& settings) {
    std::pair<Rules, LevelSettings> values;
    const Variables variables = rule_and_level_variables(values.first, values.second);
    values = {rules, settings};
    // A replay has a speed of its own.
    values.first.time_scale = 1;
    RuleList list;
    for (const Variable& variable : variables) {
        if (variable.get() != variable.default_value) list.values.push_back({variable.name, variable.get()});
    }
    return list;
}

std::pair<Rules, LevelSettings> RuleList::read() const {
    std::pair<Rules, LevelSettings> read;
    const Variables variables = rule_and_level_variables(read.first, read.second);
    for (const auto& [name, value] : values) {
        if (const Variable* variable = find_variable(variables, name)) variable->try_set(value);
    }
    return read;
}

std::vector<ReplayNews> opening_news(Level level, const Rules& rules, Roster roster,
                                     std::vector<SimEvent> events_so_far) {
    RuleList list = RuleList::of(rules, level.settings);
    return {NewLevel{std::make_shared<Level>(std::move(level))}, std::move(list), std::move(roster),
            Events{0, std::move(events_so_far)}};
}

}  // namespace cinder
