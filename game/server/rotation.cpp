#include "game/server/rotation.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {

Variable Rotation::variable(const LevelStore& store) {
    constexpr std::string_view no_levels = "(none)";
    const auto get = [this, no_levels] {
        return levels_.empty() ? std::string(no_levels) : fmt::to_string(fmt::join(levels_, ", "));
    };
    const auto set = [this, &store, no_levels](std::string_view text) {
        const auto exists = [&](const std::string& level) {
            return std::ranges::count(store.names(), level) > 0 ||
                   (Path(level).has_extension() && file_exists(level));
        };
        const bool spaces_separate = text.find(',') == std::string_view::npos && !exists(std::string(text));
        std::vector<std::string> levels;
        std::istringstream list{std::string(text == no_levels ? "" : text)};
        for (std::string level; std::getline(list, level, spaces_separate ? ' ' : ',');) {
            if (!trim(level).empty()) levels.emplace_back(trim(level));
        }
        if (!std::ranges::all_of(levels, exists)) return false;
        levels_ = levels;
        turn_ = 0;
        return true;
    };
    return {"server.rotation", "The levels that follow each other when a match ends.",
            "levels that exist, with commas between them", get, set};
}

std::vector<std::string> Rotation::coming() const {
    std::vector<std::string> levels = levels_;
    if (!levels.empty())
        std::ranges::rotate(levels, levels.begin() + static_cast<std::ptrdiff_t>(turn_ % levels.size()));
    return levels;
}

void Rotation::skip_past(const std::string& level) {
    if (!levels_.empty() && Path(levels_[turn_ % levels_.size()]).stem() == level) ++turn_;
}

}  // namespace cinder
