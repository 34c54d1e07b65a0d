#include "tests/bench/frame_bench.hpp"

#include <cstdio>

#include <nlohmann/json.hpp>

#include "engine/core/crypto.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
#include "game/level/spawns.hpp"
#include "game/server/bot_crew.hpp"

namespace cinder {
namespace {

constexpr std::string_view plain_picture =
    "render.quality low; render.maxfps 0; render.vsync false; hud.visible false";
constexpr std::string_view rooms_view = "char.teleport 66.5 33 72 79 0";

constexpr std::string_view hall_view = "char.teleport 61.5 1 64 90 0";

struct Take {
    std::string before;
    std::string during = "wait 2";
    std::map<std::string, int> least;  // What status or render.counts must show at its end.
};

// The median frame of each, in milliseconds.
Result<std::vector<double>> frame_times(const Level& level, const std::vector<Take>& takes) {
    const Path folder =
        std::filesystem::temp_directory_path() / fmt::format("cinderblock-{}", to_hex(random_secret()));
    std::string script(plain_picture);
    for (const Take& take : takes)
        script += fmt::format("\n{}\nwait 1; perf.reset\n{}\nperf.report; status; render.counts", take.before,
                              take.during);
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
        if (json.contains("frame_ms")) times.push_back(json["frame_ms"]["p50"]);
        for (const auto& [thing, least] : takes.at(times.size() - 1).least) {
            if (json.value(thing, least) < least)
                return fail("there were only {} {}", json[thing].dump(), thing);
        }
    }
    if (status != 0 || times.size() != takes.size())
        return fail("the game did not run its script: {}", replies);
    return times;
}

Result<Measurement> against_quiet(const World& hall, const Take& quiet, const Take& busy) {
    const auto times = frame_times({hall}, {quiet, busy, quiet, busy});
    CINDER_TRY(times);
    return Measurement{((*times)[1] + (*times)[3]) / 2, "ms", ((*times)[0] + (*times)[2]) / 2,
                       "the quiet frame"};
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
    return against_quiet(hall, {fmt::format("-fire; {}; wait 1", hall_view), sweeping},
                         {"blaster.rate 60; +fire; wait 0.5", sweeping, {{"bolts", 64}}});
}

// Long-lived sparks, from shots at the floor ahead.
Result<Measurement> measure_particles_frame(const World& hall) {
    std::string shooting = "particles.amount 40; particles.life 8; blaster.rate 60; +fire";
    for (int yaw = 60; yaw <= 120; ++yaw) shooting += fmt::format("\nchar.look {} -9; wait 0.02", yaw);
    return against_quiet(
        hall, {fmt::format("{}; wait 8", hall_view)},
        {fmt::format("{}\n-fire; {}", shooting, hall_view), "wait 1", {{"particles", 10'000}}});
}

// In four rows, from five to fourteen blocks away.
Result<Measurement> measure_crowd_frame(const World& hall) {
    std::string gathering = "bots.freeze on; bots.count 16; wait 0.5";
    for (int bot = 0; bot < 16; ++bot) {
        const int row = bot / 4;
        gathering += fmt::format("\nplayer.teleport {} {} 1 {}", bot_names.at(bot), 66.5 + 3 * row,
                                 59.5 + 2.5 * (bot % 4) + 0.6 * row);
    }
    return against_quiet(hall, {fmt::format("bots.count 0; {}", hall_view)},
                         {gathering, "wait 2", {{"figures", 16}}});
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
