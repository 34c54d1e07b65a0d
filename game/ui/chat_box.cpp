#include "game/ui/chat_box.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/window.hpp"
#include "game/ui/line_keys.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_chat_lines = 8;
constexpr double chat_seconds = 12;
constexpr float chat_text_size = 15;
constexpr float chat_row_height = 22;
constexpr float chat_width = 520;

}  // namespace

std::optional<Statement> ChatBox::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT && !just_opened_) type(event.text.text);
    if (event.type != SDL_KEYDOWN) return std::nullopt;
    const SDL_Keysym& key = event.key.keysym;
    edit_with_key(editor_, key);
    if (shortcut_letter(key) == SDLK_v) type(Window::clipboard_text());
    if (key.sym != SDLK_RETURN && key.sym != SDLK_KP_ENTER) return std::nullopt;
    open_ = false;
    const std::string line = editor_.submit();
    return trim(line).empty() ? std::nullopt
                              : std::optional(Statement{to_team_ ? "say.team" : "say", {line}});
}

void ChatBox::type(std::string_view utf8) {
    editor_.insert(printable(utf8, longest_chat_line - to_code_points(editor_.text()).size()));
}

void ChatBox::add(const Notice& chat) {
    lines_.push_front({chat});
    lines_.resize(std::min(lines_.size(), most_chat_lines));
}

void ChatBox::draw(Canvas& canvas, double seconds) {
    just_opened_ = false;
    glm::vec2 place(104, canvas.size().y - 132);
    // From the bottom up. The first row starts with `lead`, in colour.
    const auto draw_rows = [&](const std::string& lead, const std::string& words, double opacity) {
        const std::vector<std::string> rows = canvas.wrap(lead + words, chat_text_size, chat_width);
        for (std::size_t i = rows.size(); i-- > 0; place.y -= chat_row_height) {
            const std::size_t split = i == 0 ? std::min(lead.size(), rows[i].size()) : 0;
            canvas.fill({place - glm::vec2(8, chat_row_height / 2),
                         {canvas.text_width(rows[i], chat_text_size) + 16, chat_row_height}},
                        faded(theme::panel, 0.8 * opacity));
            const float indent =
                canvas.text(place, rows[i].substr(0, split), {chat_text_size, faded(theme::accent, opacity)});
            canvas.text(place + glm::vec2(indent, 0), rows[i].substr(split),
                        {chat_text_size, faded(theme::text, opacity)});
        }
    };
    if (open_)
        draw_rows(to_team_ ? "Team: " : "Say: ",
                  editor_.before_cursor() + "|" + editor_.text().substr(editor_.before_cursor().size()), 1);
    place.y -= 6;
    for (auto& [chat, age_seconds] : lines_) {
        age_seconds += seconds;
        const double opacity = open_ ? 1 : std::min(chat_seconds - age_seconds, 1.0);
        if (opacity > 0) draw_rows(chat.speaker + ": ", chat.text, opacity);
    }
}

}  // namespace cinder
