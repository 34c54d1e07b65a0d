// cinderblock-bench: times the game's own code beside its peers.
#include <future>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
#include "game/level/spawns.hpp"
#include "tests/bench/frame_bench.hpp"
#include "tests/bench/light_bench.hpp"
#include "tests/bench/mesh_bench.hpp"
#include "tests/bench/replay_bench.hpp"
#include "tests/bench/scenes.hpp"

namespace cinder {
namespace {

struct Benchmark {
    std::string name;
    std::function<Result<Measurement>()> run;

    [[nodiscard]] bool answers_to(const std::string& word) const {
        return name == word || name.starts_with(word + "/");
    }
};

std::vector<Benchmark> all_benchmarks(const SharedKinds& kinds, const std::optional<Level>& level,
                                      const std::string& level_name) {
    std::vector<std::pair<std::string, std::function<World()>>> scenes = {
        {"rooms", [=] { return rooms_scene(kinds, meshing_cells, true); }},
        {"terrain", [=] { return terrain_scene(kinds); }},
        {"noise", [=] { return noise_scene(kinds); }},
    };
    if (level) scenes.emplace_back("level", [=] { return level->world; });
    std::vector<Benchmark> all;
    for (const auto& [group, measure] :
         {std::pair("mesh", &measure_meshing), std::pair("geometry", &measure_geometry)}) {
        for (const auto& [name, scene] : scenes)
            all.push_back(
                {fmt::format("{}/{}", group, name), [run = measure, make = scene] { return run(make()); }});
    }

    const auto rooms = [=](bool lit) { return sealed(rooms_scene(kinds, lighting_cells, lit)); };
    all.insert(all.end(),
               {
                   {"light/open", [=] { return measure_lamp(sealed(World(kinds)), {64, 32, 64}); }},
                   {"light/rooms", [=] { return measure_lamp(rooms(false), {68, 35, 68}); }},
                   {"light/full", [=] { return measure_full_light(rooms(true)); }},
                   {"edit/rooms", [=] { return measure_edit(rooms(true), {68, 35, 68}); }},
                   {"frame/rooms", [=] { return measure_rooms_frame(rooms(true)); }},
                   {"frame/fight", [=] { return measure_fight_frame(sealed(hall_scene(kinds))); }},
                   {"frame/particles", [=] { return measure_particles_frame(sealed(hall_scene(kinds))); }},
                   {"frame/crowd", [=] { return measure_crowd_frame(sealed(hall_scene(kinds))); }},

               });
    const std::shared_future match =
        std::async(std::launch::deferred, measure_replay, level ? level_name : "foundry", kinds).share();
    for (const auto& [name, figure] : {std::pair("replay/record", &ReplayFigures::recording),
                                       {"replay/size", &ReplayFigures::size},
                                       {"replay/open", &ReplayFigures::opening},
                                       {"replay/seek", &ReplayFigures::seeking}})
        all.push_back({name, [match, wanted = figure] {
                           return match.get().map(
                               [&](const ReplayFigures& figures) { return figures.*wanted; });
                       }});
    if (!level) return all;
    const glm::ivec3 spawn = usable_spawns(*level).front().cell;
    all.push_back({"edit/level", [=] { return measure_edit(level->world, spawn); }});
    all.push_back({"frame/level", [=] { return measure_level_frame(*level); }});
    return all;
}

std::string describe(const std::string& name, const Measurement& result, bool as_json) {
    const auto rounded = [](double number) { return std::round(number * 100) / 100; };
    if (as_json) {
        nlohmann::ordered_json line{{"name", name},
                                    {"ours", rounded(result.ours)},
                                    {"peer", nullptr},
                                    {"unit", result.unit},
                                    {"peer_name", nullptr}};
        if (result.peer) line.update({{"peer", rounded(*result.peer)}, {"peer_name", result.peer_name}});
        return line.dump();
    }
    std::string ours = fmt::format("{:<18}{:>9.2f} {:<8}", name, result.ours, result.unit);
    if (!result.peer) return ours;
    return fmt::format("{}{:>9.2f} for {}: {:.2f} times as fast", ours, *result.peer, result.peer_name,
                       *result.peer / result.ours);
}

Result<int> run_benchmarks(std::vector<std::string> names, const std::string& level_name, bool as_json) {
    const auto kinds = BlockKinds::load(shipped_folder() / "assets" / "blocks.toml");
    CINDER_TRY(kinds);
    std::optional<Level> level;
    if (!level_name.empty()) {
        auto opened = LevelStore(default_data_folder(), shipped_folder() / "levels", *kinds).open(level_name);
        CINDER_TRY(opened);
        level = std::move(opened->level);
    }

    const std::vector<Benchmark> all = all_benchmarks(*kinds, level, level_name);
    if (names.empty()) names = {"mesh", "geometry", "light", "edit"};
    for (const std::string& name : names) {
        if (std::ranges::any_of(all, [&](const Benchmark& benchmark) { return benchmark.answers_to(name); }))
            continue;
        log_line("error: there is no benchmark named \"{}\"{}", printable(name),
                 name.ends_with("/level") ? " without --level" : "; --help lists them");
        return 2;
    }
    for (const Benchmark& benchmark : all) {
        if (std::ranges::none_of(names, [&](const std::string& name) { return benchmark.answers_to(name); }))
            continue;
        const auto result = benchmark.run();
        if (!result) return fail("{}: {}", benchmark.name, result.error());
        write_line(stdout, describe(benchmark.name, *result, as_json));
    }
    return 0;
}

Result<int> bench(int argc, char** argv) {
    CLI::App app("Times Cinderblock beside its peers.", "cinderblock-bench");
    app.set_version_flag("--version", "cinderblock-bench " CINDERBLOCK_VERSION);
    std::vector<std::string> names;
    std::string level;
    bool as_json = false;
    app.add_option("NAME", names,
                   "mesh, geometry, light, edit, replay or frame, or one of a group, as in mesh/rooms. The "
                   "default is the first four; frame opens a window");
    app.add_option("--level", level, "A level to measure as well, under the names GROUP/level")
        ->type_name("FILE");
    app.add_flag("--json", as_json, "Print one JSON object a line");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    keep_freed_memory();
    return run_benchmarks(names, level, as_json);
}

}  // namespace
}  // namespace cinder

int main(int argc, char** argv) try {
    const cinder::Result<int> status = cinder::bench(argc, argv);
    if (!status) throw std::runtime_error(status.error());
    return *status;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
