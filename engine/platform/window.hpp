// A window with an OpenGL 3.3 core context.
#pragma once

#include <memory>

#include <SDL.h>
#include <glm/glm.hpp>

#include "engine/core/result.hpp"

namespace cinder {

class Window {
public:
    static Result<std::unique_ptr<Window>> open(const char* title, glm::ivec2 size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] glm::ivec2 pixel_size() const;
    void present();
    [[nodiscard]] SDL_Window* handle() const { return window_; }

    // Where the system refuses one of these, the game goes on without it.
    void set_vsync(bool on);
    void toggle_full_screen();
    static void capture_mouse(bool captured);
    static void accept_text(bool accepted);
    static std::string clipboard_text();

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    int swap_interval_ = -1;
};

}  // namespace cinder
