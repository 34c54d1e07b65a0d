#include "tests/bench/frame_bench.hpp"

#include <cstdio>

#include <nlohmann/json.hpp>

#include "engine/core/crypto.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
#include "game/level/spawns.hpp"

namespace cinder {
namespace {

constexpr std::string_view plain_picture =
    "render.quality low; render.maxfps 0; render.vsync false; hud.visible false";
constexpr std::string_view rooms_view = "char.teleport 66.5 33 72 79 0";

// The median frame in milliseconds after each of the lines.
Result<std::vector<double>> frame_times(const Level& level, const std::vector<std::string>& lines) {
    const Path folder =
        std::filesystem::temp_directory_path() / fmt::format("cinderblock-{}", to_hex(random_secret()));
    std::string script(plain_picture);
    for (const std::string& line : lines)
        script += fmt::format("\n{}; wait 1; perf.reset; wait 2; perf.report", line);
    CINDER_TRY(write_level(folder / "levels" / "bench.cblevel", level));
    CINDER_TRY(write_file_safely(folder / "script", bytes_of(script + "\nquit")));

    const Path game = shipped_folder().parent_path().parent_path() / "bin" / "cinderblock";
    const std::string command = fmt::format("'{0}' bench --data-dir '{1}' --exec '{1}/script' >'{1}/replies'",
                                            game.string(), folder.string());
    const int status = std::system(command.c_str());
    const std::string replies = read_text_file(folder / "replies").value_or("");
    std::filesystem::remove_all(folder);

    std::vector<double> times;
    for (const std::string& reply : split_lines(replies)) {
        if (reply.starts_with('{')) times.push_back(nlohmann::json::parse(reply)["frame_ms"]["p50"]);
    }
    if (status != 0 || times.size() != lines.size())
        return fail("the game did not run its script: {}", replies);
    return times;
}

}  // namespace

Result<Measurement> measure_rooms_frame(const World& rooms) {
    return frame_times({rooms}, {3, std::string(rooms_view)}).map([](const std::vector<double>& times) {
        return Measurement{median(times), "ms"};
    });
}

// For 64 bolts, 60 a second each fly for 1.07 seconds, to the far wall of the room.
Result<Measurement> measure_fight_frame(const World& rooms) {
    const std::string quiet = fmt::format("-fire; {}; wait 1", rooms_view);
    const std::string fight = "blaster.rate 60; blaster.speed 12.5; char.look 72 0; +fire; wait 1";
    const auto times = frame_times({rooms}, {quiet, fight, quiet, fight});
    CINDER_TRY(times);
    return Measurement{((*times)[1] + (*times)[3]) / 2, "ms", ((*times)[0] + (*times)[2]) / 2,
                       "the quiet frame"};
}

Result<Measurement> measure_level_frame(const Level& level) {
    std::vector<std::string> views;
    for (const auto& [cell, yaw] : usable_spawns(level))
        views.push_back(fmt::format("char.teleport {} {} {} {} 0", cell.x + 0.5, cell.y, cell.z + 0.5, yaw));
    views.resize(std::min<std::size_t>(views.size(), 8));
    return frame_times(level, views).map([](const std::vector<double>& times) {
        return Measurement{median(times), "ms"};
    });
}

}  // namespace cinder
