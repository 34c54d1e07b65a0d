// Named sets of rules: the shipped ones, and the player's own in presets/ of the data folder.
#pragma once

#include <map>

#include "game/level/level_store.hpp"

namespace cinder {

// Values as typed, by the rule's name.
using RuleValues = std::map<std::string, std::string>;

constexpr std::string_view no_preset = "standard";

class Presets {
public:
    explicit Presets(const LevelStore& store)
        : saved_(store.data_folder() / "presets"), shipped_(store.shipped_levels() / "presets") {}

    // The one that changes nothing comes first.
    [[nodiscard]] std::vector<std::string> names() const;

    struct Loaded {
        std::string name{no_preset};
        RuleValues values;
        std::vector<std::string> complaints;  // One for each line that was left out.
    };
    // Letter case does not matter.
    [[nodiscard]] Result<Loaded> load(std::string_view name) const;
    // Both keep the file that was there, with .old added to its name.
    [[nodiscard]] Result<> save(const std::string& name, const RuleValues& values) const;
    [[nodiscard]] Result<> remove(const std::string& name) const;

private:
    // As its file has it, if there is one.
    [[nodiscard]] std::string spelling_of(std::string_view name) const;
    [[nodiscard]] Path saved_path(const std::string& name) const {
        return saved_ / (spelling_of(name) + ".cfg");
    }

    Path saved_;
    Path shipped_;
};

}  // namespace cinder
