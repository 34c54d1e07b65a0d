#include "engine/console/script.hpp"

#include "engine/core/text.hpp"

namespace cinder {

void Script::Source::add(std::string_view text, const std::string& file_name,
                         const std::string& fallback_place) {
    int number = 0;
    for (std::string& line : split_lines(text))
        lines.push_back({std::move(line), file_name.empty()
                                              ? fallback_place
                                              : fmt::format("{} line {}: ", file_name, ++number)});
}

void Script::add_lines(std::string_view text, const std::string& source) {
    sources_.front().add(text, source, "");
}

void Script::add_stream(std::string_view piece) {
    unfinished_line_ += piece;
    const std::size_t complete = unfinished_line_.rfind('\n') + 1;
    add_lines(std::string_view(unfinished_line_).substr(0, complete));
    // Just enough of an endless line is kept for it to be refused.
    unfinished_line_ = unfinished_line_.substr(complete, longest_line_bytes + 1);
}

void Script::advance(Duration budget) {
    const Time deadline = Clock::now() + budget;
    do {
        if (has_work()) start_next();
        if (!pending_) continue;
        const std::optional<Reply> reply = pending_();
        if (!reply) return;
        pending_ = nullptr;
        finish(*reply);
    } while (has_work() && Clock::now() < deadline);
}

void Script::cancel() {
    sources_.assign(1, {});
    if (std::exchange(pending_, nullptr)) finish(fail("stopped waiting"));
}

void Script::start_next() {
    while (sources_.size() > 1 && sources_.back().is_done()) sources_.pop_back();
    Source& source = sources_.back();
    if (source.statements.empty() && !source.lines.empty()) {
        const auto parsed = parse_line(source.lines.front().text);
        source.place = std::move(source.lines.front().place);
        source.lines.pop_front();
        if (!parsed) return finish(tl::unexpected(parsed.error()));
        source.statements.assign(parsed->begin(), parsed->end());
    }
    if (source.statements.empty()) return;
    const Statement statement = std::move(source.statements.front());
    source.statements.pop_front();
    if (statement.name.starts_with('+')) held.insert(statement.name.substr(1));
    if (statement.name.starts_with('-')) held.erase(statement.name.substr(1));
    if (const auto expansion = console_.expand(statement)) return enter(statement, *expansion);
    Outcome outcome = console_.run(statement);
    if (const auto* reply = std::get_if<Reply>(&outcome)) return finish(*reply);
    const bool is_press = statement.name.starts_with('+') || statement.name.starts_with('-');
    if (!is_press || !runs_presses_at_once) pending_ = std::get<Pending>(std::move(outcome));
}

void Script::enter(const Statement& statement, const Result<Expansion>& expansion) {
    if (!expansion) return finish(tl::unexpected(expansion.error()));
    if (sources_.size() > deepest_script_nesting) {
        finish(fail("{} is past the limit of {} aliases and files inside each other; does it call itself?",
                    printable(statement.name), deepest_script_nesting));
        // All of them end, or one that calls itself twice would be refused 65,536 times.
        return sources_.resize(1);
    }
    const std::string place = sources_.back().place;
    sources_.emplace_back().add(expansion->lines, expansion->file_name, place);
}

void Script::finish(const Reply& reply) {
    any_failed_ |= !reply;
    if (!reply) return sink_(tl::unexpected(sources_.back().place + reply.error()));
    if (!reply->empty()) sink_(reply);
}

std::string reply_text(const Reply& reply) {
    return reply ? *reply : "error: " + reply.error();
}

}  // namespace cinder
