// How the console panel looks.
#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/ui/console_panel.hpp"

namespace cinder {

float ConsolePanel::share_covered() const {
    return static_cast<float>(0.48 * (1 - (1 - openness_) * (1 - openness_)));
}

void ConsolePanel::draw(Canvas& canvas) {
    canvas_height_ = canvas.size().y;
    if (openness_ == 0) return;
    constexpr float strip_height = 34;
    const float width = canvas.size().x;
    const float bottom = std::ceil(canvas.size().y * share_covered());
    const Rect strip{{0, bottom - strip_height}, {width, strip_height}};

    // Two tones, parted along a slant.
    const Colour dark(glm::vec3(theme::panel), 1);
    const Colour warm(0.15f, 0.07f, 0.08f, 1);
    const glm::vec2 low(width * 0.62f, strip.corner.y);
    const glm::vec2 high(low.x + low.y * 0.6f, 0);
    canvas.polygon({{{0, 0}, high, low, {0, low.y}}}, {dark, dark, dark, dark});
    canvas.polygon({{high, {width, 0}, {width, low.y}, low}}, {warm, warm, warm, warm});
    canvas.text({width - console_margin, strip.corner.y - 26}, "CINDERBLOCK",
                {28, faded(theme::accent, 0.16), Align::right});

    log_.draw(canvas, strip.corner.y);
    draw_input(canvas, strip);
    if (open_ && !search_) draw_completion(canvas, bottom + 6);
}

void ConsolePanel::draw_input(Canvas& canvas, const Rect& strip) {
    const auto width_of = [&](std::string_view text) { return canvas.text_width(text, console_text_size); };
    const std::string prompt = search_ ? fmt::format("find \"{}\": ", search_->text) : "> ";
    canvas.fill(strip, {glm::vec3(theme::raised), 1});
    canvas.fill({{0, strip.corner.y + strip.size.y}, {strip.size.x, 2}}, theme::accent);

    // A line that is wider than the window scrolls to keep the cursor in view.
    const float y = strip.centre().y;
    const float cursor = width_of(editor_.before_cursor());
    const float x = std::min(console_margin + width_of(prompt), strip.size.x - 2 * console_margin - cursor);
    canvas.fill({{x + width_of(editor_.before_selection()), y - 11}, {width_of(editor_.selection()), 22}},
                theme::selection);
    canvas.text(
        {x, y}, prompt,
        {console_text_size, search_ && !search_->has_found ? theme::failure : theme::accent, Align::right});
    canvas.text({x, y}, editor_.text(), {console_text_size, theme::text});
    if (!script_.is_idle())
        canvas.text({strip.size.x - console_margin, y}, "running; Ctrl+C stops",
                    {13, theme::accent, Align::right});
    if (std::fmod(seconds_since_key_, 1) < 0.55) canvas.fill({{x + cursor, y - 10}, {2, 20}}, theme::accent);
}

void ConsolePanel::draw_completion(Canvas& canvas, float top) {
    constexpr int most_shown = 8;
    constexpr float row_height = 24;
    constexpr float width = 660;
    constexpr std::size_t letters_in_row = 62;
    const auto& [start, options, subject] = completion_;
    const int first = std::max(0, chosen_ - most_shown + 1);
    const auto shown = std::span(options).subspan(first, std::min<std::size_t>(options.size(), most_shown));
    const Listing* chosen = options.empty() ? nullptr : &options[chosen_];
    if (!chosen && !subject) return;
    const auto detail_rows = canvas.wrap(
        (chosen && !chosen->help.empty() ? *chosen : subject.value_or(Listing())).details(), 13, width - 24);

    Rect row{{console_margin + 8, top}, {width, row_height}};
    canvas.fill({row.corner,
                 {width, row_height * static_cast<float>(shown.size() + (subject ? 1 : 0)) +
                             18 * static_cast<float>(detail_rows.size()) + 12}},
                {glm::vec3(theme::panel), 0.96f});
    const auto draw_row = [&](const Listing& item, Colour colour) {
        const glm::vec2 place(row.corner.x + 12, row.centre().y);
        const std::string heading = printable(item.heading(), letters_in_row);
        const std::size_t name_size = std::min(item.name.size(), heading.size());
        const float name_width =
            canvas.text(place, heading.substr(0, name_size), {console_text_size, colour});
        const bool is_changed = item.value != item.default_value;
        canvas.text(place + glm::vec2(name_width, 0), heading.substr(name_size),
                    {console_text_size, is_changed ? theme::success : theme::quiet});
        row.corner.y += row_height;
    };
    if (subject) draw_row(*subject, theme::cool);
    for (const Listing& item : shown) {
        if (&item == chosen) canvas.fill(row, theme::raised);
        if (&item == chosen && options.size() > shown.size())
            canvas.text({row.corner.x + width - 10, row.centre().y},
                        fmt::format("{}/{}", chosen_ + 1, options.size()), {12, theme::quiet, Align::right});
        draw_row(item, &item == chosen ? theme::accent : theme::text);
    }
    for (const std::string& detail : detail_rows) {
        canvas.text(row.corner + glm::vec2(12, 15), detail, {13, theme::quiet});
        row.corner.y += 18;
    }
}

}  // namespace cinder
