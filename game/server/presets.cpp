#include "game/server/presets.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/console/settings_file.hpp"
#include "engine/core/text.hpp"
#include "game/bots/squad.hpp"

namespace cinder {

std::vector<std::string> Presets::names() const {
    std::set<std::string> sorted;
    for (const Path& folder : {saved_, shipped_}) {
        for (const Path& file : list_files(folder, ".cfg")) {
            if (const std::string name = file.stem().string(); check_level_name(name) && name != no_preset)
                sorted.insert(name);
        }
    }
    std::vector<std::string> names = {std::string(no_preset)};
    names.insert(names.end(), sorted.begin(), sorted.end());
    return names;
}

std::string Presets::spelling_of(std::string_view name) const {
    const std::vector<std::string> all = names();
    auto found = std::ranges::find(all, name);
    if (found == all.end()) found = std::ranges::find(all, ascii_lower(name), ascii_lower);
    return found == all.end() ? std::string(name) : *found;
}

Result<Presets::Loaded> Presets::load(std::string_view name) const {
    Loaded preset{spelling_of(name)};
    if (const std::vector<std::string> all = names(); std::ranges::count(all, preset.name) == 0)
        return fail("match.preset must be {}, not \"{}\"", fmt::join(all, " or "), printable(name));
    if (preset.name == no_preset) return preset;

    Rules rules;
    BotRules bot_rules;
    Variables trial = rule_variables(rules);
    std::ranges::move(bot_variables(bot_rules), std::back_inserter(trial));
    std::erase_if(trial, [](const Variable& rule) { return rule.name == "global.mode"; });
    const Path path =
        file_exists(saved_path(preset.name)) ? saved_path(preset.name) : shipped_ / (preset.name + ".cfg");
    CINDER_TRY(read_text_file(path));
    preset.complaints = load_statements(path, [&](const Statement& statement) {
        return set_variable(statement, trial).map([&] {
            preset.values[statement.name] = find_variable(trial, statement.name)->get();
        });
    });
    return preset;
}

Result<> Presets::save(const std::string& name, const RuleValues& values) const {
    if (!check_level_name(name) || ascii_lower(name) == no_preset)
        return fail("a preset's name is like a level's, and not \"{}\"", no_preset);
    if (file_exists(shipped_ / (ascii_lower(name) + ".cfg")))
        return fail("{} is one of the game's own presets; choose another name", name);
    std::string text;

    for (const auto& [rule, value] : values) text += fmt::format("{} = {}\n", rule, value);
    if (const auto old = read_file(saved_path(name)))
        CINDER_TRY(write_file_safely(saved_path(name) += ".old", *old));
    return write_file_safely(saved_path(name), bytes_of(text));
}

Result<> Presets::remove(const std::string& name) const {
    if (!check_level_name(name) || !file_exists(saved_path(name)))
        return fail("you have saved no preset named \"{}\"", printable(name));
    const Path old = saved_path(name) += ".old";
    discard_file(old);
    return move_file(saved_path(name), old);
}

}  // namespace cinder
