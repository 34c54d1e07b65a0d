// The look of the menus, and the few pieces that they are made of. Sizes are in canvas units.
#pragma once

#include "engine/render/canvas.hpp"
#include "engine/render/gui.hpp"

namespace cinder {

inline ImVec4 to_imgui(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

class Widgets {
public:
    explicit Widgets(Gui& gui) : gui_(gui) {}

    static ImGuiStyle style();

    // `place` is of its middle, from (0, 0) at the top left to (1, 1). With no title it has no backing.
    void card(const char* title, float width, const std::function<void()>& content,
              glm::vec2 place = {0.5, 0.5});
    // Down the right side, so that the level stays in view.
    void side_panel(float width, const std::function<void()>& content) const;
    // With small controls, in ImGui's units. A height of 0 fits the content.
    void strip(const char* id, ImVec2 corner, ImVec2 size, const std::function<void()>& content) const;
    static void columns(const std::function<void()>& left, const std::function<void()>& right);

    enum class Weight : std::uint8_t { plain, main };
    // A width of 0 fills what is left of the line.
    bool button(const char* label, Weight weight = Weight::plain, float width = 0) const;
    // Beside each other, filling the line. Gives the index of the one that was pressed; the last is the main
    // one.
    std::optional<std::size_t> buttons(std::initializer_list<const char*> labels) const;
    // True on Enter.
    bool field(const char* label, std::string& text, const char* hint, bool is_secret = false);
    bool choice(const char* label, std::size_t& chosen, const std::vector<std::string>& options);
    bool drop_down(const char* label, std::size_t& chosen, const std::vector<std::string>& options);
    // Users' text is never a label, in which ## would mean something.
    bool list_row(int id, const std::string& words, bool is_chosen);
    void text(const std::string& words, Colour colour);
    void note(const std::string& words);
    void tooltip(const std::string& words);
    void progress(std::optional<double> share) const;
    bool slider(const char* label, double& value, double least, double most, const char* format,
                bool is_logarithmic = false);
    bool check_box(const char* label, bool& value);
    bool stepper(const char* label, int& value);
    bool colour_field(const char* label, Rgb& colour);
    bool colour_picker(Rgb& colour, float width) const;
    bool swatch(int id, Rgb colour) const;
    // Small buttons that wrap. Gives the index of the one that was pressed.
    std::optional<std::size_t> grid(const char* id, const std::vector<std::string>& labels, int per_row,
                                    std::optional<std::size_t> chosen = {});
    void tabs(const std::vector<std::string>& names, std::string& chosen);
    // The picture is drawn after the menu, with the canvas.
    bool block_button(int id, Block block, bool is_chosen);

    struct BlockIcon {
        glm::vec2 centre{0};
        Block block;
    };
    std::vector<BlockIcon> icons;
    float label_width = 120;
    float room_kept = 0;  // To the right of a labelled control.

    // For a list in a card: `wanted`, or less if the card's other `rest` would not fit the window.
    [[nodiscard]] float list_height(float wanted, float rest) const {
        return std::min(scaled(wanted), ImGui::GetIO().DisplaySize.y - scaled(rest));
    }
    [[nodiscard]] float scaled(float units) const { return gui_.scaled(units); }

private:
    void lead_with(const char* label);

    Gui& gui_;
};

}  // namespace cinder
