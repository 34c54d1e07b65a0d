#include "game/menu/match_options.hpp"

#include "game/bots/mind.hpp"

namespace cinder {

MatchOptions usual_match_options() {
    return {{"match.mode", "deathmatch"}, {"match.preset", "standard"}, {"match.fraglimit", "20"},
            {"match.capturelimit", "3"},  {"match.timelimit", "10"},    {"match.warmup", "0"},
            {"bots.count", "0"},          {"bots.skill", "normal"}};
}

std::vector<Statement> statements_for(const MatchOptions& options) {
    std::vector<Statement> statements;
    // What was left as it was gives way to the preset and the level.
    for (const auto& [name, value] : options)
        statements.push_back(name != "match.preset" && value == usual_match_options().at(name)
                                 ? Statement{"match.usual", {name, value}}
                                 : Statement{name, {value}});
    return statements;
}

std::optional<Statement> draw_match_options(Widgets& widgets, const MatchOptions& options,
                                            const std::vector<std::string>& presets) {
    struct Option {
        const char* label;
        const char* variable;
        std::vector<std::string> values;
        const char* unit = "";
    };
    const bool has_flags = options.at("match.mode") == "ctf";
    std::vector<Option> rows = {
        {"Game", "match.mode", match_mode_names},
        {"Preset", "match.preset", presets},
        has_flags ? Option{"Captures", "match.capturelimit", {"0", "1", "3", "5", "10"}}
                  : Option{"Kills", "match.fraglimit", {"0", "5", "10", "20", "30", "50", "100"}},
        {"Minutes", "match.timelimit", {"0", "3", "5", "10", "15", "30"}},
        {"Warm-up", "match.warmup", {"0", "15", "60", "300"}, " s"},
        {"Bots", "bots.count", {"0", "1", "2", "3", "5", "7", "11", "15", "31"}},
        {"Skill", "bots.skill", skill_names},
    };
    std::optional<Statement> change;
    for (Option& row : rows) {
        // The console may have set one that is not on the list.
        const std::string& value = options.at(row.variable);
        std::size_t chosen = std::ranges::find(row.values, value) - row.values.begin();
        if (chosen == row.values.size()) row.values.push_back(value);
        std::vector<std::string> shown = row.values;
        for (std::string& text : shown) text = text == "0" ? "none" : fmt::format("{}{}", text, row.unit);
        if (widgets.drop_down(row.label, chosen, shown)) change = {row.variable, {row.values[chosen]}};
    }
    return change;
}

}  // namespace cinder
