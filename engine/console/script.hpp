// Runs lines in order; each is complete, and its reply given, before the next one starts.
#pragma once

#include <deque>
#include <set>

#include "engine/console/console.hpp"
#include "engine/core/time.hpp"

namespace cinder {

constexpr std::size_t deepest_script_nesting = 16;

class Script {
public:
    using ReplySink = std::function<void(const Reply&)>;

    Script(Console& console, ReplySink sink) : console_(console), sink_(std::move(sink)) {}

    // `source` names a file, so that a refusal can give its name and line.
    void add_lines(std::string_view text, const std::string& source = "");
    // Takes text in whatever pieces it arrives. A line runs once its end is here.
    void add_stream(std::string_view piece);

    // Runs until a command needs time or `budget` is spent.
    void advance(Duration budget);
    // Stops waiting, and drops the lines that have not run.
    void cancel();

    // Whether advance() could get on at once.
    [[nodiscard]] bool has_work() const {
        return !pending_ && (sources_.size() > 1 || !sources_.front().is_done());
    }
    [[nodiscard]] bool is_idle() const { return !pending_ && !has_work(); }
    [[nodiscard]] bool any_failed() const { return any_failed_; }

    bool runs_presses_at_once = false;  // It does not wait for a +NAME or a -NAME to be complete.
    std::set<std::string> held;         // Each NAME whose +NAME it has run, and not yet its -NAME.

private:
    struct Line {
        std::string text;
        std::string place;
    };

    // The script's own lines, or those of an alias or an exec.
    struct Source {
        std::deque<Line> lines;
        std::deque<Statement> statements;
        std::string place;  // Of the line that the statements are from.

        void add(std::string_view text, const std::string& file_name, const std::string& fallback_place);
        [[nodiscard]] bool is_done() const { return lines.empty() && statements.empty(); }
    };

    void start_next();
    void enter(const Statement& statement, const Result<Expansion>& expansion);
    void finish(const Reply& reply);

    Console& console_;
    ReplySink sink_;
    std::string unfinished_line_;
    std::deque<Source> sources_{1};  // The innermost last.
    Pending pending_;
    bool any_failed_ = false;
};

// A refusal starts with "error:".
std::string reply_text(const Reply& reply);

}  // namespace cinder
