#include "engine/platform/window.hpp"

#include <glad/gl.h>

namespace cinder {
namespace {

// With no display, SDL picks a driver that shows nothing. That is only right when it was asked for.
bool runs_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && !SDL_GetHint(SDL_HINT_VIDEODRIVER);
}

}  // namespace

SDL_Event key_event(SDL_Scancode code, bool is_down) {
    return {
        .key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {code, SDL_GetKeyFromScancode(code)}}};
}

Result<std::unique_ptr<Window>> Window::open(const char* title, glm::ivec2 size) {
    std::unique_ptr<Window> window(new Window());
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || runs_unseen()) {
        return fail("there is no display to open a window on ({}); --headless runs without one",
                    started ? "check DISPLAY" : SDL_GetError());
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    window->window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window_) window->context_ = SDL_GL_CreateContext(window->window_);
    if (!window->context_ || gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) == 0) {
        return fail("cannot open a window with OpenGL 3.3: {}", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->window_, std::min(size.x, 400), std::min(size.y, 300));
    accept_text(false);
    return window;
}

Window::~Window() {
    if (context_) SDL_GL_DeleteContext(context_);
    if (window_) SDL_DestroyWindow(window_);
    SDL_Quit();
}

glm::ivec2 Window::pixel_size() const {
    glm::ivec2 size(0);
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

glm::vec2 Window::share_at(glm::ivec2 point) const {
    glm::ivec2 size(0);
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return glm::vec2(point) / glm::vec2(glm::max(size, 1));
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

void Window::set_vsync(bool on) {
    const int interval = on ? 1 : 0;
    if (std::exchange(swap_interval_, interval) != interval) SDL_GL_SetSwapInterval(interval);
}

void Window::set_full_screen(bool on) {
    if (std::exchange(is_full_screen_, on) != on)
        SDL_SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Window::capture_mouse(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::accept_text(bool accepted) {
    if (accepted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    accepted ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::string Window::clipboard_text() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

}  // namespace cinder
