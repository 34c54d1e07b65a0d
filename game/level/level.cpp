#include "game/level/level.hpp"

namespace cinder {

Variables level_variables(LevelSettings& settings) {
    return in_scope(
        Scope::level,
        {
            choice_variable("level.sky", settings.sky, sky_names, "The sky, with its light and fog."),
            colour_variable("level.ambient", settings.ambient,
                            "The light that reaches even the darkest corner."),
            number_variable("level.sun", settings.sun_strength, {0, 2},
                            "Scales the light of the sun or the moon."),
            colour_variable("level.suntint", settings.sun_tint, "Colours the light of the sun or the moon."),
            number_variable("level.fog", settings.fog_distance, {0, 1024, "blocks"},
                            "How far anybody can see; 0 for no fog."),
            choice_variable("level.sound", settings.sound, level_sound_names,
                            "The ambience; auto goes by the sky."),
            text_variable("level.author", settings.author, 64, "Who built the level."),
            text_variable("level.rules", settings.rules, longest_level_rules,
                          "The rules that the level brings, such as \"char.gravity 10, match.mode ctf\"."),
        });
}

Level starter_level(const SharedKinds& kinds) {
    Level level{World(kinds), {.sky = Sky::dusk}};
    const auto fill = [&](glm::ivec3 from, glm::ivec3 to, std::string_view kind,
                          std::optional<Rgb> tint = {}) {
        // Every list of kinds has these, and the room is far within the limits.
        level.world.apply(fill_diff(Box::between(from, to), kinds->block(kind, tint).value()));
    };
    fill({-20, -1, -20}, {20, -1, 20}, "stone", Rgb{0xa8a4a0});
    fill({-9, 0, -9}, {9, 6, 9}, "stone");
    fill({-8, 0, -8}, {8, 5, 8}, "air");
    fill({-1, 0, -9}, {1, 2, 9}, "air");
    for (const int side : {-1, 1}) {
        fill({9 * side, 1, -4}, {9 * side, 3, 4}, "glass");
        for (const int z : {-5, 5}) fill({5 * side, 5, z}, {5 * side, 5, z}, "lamp");
    }
    return level;
}

}  // namespace cinder
