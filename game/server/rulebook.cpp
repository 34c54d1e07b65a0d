#include "game/server/rulebook.hpp"

#include "engine/console/basic_commands.hpp"
#include "engine/core/text.hpp"

namespace cinder {

Rulebook::Rulebook(Presets presets) : presets_(std::move(presets)) {
    std::ranges::move(bot_variables(bot_rules_), std::back_inserter(variables_));
}

Variables Rulebook::variables() {
    Variables variables = {preset_variable()};
    for (const Variable& rule : variables_) {
        variables.emplace_back(rule).commit = [this, &rule](std::string_view text) -> Result<> {
            const bool drops = ascii_lower(text) == untweaked;
            // The mode is no tweak: votes change it too.
            if (rule.name == "global.mode") return rule.assign(drops ? rule.default_value : text);
            if (!drops) return put(tweaks_, rule, text).map([this] { was_tweaked_ = true; });
            tweaks_.erase(rule.name);
            resolve();
            return {};
        };
    }
    return variables;
}

Variable Rulebook::preset_variable() {
    return {.name = "match.preset",
            .help = "A named set of rules, such as instagib, lightsout or lowgravity. Tweaks override it.",
            .range = "a name from preset.list",
            .get = [this] { return preset_.name; },
            .domain = {ValueType::choice},
            .scope = Scope::rule,
            .commit =
                [this](std::string_view name) {
                    return presets_.load(name == untweaked ? no_preset : name)
                        .map([this](Presets::Loaded preset) {
                            preset_ = std::move(preset);
                            resolve();
                        });
                },
            .list_choices = [this] { return presets_.names(); }};
}

Result<> Rulebook::put(RuleValues& layer, const Variable& rule, std::string_view value) {
    CINDER_TRY(rule.assign(value));
    layer[rule.name] = rule.get();
    resolve();
    return {};
}

Result<> Rulebook::set_usual(const std::string& name, std::string_view value) {
    const Variable* rule = find_variable(variables_, name);
    if (!rule || name == "global.mode")
        return fail("\"{}\" is not a rule that has a usual value", printable(name));
    return put(usual_, *rule, value);
}

void Rulebook::follow_level(std::string_view level_rules) {
    from_level_.clear();
    for (const auto& [name, value] : level_rules_in(level_rules)) {
        if (can_be_brought(name) && !name.starts_with("bots.")) from_level_[name] = value;
    }
    resolve();
}

std::size_t Rulebook::drop_tweaks() {
    const std::size_t count = std::exchange(tweaks_, {}).size();
    resolve();
    return count;
}

void Rulebook::resolve() {
    for (const Variable& rule : variables_) {
        if (rule.name == "global.mode") continue;
        rule.try_set(rule.default_value);
        for (const RuleValues* layer : {&usual_, &from_level_, &preset_.values, &tweaks_}) {
            if (const auto value = layer->find(rule.name); value != layer->end()) rule.try_set(value->second);
        }
    }
}

RuleValues Rulebook::chosen_values() const {
    RuleValues values = tweaks_;
    values.insert(preset_.values.begin(), preset_.values.end());
    return values;
}

Result<> Rulebook::keep_tweaks() {
    return std::exchange(was_tweaked_, false) && !tweaks_.empty() ? presets_.save("last", chosen_values())
                                                                  : Result<>();
}

void Rulebook::mark_started() {
    was_tweaked_ = false;
    // Dropping tweaks should not send the company home.
    if (const auto bots = tweaks_.find("bots.count"); bots != tweaks_.end())
        usual_[bots->first] = bots->second;
}

}  // namespace cinder
