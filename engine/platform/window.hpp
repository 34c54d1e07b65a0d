// A window with an OpenGL 3.3 core context.
#pragma once

#include <memory>

#include <SDL.h>
#include <glm/glm.hpp>

#include "engine/core/result.hpp"

namespace cinder {

// As if it came from a keyboard.
SDL_Event key_event(SDL_Scancode code, bool is_down);

class Window {
public:
    static Result<std::unique_ptr<Window>> open(const char* title, glm::ivec2 size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] glm::ivec2 pixel_size() const;
    // From a mouse position, which may not be in pixels, to 0 to 1 across and down.
    [[nodiscard]] glm::vec2 share_at(glm::ivec2 point) const;
    void present();
    [[nodiscard]] SDL_Window* handle() const { return window_; }

    // Where the system refuses one of these, the game goes on without it.
    void set_vsync(bool on);
    void set_full_screen(bool on);
    static void capture_mouse(bool captured);
    static void accept_text(bool accepted);
    static std::string clipboard_text();
    static void set_clipboard_text(const std::string& text);

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    int swap_interval_ = -1;
    bool is_full_screen_ = false;
};

}  // namespace cinder
