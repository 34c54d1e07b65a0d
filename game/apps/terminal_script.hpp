// The lines from -c, --exec and standard input, with their replies going to standard output.
#pragma once

#include "engine/console/script.hpp"
#include "game/apps/options.hpp"

namespace cinder {

class TerminalScript {
public:
    explicit TerminalScript(Console& console);

    // Reads the files at once, so that a missing one is reported before anything has run.
    Result<> load(std::span<const ScriptSource> sources);
    void advance();

    [[nodiscard]] bool has_work() const { return script_.has_work(); }
    [[nodiscard]] bool is_idle() const { return script_.is_idle(); }
    [[nodiscard]] bool awaits_input() const { return is_idle() && !parts_.empty(); }
    [[nodiscard]] int exit_status() const { return script_.any_failed() ? exit_failed : 0; }

private:
    struct Part {
        std::optional<std::string> lines;  // Standard input has none yet.
        std::string file_name;
    };

    void feed();

    Script script_;
    std::deque<Part> parts_;
};

}  // namespace cinder
