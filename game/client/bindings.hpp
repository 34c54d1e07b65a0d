// The console line that each key runs.
#pragma once

#include "engine/console/basic_commands.hpp"
#include "game/client/actions.hpp"
#include "game/client/keys.hpp"

namespace cinder {

class Bindings {
public:
    using Lines = std::map<std::string, std::string>;  // By key.

    Bindings();

    [[nodiscard]] const Lines& in(KeyContext context) const {
        return lines_[static_cast<std::size_t>(context)];
    }
    // Empty if it has none.
    [[nodiscard]] std::string line_of(KeyContext context, const std::string& key) const;
    [[nodiscard]] std::vector<std::string> keys_for(KeyContext context, std::string_view line,
                                                    bool on_gamepad) const;
    // An empty line frees the key.
    void set(KeyContext context, const std::string& key, const std::string& line);

private:
    std::array<Lines, key_contexts.size()> lines_;
};

inline std::string bind_command_for(KeyContext context) {
    return context == KeyContext::play    ? "bind.play"
           : context == KeyContext::build ? "bind.build"
                                          : "bind.watch";
}

void add_bind_commands(Console& console, Bindings& bindings, const KeepDefinition& keep);

}  // namespace cinder
