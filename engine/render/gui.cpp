#include "engine/render/gui.hpp"

#include <backends/imgui_impl_opengl3.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include "engine/core/text.hpp"
#include "engine/render/canvas.hpp"
#include "engine/render/gl.hpp"

namespace cinder {

Gui::Gui(const Window& window, Path fonts) : window_(window), fonts_(std::move(fonts)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NoMouseCursorChange;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), SDL_GL_GetCurrentContext());
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) shown(event.text.text);
    SDL_Keysym& key = events_.emplace_back(event).key.keysym;
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || key.sym != SDLK_RETURN) return;
    // ImGui 1.86 presses the marked button with Space alone.
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0)
        enter_is_space_ = ImGui::GetIO().NavVisible && !wants_text();
    if (enter_is_space_) std::tie(key.scancode, key.sym) = std::pair(SDL_SCANCODE_SPACE, SDLK_SPACE);
}

// ImGui 1.86 sees only which keys are down at each frame, so a quick tap gets a frame of its own.
void Gui::pass_on_events() {
    for (bool typed = false; !events_.empty();) {
        const SDL_Event event = events_.front();
        const SDL_Keysym& key = event.key.keysym;
        const bool commands =
            event.type == SDL_KEYDOWN && (key.sym <= ' ' || key.sym == SDLK_DELETE ||
                                          (key.sym & SDLK_SCANCODE_MASK) != 0 || (key.mod & KMOD_CTRL) != 0);
        if (commands && typed) return;
        events_.pop_front();
        ImGui_ImplSDL2_ProcessEvent(&event);
        typed |= event.type == SDL_TEXTINPUT;
        if (commands) return;
    }
}

void Gui::close_popup() {
    for (const bool is_down : {true, false}) events_.push_back(key_event(SDL_SCANCODE_ESCAPE, is_down));
}

void Gui::rest() {
    events_.clear();
    ImGuiIO& io = ImGui::GetIO();
    std::ranges::fill(io.KeysDown, false);
    io.KeyCtrl = io.KeyShift = io.KeyAlt = false;
}

void Gui::begin(const ImGuiStyle& style, double size) {
    const float unit_pixels = std::clamp(pixels_per_unit(window_.pixel_size(), size), 0.3f, 6.0f);
    pass_on_events();
    if (std::exchange(font_scale_, unit_pixels) != unit_pixels) rebuild_fonts(unit_pixels);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();

    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = 1 / std::max(io.DisplayFramebufferScale.y, 1.0f);
    scale_ = unit_pixels * io.FontGlobalScale;
    ImGui::GetStyle() = style;
    ImGui::GetStyle().ScaleAllSizes(scale_);
    ImGui::NewFrame();
}

void Gui::finish() {
    ImGui::Render();
    glActiveTexture(GL_TEXTURE0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

const char* Gui::shown(const std::string& utf8) {
    constexpr std::size_t most_rare_characters = 2000;
    for (const char32_t character : to_code_points(utf8)) {
        const bool is_rare =
            character > 0xff && character <= 0xffff && rare_characters_.size() < most_rare_characters;
        if (is_rare && rare_characters_.insert(static_cast<ImWchar>(character)).second) font_scale_ = 0;
    }
    return utf8.c_str();
}

// ImGui rasterises ahead of time, and all of Chinese would take seconds.
void Gui::rebuild_fonts(float unit_pixels) {
    std::vector<ImWchar> ranges = {0x20, 0xff};
    for (const ImWchar character : rare_characters_) ranges.insert(ranges.end(), 2, character);
    ranges.push_back(0);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const float size : {17.0f, 21.0f, 34.0f}) {
        ImFontConfig config;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        const float pixels = std::round(size * unit_pixels);
        atlas.AddFontFromFileTTF((fonts_ / "main.ttf").c_str(), pixels, &config, ranges.data());
        config.MergeMode = true;
        if (!rare_characters_.empty())
            atlas.AddFontFromFileTTF((fonts_ / "fallback.ttf").c_str(), pixels, &config, &ranges[2]);
    }
    ImGui::GetIO().FontDefault = atlas.Fonts[static_cast<int>(Text::plain)];
    atlas.Build();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

}  // namespace cinder
