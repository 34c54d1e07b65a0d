#include "game/window/building_keys.hpp"

#include "game/editor/brushes.hpp"

namespace cinder {
namespace {

using RunStatement = std::function<void(const Statement&)>;

// By letter, unless the layout has no Latin ones.
void handle_shortcut(const SDL_KeyboardEvent& key, Builder& builder, const RunStatement& run) {
    const SDL_Keycode letter =
        key.keysym.sym < 0x80 ? key.keysym.sym : SDLK_a + (key.keysym.scancode - SDL_SCANCODE_A);
    const bool redoes = letter == SDLK_y || (letter == SDLK_z && (key.keysym.mod & KMOD_SHIFT) != 0);
    if ((letter == SDLK_z || redoes) && !builder.cancel()) run({redoes ? "edit.redo" : "edit.undo"});
    if (key.repeat != 0) return;
    if (letter == SDLK_s) run({"level.save"});
    if (letter == SDLK_c) run({"edit.copy"});
    if (letter == SDLK_x) run({"edit.cut"});
    if (letter == SDLK_d) run({"edit.select"});
    if (letter == SDLK_v) builder.choose_tool(tool_named("Paste"));
}

// True if it was one of those that go on while they are held.
bool handle_repeating_key(SDL_Scancode code, Builder& builder, const Client& client) {
    switch (code) {
        case SDL_SCANCODE_F: builder.cycle_tool(1); break;
        case SDL_SCANCODE_V: builder.cycle_tool(-1); break;
        case SDL_SCANCODE_LEFTBRACKET: builder.brush_radius = std::max(builder.brush_radius - 1, 0); break;
        case SDL_SCANCODE_RIGHTBRACKET:
            builder.brush_radius = std::min(builder.brush_radius + 1, largest_brush_radius);
            break;
        case SDL_SCANCODE_UP: builder.shift(client, builder.heading(0)); break;
        case SDL_SCANCODE_RIGHT: builder.shift(client, builder.heading(1)); break;
        case SDL_SCANCODE_DOWN: builder.shift(client, builder.heading(2)); break;
        case SDL_SCANCODE_LEFT: builder.shift(client, builder.heading(3)); break;
        case SDL_SCANCODE_PAGEUP: builder.shift(client, along(1)); break;
        case SDL_SCANCODE_PAGEDOWN: builder.shift(client, -along(1)); break;
        default: return false;
    }
    return true;
}

}  // namespace

void handle_building_key(const SDL_KeyboardEvent& key, Builder& builder, const Client& client,
                         const RunStatement& run) {
    const SDL_Scancode code = key.keysym.scancode;
    if ((key.keysym.mod & KMOD_CTRL) != 0) return handle_shortcut(key, builder, run);
    if (handle_repeating_key(code, builder, client) || key.repeat != 0) return;
    Hotbar& hotbar = builder.hotbar();
    const auto change_pace = [&](int by) {
        run({"build.speed",
             {std::to_string(
                 std::clamp<int>(client.controls().flight_pace + by, 0, flight_paces.size() - 1))}});
    };
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0) hotbar.select_slot(code - SDL_SCANCODE_1);
    switch (code) {
        case SDL_SCANCODE_Q: return hotbar.select_tab(hotbar.tab() - 1);
        case SDL_SCANCODE_E: return hotbar.select_tab(hotbar.tab() + 1);
        case SDL_SCANCODE_B: return builder.choose_tool(tool_named("Block"));
        case SDL_SCANCODE_R: return builder.turn(client);
        case SDL_SCANCODE_X: return builder.flip();
        case SDL_SCANCODE_M: return builder.cycle_mirror(client);
        case SDL_SCANCODE_I: return builder.pick(client, true);
        case SDL_SCANCODE_L: return void(builder.has_work_light = !builder.has_work_light);
        case SDL_SCANCODE_G: return run({"edit.walk"});
        case SDL_SCANCODE_MINUS: return change_pace(-1);
        case SDL_SCANCODE_EQUALS: return change_pace(1);
        case SDL_SCANCODE_BACKSPACE:
        case SDL_SCANCODE_DELETE: return builder.remove_chosen();
        default: return;
    }
}

}  // namespace cinder
