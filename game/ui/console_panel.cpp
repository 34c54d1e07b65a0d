#include "game/ui/console_panel.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/window.hpp"
#include "game/protocol/passwords.hpp"
#include "game/ui/line_keys.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_log_lines = 10'000;
constexpr int most_suggestions_shown = 8;
constexpr int lines_per_page = 12;
constexpr double slide_seconds = 0.16;
constexpr double line_fade_seconds = 0.2;
constexpr float console_text_size = 15;
constexpr float console_row_height = 20;
constexpr float console_margin = 16;

}  // namespace

ConsolePanel::ConsolePanel(Console& console)
    : console_(console), script_(console, [this](const Reply& reply) { print(reply); }) {
    print("Type part of a name, and Tab completes it. help lists them all.", theme::quiet);
}

void ConsolePanel::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) lines_scrolled_ += 3 * event.wheel.y;
    if (event.type != SDL_TEXTINPUT && event.type != SDL_KEYDOWN) return;
    const std::string before = editor_.before_cursor();
    event.type == SDL_TEXTINPUT ? editor_.insert(event.text.text) : handle_key(event.key.keysym);
    if (editor_.before_cursor() != before) refresh_suggestions();
    last_key_at_ = clock_;
}

void ConsolePanel::handle_key(const SDL_Keysym& key) {
    const bool control = (key.mod & KMOD_CTRL) != 0;
    const auto choose = [&](int direction) {
        const auto count = static_cast<int>(suggestions_.size());
        if (count == 0) return editor_.recall(direction);
        chosen_ = (chosen_ + direction + count) % count;
    };

    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return submit();
        case SDLK_TAB: return accept_suggestion();
        case SDLK_UP: return choose(-1);
        case SDLK_DOWN: return choose(1);
        case SDLK_PAGEUP: lines_scrolled_ += lines_per_page; return;
        case SDLK_PAGEDOWN: lines_scrolled_ -= lines_per_page; return;
        default: edit_with_key(editor_, key);
    }
    if (control && key.sym == SDLK_c) script_.cancel();
    if (!control || key.sym != SDLK_v) return;
    // As in a terminal, each pasted line but the last is run.
    const std::vector<std::string> lines = split_lines(Window::clipboard_text());
    for (const std::string& line : lines) {
        if (&line != lines.data()) submit();
        std::string spaced = line;
        std::ranges::replace(spaced, '\t', ' ');
        editor_.insert(spaced);
    }
}

void ConsolePanel::submit() {
    const std::optional<std::string> hidden = with_password_hidden(editor_.text());
    const std::string line = editor_.submit(!hidden);
    if (trim(line).empty()) return;
    lines_scrolled_ = 0;
    print(fmt::format("> {}", hidden.value_or(line)), theme::text);
    script_.add_lines(line);
}

// What there is so far of the statement that the cursor is in.
std::string ConsolePanel::name_being_typed() const {
    const std::string typed = editor_.before_cursor();
    const std::size_t start = typed.find_first_not_of(' ', typed.rfind(';') + 1);
    return start == std::string::npos ? "" : typed.substr(start);
}

void ConsolePanel::refresh_suggestions() {
    const std::string typed = name_being_typed();
    const std::size_t name_end = typed.find_first_of(" =");
    suggestions_.clear();
    hint_.reset();
    chosen_ = 0;
    if (name_end != std::string::npos) {
        if (const auto listing = console_.listing(typed.substr(0, name_end))) hint_ = *listing;
    } else if (!typed.empty() && !editor_.shows_history()) {  // There, up and down must stay in the history.
        suggestions_ = console_.complete(typed);
    }
}

void ConsolePanel::accept_suggestion() {
    if (suggestions_.empty()) return;
    const Listing& chosen = suggestions_[chosen_];
    editor_.erase(-static_cast<int>(to_code_points(name_being_typed()).size()));
    editor_.insert(chosen.name + " ");
}

void ConsolePanel::print(std::string_view text, Colour colour) {
    for (const std::string& line : split_lines(text)) {
        log_.push_back({printable(line), colour, clock_});
        if (log_.size() > most_log_lines) log_.pop_front();
        if (lines_scrolled_ > 0) {
            ++lines_scrolled_;
        } else {
            rows_to_slide_ = std::min<double>(rows_to_slide_ + 1, lines_per_page);
        }
    }
}

void ConsolePanel::print(const Reply& reply) {
    print(reply_text(reply), reply ? theme::success : theme::failure);
}

void ConsolePanel::update(double seconds) {
    clock_ += seconds;
    openness_ = std::clamp(openness_ + (open_ ? seconds : -seconds) / slide_seconds, 0.0, 1.0);
    rows_to_slide_ *= std::exp(-18 * seconds);
    lines_scrolled_ = std::clamp(lines_scrolled_, 0, static_cast<int>(log_.size()) - 1);
    script_.advance(4ms);
}

void ConsolePanel::draw(Canvas& canvas) {
    if (openness_ == 0) return;
    constexpr float strip_height = 34;
    const float width = canvas.size().x;
    const auto hidden = static_cast<float>((1 - openness_) * (1 - openness_));
    const float bottom = std::round(canvas.size().y * 0.48f * (1 - hidden));
    const Rect strip{{0, bottom - strip_height}, {width, strip_height}};

    // Two tones, parted along a slant.
    const Colour dark = faded(Colour(glm::vec3(theme::panel), 1), 0.93);
    const Colour warm(0.17f, 0.075f, 0.085f, 0.93f);
    const glm::vec2 low(width * 0.62f, strip.corner.y);
    const glm::vec2 high(low.x + low.y * 0.6f, 0);
    canvas.polygon({{{0, 0}, high, low, {0, low.y}}}, {dark, dark, dark, dark});
    canvas.polygon({{high, {width, 0}, {width, low.y}, low}}, {warm, warm, warm, warm});
    canvas.text({width - console_margin, strip.corner.y - 26}, "CINDERBLOCK",
                {28, faded(theme::accent, 0.22), Align::right});

    draw_log(canvas, strip.corner.y);
    draw_input(canvas, strip);
    if (open_) draw_suggestions(canvas, bottom + 6);
}

void ConsolePanel::draw_log(Canvas& canvas, float bottom) {
    float y = bottom + console_row_height * (static_cast<float>(rows_to_slide_) - 0.8f);
    for (auto line = log_.rbegin() + lines_scrolled_; line != log_.rend() && y > -console_row_height;
         ++line) {
        const double arrived = std::min((clock_ - line->printed_at) / line_fade_seconds, 1.0);
        const auto indent = static_cast<float>(24 * (1 - arrived) * (1 - arrived));
        const auto rows = canvas.wrap(line->text, console_text_size, canvas.size().x - 2 * console_margin);
        for (auto row = rows.rbegin(); row != rows.rend(); ++row, y -= console_row_height) {
            if (y < bottom)
                canvas.text({console_margin + indent, y}, *row,
                            {console_text_size, faded(line->colour, arrived)});
        }
    }
}

void ConsolePanel::draw_input(Canvas& canvas, const Rect& strip) {
    constexpr float prompt_width = 20;
    canvas.fill(strip, theme::raised);
    canvas.fill({{0, strip.corner.y + strip.size.y}, {strip.size.x, 2}}, theme::accent);

    // A line that is wider than the window scrolls to keep the cursor in view.
    const float y = strip.centre().y;
    const float cursor = canvas.text_width(editor_.before_cursor(), console_text_size);
    const float overflow = std::max(0.0f, cursor + prompt_width + 3 * console_margin - strip.size.x);
    const float x = console_margin + prompt_width - overflow;
    canvas.text({x - prompt_width, y}, ">", {console_text_size, theme::accent});
    canvas.text({x, y}, editor_.text(), {console_text_size, theme::text});
    if (!script_.is_idle())
        canvas.text({strip.size.x - console_margin, y}, "running; Ctrl+C stops",
                    {13, theme::accent, Align::right});
    if (std::fmod(clock_ - last_key_at_, 1) < 0.55)
        canvas.fill({{x + cursor, y - 10}, {2, 20}}, theme::accent);
}

void ConsolePanel::draw_suggestions(Canvas& canvas, float top) {
    if (suggestions_.empty() && !hint_) return;
    constexpr float row_height = 24;
    const std::span<const Listing> all = hint_ ? std::span(&*hint_, 1) : std::span(suggestions_);
    const int first = std::max(0, chosen_ - most_suggestions_shown + 1);
    const auto shown = all.subspan(first, std::min<std::size_t>(all.size(), most_suggestions_shown));
    const Listing& chosen = all[chosen_];
    const std::string details =
        chosen.is_variable()
            ? fmt::format("{} It is {}; the default is {}.", chosen.help, chosen.usage, chosen.default_value)
            : chosen.help;
    const float width = 620;
    const auto detail_rows = canvas.wrap(details, 13, width - 24);

    Rect row{{console_margin + 8, top}, {width, row_height}};
    canvas.fill({row.corner,
                 {width, row_height * static_cast<float>(shown.size()) +
                             18 * static_cast<float>(detail_rows.size()) + 12}},
                faded(Colour(glm::vec3(theme::panel), 1), 0.94));
    for (const Listing& item : shown) {
        if (&item == &chosen) canvas.fill(row, theme::raised);
        const glm::vec2 start(row.corner.x + 12, row.centre().y);
        const float name_width = canvas.text(
            start, item.name, {console_text_size, &item == &chosen ? theme::accent : theme::text});
        canvas.text(start + glm::vec2(name_width, 0), item.heading().substr(item.name.size()),
                    {console_text_size, theme::quiet});
        row.corner.y += row_height;
    }
    for (const std::string& detail : detail_rows) {
        canvas.text(row.corner + glm::vec2(12, 15), detail, {13, theme::quiet});
        row.corner.y += 18;
    }
}

}  // namespace cinder
