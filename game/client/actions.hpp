// What keys do unless they are bound otherwise. The Keys screen lists these.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace cinder {

// Each has its own bindings.
enum class KeyContext : std::uint8_t { play, build, watch };
inline constexpr std::array key_contexts = {KeyContext::play, KeyContext::build, KeyContext::watch};

struct Action {
    enum class Manner : std::uint8_t { once, repeats, in_menus_too };

    std::string label;
    std::string line;
    // With spaces between them; empty where it has no meaning.
    std::string play_keys;
    std::string build_keys;
    Manner manner = Manner::once;
    std::string watch_keys;  // In a replay or a scene, unless one is acting in it.

    [[nodiscard]] const std::string& keys_in(KeyContext context) const {
        return context == KeyContext::play    ? play_keys
               : context == KeyContext::build ? build_keys
                                              : watch_keys;
    }
};

const std::vector<Action>& actions();
// Null for a line of the player's own.
const Action* action_of(std::string_view line);

}  // namespace cinder
