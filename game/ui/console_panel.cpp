#include "game/ui/console_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/protocol/passwords.hpp"
#include "game/ui/line_keys.hpp"

namespace cinder {
namespace {

constexpr int lines_per_page = 12;
constexpr double slide_seconds = 0.16;

}  // namespace

ConsolePanel::ConsolePanel(Console& console, Completer completer, const Window& window, Path history_file)
    : aliases_(console.aliases()),
      completer_(std::move(completer)),
      window_(window),
      history_file_(std::move(history_file)),
      script_(console, [this](const Reply& reply) {
          print(reply);
          outcome_ = reply.has_value();
      }) {
    editor_.set_history(split_lines(read_text_file(history_file_).value_or("")));
    console.add_command("clear", "", "Empties the console.", [this]() -> Reply {
        log_.clear();
        return "";
    });
    print(
        "Type part of a name, and Tab completes it. In a game, try char.jumppow = 2, or tweak char.gravity.",
        theme::quiet);
}

void ConsolePanel::handle(const SDL_Event& event) {
    const auto on_canvas = [this](int y) { return window_.share_at({0, y}).y * canvas_height_; };
    if (event.type == SDL_MOUSEWHEEL) log_.scroll(3 * event.wheel.y);
    if (event.type == SDL_MOUSEBUTTONDOWN) log_.start_selection(on_canvas(event.button.y));
    if (event.type == SDL_MOUSEMOTION && event.motion.state != 0)
        log_.stretch_selection(on_canvas(event.motion.y));
    if (event.type != SDL_TEXTINPUT && event.type != SDL_KEYDOWN) return;
    const std::string before = editor_.before_cursor();
    if (event.type == SDL_KEYDOWN) {
        if (!search_ || !handle_search_key(event.key.keysym)) handle_key(event.key.keysym);
    } else if (search_) {
        search_->has_found = editor_.search(search_->text += event.text.text, false);
    } else {
        editor_.insert(event.text.text);
    }
    if (editor_.before_cursor() != before) refresh_completion();
    seconds_since_key_ = 0;
}

bool ConsolePanel::handle_search_key(const SDL_Keysym& key) {
    Search& search = search_.value();
    const bool types = key.sym >= ' ' && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0 &&
                       shortcut_letter(key) == SDLK_UNKNOWN;
    if (shortcut_letter(key) == SDLK_r) {
        search.has_found = editor_.search(search.text, true);
    } else if (key.sym == SDLK_BACKSPACE) {
        const std::u32string letters = to_code_points(search.text);
        search.text = to_utf8(letters.substr(0, letters.size() - 1));
        search.has_found = editor_.search(search.text, false);
    } else if (!types && key.scancode < SDL_SCANCODE_LCTRL) {
        search_.reset();
    }
    return search_.has_value();
}

void ConsolePanel::handle_key(const SDL_Keysym& key) {
    const auto choose = [&](int direction) {
        const auto count = static_cast<int>(completion_.options.size());
        if (count == 0) return editor_.recall(direction);
        chosen_ = (chosen_ + direction + count) % count;
        has_chosen_ = true;
    };
    if (shortcut_letter(key) == SDLK_c && editor_.selection().empty()) return copy_or_stop();
    if (shortcut_letter(key) == SDLK_v) return paste();
    if (shortcut_letter(key) == SDLK_r) return void(search_ = Search());
    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return has_chosen_ ? accept_option() : submit();
        case SDLK_TAB: return accept_option();
        case SDLK_UP: return choose(-1);
        case SDLK_DOWN: return choose(1);
        case SDLK_PAGEUP: return log_.scroll(lines_per_page);
        case SDLK_PAGEDOWN: return log_.scroll(-lines_per_page);
        default: edit_with_key(editor_, key);
    }
}

void ConsolePanel::copy_or_stop() {
    const std::string lines = log_.take_selection();
    lines.empty() ? script_.cancel() : Window::set_clipboard_text(lines);
}

// As in a terminal, each line but the last is run.
void ConsolePanel::paste() {
    const std::vector<std::string> lines = split_lines(Window::clipboard_text());
    for (const std::string& line : lines) {
        if (&line != lines.data()) submit();
        std::string spaced = line;
        std::ranges::replace(spaced, '\t', ' ');
        editor_.insert(spaced);
    }
}

void ConsolePanel::submit() {
    if (!script_.has_work()) coming_aliases_ = aliases_;
    const std::optional<std::string> hidden = with_password_hidden(editor_.text(), coming_aliases_);
    foresee_aliases(editor_.text(), coming_aliases_);
    const std::string line = editor_.submit(!hidden);
    if (trim(line).empty()) return;
    log_.scroll_to_end();
    print(fmt::format("> {}", hidden.value_or(line)), theme::text);
    // Once for a paste of many lines. Where it cannot be written, the history lasts for this run.
    if (!script_.has_work())
        write_file_safely(history_file_, bytes_of(fmt::format("{}\n", fmt::join(editor_.history(), "\n"))));
    script_.add_lines(line);
}

void ConsolePanel::refresh_completion() {
    completion_ = completer_.complete(editor_.before_cursor());
    // There, Up and Down must stay in the history.
    if (editor_.shows_history()) completion_.options.clear();
    chosen_ = 0;
    has_chosen_ = false;
}

void ConsolePanel::accept_option() {
    if (completion_.options.empty()) return;
    const std::string name = completion_.options[chosen_].name;
    const bool needs_quotes = name.find_first_of(" ;") != std::string::npos;
    editor_.move(0);
    editor_.erase(
        -static_cast<int>(to_code_points(editor_.before_cursor().substr(completion_.start)).size()));
    editor_.insert((needs_quotes ? to_line(std::array{name}) : name) + (name.ends_with('/') ? "" : " "));
    refresh_completion();
}

void ConsolePanel::print(const Reply& reply) {
    print(reply_text(reply), reply ? theme::success : theme::failure);
}

void ConsolePanel::update(double seconds) {
    seconds_since_key_ += seconds;
    openness_ = std::clamp(openness_ + (open_ ? seconds : -seconds) / slide_seconds, 0.0, 1.0);
    log_.update(seconds);
    script_.advance(4ms);
}

}  // namespace cinder
