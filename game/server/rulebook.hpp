// Where each rule's value comes from: a tweak, or else the preset, the level, what is usual on this server,
// or its default.
#pragma once

#include "game/bots/squad.hpp"
#include "game/server/presets.hpp"

namespace cinder {

class Rulebook {
public:
    explicit Rulebook(Presets presets);
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;
    ~Rulebook() = default;

    Rules& rules() { return rules_; }
    BotRules& bot_rules() { return bot_rules_; }
    [[nodiscard]] const Presets& presets() const { return presets_; }
    // Setting one of these tweaks it.
    Variables variables();

    Result<> set_usual(const std::string& name, std::string_view value);
    // A rule that this version does not know is passed over.
    void follow_level(std::string_view level_rules);
    // Gives their number.
    std::size_t drop_tweaks();

    // The preset with the tweaks laid over it.
    [[nodiscard]] RuleValues chosen_values() const;
    // The tweaks so far came from a menu or an option, and are not by themselves worth keeping.
    void mark_started();
    // As the preset "last", if there are any.
    Result<> keep_tweaks();
    // Of presets' bad lines, since the last call.
    std::vector<std::string> take_complaints() { return std::exchange(preset_.complaints, {}); }

private:
    Variable preset_variable();
    Result<> put(RuleValues& layer, const Variable& rule, std::string_view value);
    void resolve();

    Rules rules_;
    BotRules bot_rules_;
    Variables variables_ = rule_variables(rules_);
    Presets presets_;
    RuleValues usual_;
    RuleValues from_level_;
    Presets::Loaded preset_;
    RuleValues tweaks_;
    bool was_tweaked_ = false;
};

}  // namespace cinder
