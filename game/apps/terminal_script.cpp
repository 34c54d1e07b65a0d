#include "game/apps/terminal_script.hpp"

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"

namespace cinder {

TerminalScript::TerminalScript(Console& console)
    : script_(console, [](const Reply& reply) { write_line(stdout, reply_text(reply)); }) {}

Result<> TerminalScript::load(std::span<const ScriptSource> sources) {
    for (const ScriptSource& source : sources) {
        if (!source.is_file) {
            parts_.push_back({source.text});
        } else if (source.text == "-") {
            parts_.emplace_back();
        } else {
            const auto text = read_text_file(source.text);
            CINDER_TRY(text);
            parts_.push_back({*text, source.text});
        }
    }
    return {};
}

void TerminalScript::advance() {
    // A long script still leaves time for ticks and frames.
    constexpr Duration budget = 4ms;
    feed();
    script_.advance(budget);
    feed();
}

void TerminalScript::feed() {
    for (; !parts_.empty() && script_.is_idle(); parts_.pop_front()) {
        const Part& part = parts_.front();
        if (part.lines) {
            script_.add_lines(*part.lines, part.file_name);
            continue;
        }
        const std::optional<std::string> piece = poll_standard_input();
        script_.add_stream(piece.value_or("\n"));
        if (piece) return;
    }
}

}  // namespace cinder
