// Where each rule's value comes from: whoever set it on this server, or else the level, or else its default.
#pragma once

#include <set>

#include "game/sim/rules.hpp"

namespace cinder {

class Rulebook {
public:
    Rulebook() = default;
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;
    ~Rulebook() = default;

    Rules& rules() { return rules_; }
    [[nodiscard]] const Variables& variables() const { return variables_; }

    void note_set(const std::string& name) { set_by_hand_.insert(name); }
    // A rule that this version does not know is passed over.
    void follow_level(std::string_view level_rules);

private:
    Rules rules_;
    Variables variables_ = rule_variables(rules_);
    std::set<std::string> set_by_hand_ = {"global.mode"};
};

}  // namespace cinder
