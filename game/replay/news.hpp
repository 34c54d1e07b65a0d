// All that a replay can hold besides the players' states. None of it is a command or a setting.
#pragma once

#include "game/protocol/messages.hpp"
#include "game/replay/camera_path.hpp"

namespace cinder {

// The level as it stands, with any damage.
struct NewLevel {
    std::shared_ptr<const Level> level;  // The next two are made from it as it is written.
    Bytes file;
    std::vector<std::string> kind_names;  // By the numbers that the events use.

    static auto fields(auto& self) { return std::tie(self.file, self.kind_names); }
};

struct NamedValue {
    std::string name;
    std::string value;

    static auto fields(auto& self) { return std::tie(self.name, self.value); }
};

// The rules and level settings that are not at their defaults. They go by name, so that rules can come and
// go.
struct RuleList {
    std::vector<NamedValue> values;

    static auto fields(auto& self) { return std::tie(self.values); }
    static RuleList of(const Rules& rules, const LevelSettings& settings);
    // What this version does not know or allow keeps its default.
    [[nodiscard]] std::pair<Rules, LevelSettings> read() const;
};

// Its order and its fields are the file format.
using ReplayNews = std::variant<NewLevel, RuleList, Edit, EntityList, Roster, Notice, Events, CameraPath>;

// What must come first, for a replay that starts now.
std::vector<ReplayNews> opening_news(Level level, const Rules& rules, Roster roster,
                                     std::vector<SimEvent> events_so_far);

}  // namespace cinder
