#include "game/client/key_scripts.hpp"

#include <algorithm>

namespace cinder {
namespace {

constexpr std::size_t most_running_lines = 256;

}  // namespace

void KeyScripts::press(const std::string& line, const std::string& key) {
    if (runs_.size() < most_running_lines) start(line, key, report_);
}

void KeyScripts::release(const std::string& key) {
    for (Run& run : runs_) {
        if (run.key == key) run.key.clear();
    }
    let_go();
}

void KeyScripts::release_all() {
    for (Run& run : runs_) run.key.clear();
    let_go();
}

void KeyScripts::advance() {
    for (Run& run : runs_) run.script.advance(1ms);
    let_go();
    runs_.remove_if([](const Run& run) { return run.script.is_idle() && run.script.held.empty(); });
}

void KeyScripts::start(const std::string& line, const std::string& key, const Script::ReplySink& sink) {
    Script& script = runs_.emplace_back(Run{Script(console_, sink), key}).script;
    // A press takes a tick, and the next in the line must not come after its own release.
    script.runs_presses_at_once = true;
    script.add_lines(line);
    script.advance(2ms);
}

void KeyScripts::let_go() {
    std::set<std::string> names;
    for (Run& run : runs_) {
        if (run.key.empty()) names.merge(std::exchange(run.script.held, {}));
    }
    for (const std::string& name : names) {
        // Outside a game there is nothing to let go of, which is no news.
        if (std::ranges::none_of(runs_, [&](const Run& run) { return run.script.held.contains(name); }))
            start("-" + name, "", [](const Reply&) {});
    }
}

}  // namespace cinder
