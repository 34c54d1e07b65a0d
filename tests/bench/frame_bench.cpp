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

struct Take {
    std::string before;
    std::string during = "wait 2";
    int least_bolts = 0;  // In flight at its end.
};

// The median frame of each, in milliseconds.
Result<std::vector<double>> frame_times(const Level& level, const std::vector<Take>& takes) {
    const Path folder =
        std::filesystem::temp_directory_path() / fmt::format("cinderblock-{}", to_hex(random_secret()));
    std::string script(plain_picture);
    for (const Take& take : takes)
        script += fmt::format("\n{}\nwait 1; perf.reset\n{}\nperf.report; status", take.before, take.during);
    CINDER_TRY(write_level_file(folder / "levels" / "bench.cblevel", level));
    CINDER_TRY(write_file_safely(folder / "script", bytes_of(script + "\nquit")));

    const Path game = shipped_folder().parent_path().parent_path() / "bin" / "cinderblock";
    const std::string command = fmt::format("'{0}' bench --data-dir '{1}' --exec '{1}/script' >'{1}/replies'",
                                            game.string(), folder.string());
    const int status = std::system(command.c_str());
    const std::string replies = read_text_file(folder / "replies").value_or("");
    std::filesystem::remove_all(folder);

    std::vector<double> times;
    for (const std::string& reply : split_lines(replies)) {
        if (!reply.starts_with('{')) continue;
        const auto json = nlohmann::json::parse(reply);
        if (json.contains("frame_ms")) {
            times.push_back(json["frame_ms"]["p50"]);
        } else if (json["bolts"] < takes.at(times.size() - 1).least_bolts) {
            return fail("only {} bolts were in flight", json["bolts"].dump());
        }
    }
    if (status != 0 || times.size() != takes.size())
        return fail("the game did not run its script: {}", replies);
    return times;
}

}  // namespace

Result<Measurement> measure_rooms_frame(const World& rooms) {
    return frame_times({rooms}, std::vector(3, Take{std::string(rooms_view)}))
        .map([](const std::vector<double>& times) { return Measurement{median(times), "ms"}; });
}

// 60 bolts a second, at their usual speed, fan out across the view for at least 66 blocks.
Result<Measurement> measure_fight_frame(const World& hall) {
    std::string sweeping;
    for (int step = 0; step < 160; ++step)
        sweeping += fmt::format("char.look {} 0; wait 0.008\n", 90 + 25 * std::sin(step / 5.0));
    const Take quiet{"-fire; char.teleport 61.5 1 64 90 0; wait 1", sweeping};
    const Take fight{"blaster.rate 60; +fire; wait 0.5", sweeping, 64};
    const auto times = frame_times({hall}, {quiet, fight, quiet, fight});
    CINDER_TRY(times);
    return Measurement{((*times)[1] + (*times)[3]) / 2, "ms", ((*times)[0] + (*times)[2]) / 2,
                       "the quiet frame"};
}

Result<Measurement> measure_level_frame(const Level& level) {
    std::vector<Take> views;
    for (const auto& [cell, yaw] : usable_spawns(level))
        views.push_back(
            {fmt::format("char.teleport {} {} {} {} 0", cell.x + 0.5, cell.y, cell.z + 0.5, yaw)});
    views.resize(std::min<std::size_t>(views.size(), 8));
    return frame_times(level, views).map([](const std::vector<double>& times) {
        return Measurement{median(times), "ms"};
    });
}

}  // namespace cinder
