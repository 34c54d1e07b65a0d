// Dear ImGui in a window, with the game's fonts at the canvas's scale.
#pragma once

#include <deque>
#include <set>

#include <imgui.h>

#include "engine/core/files.hpp"
#include "engine/platform/window.hpp"

namespace cinder {

class Gui {
public:
    enum class Text : std::uint8_t { small, plain, heading };

    Gui(const Window& window, Path fonts);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void handle(const SDL_Event& event);
    // `style` is in canvas units, and `size` is as for the canvas.
    void begin(const ImGuiStyle& style, double size);
    static void finish();
    // For each frame that has no menu, so that no key is thought held when one next opens.
    void rest();

    // Text from outside passes through here, so that the next frame has its glyphs.
    const char* shown(const std::string& utf8);
    // From canvas units to ImGui's.
    [[nodiscard]] float scaled(float units) const { return units * scale_; }
    static void push_font(Text text) { ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(text)]); }
    // A list or a colour picker has dropped down.
    [[nodiscard]] static bool has_popup() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }
    void close_popup();
    [[nodiscard]] static bool wants_text() { return ImGui::GetIO().WantTextInput; }

private:
    void rebuild_fonts(float unit_pixels);
    void pass_on_events();

    const Window& window_;
    Path fonts_;
    float scale_ = 1;
    float font_scale_ = 0;  // That the fonts were made for; 0 if they are out of date.
    std::set<ImWchar> rare_characters_;
    std::deque<SDL_Event> events_;
    bool enter_is_space_ = false;
};

}  // namespace cinder
