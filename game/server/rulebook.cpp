#include "game/server/rulebook.hpp"

namespace cinder {

void Rulebook::follow_level(std::string_view level_rules) {
    Variables untouched = variables_;
    std::erase_if(untouched, [&](const Variable& rule) { return set_by_hand_.contains(rule.name); });
    for (const Variable& rule : untouched) rule.try_set(rule.default_value);
    apply_level_rules(level_rules, untouched);
}

}  // namespace cinder
