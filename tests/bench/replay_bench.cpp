#include "tests/bench/replay_bench.hpp"

#include <numeric>
#include <random>

#include "engine/core/crypto.hpp"
#include "engine/core/system.hpp"
#include "game/level/level_file.hpp"
#include "game/server/server.hpp"
#include "game/viewer/viewer.hpp"

namespace cinder {
namespace {

constexpr int match_ticks = 10 * 60 * ticks_per_second;

double milliseconds_of(const std::function<void()>& work) {
    const Time start = Clock::now();
    work();
    return to_seconds(Clock::now() - start) * 1000;
}

// The same match on two servers, a second at a time, of which only the first records.
Result<Measurement> record_match(const std::string& level, const LevelStore& store) {
    std::vector<std::unique_ptr<Server>> servers;
    for (int i = 0; i < 2; ++i) {
        auto server = Server::start(
            {.address = loopback_address(0),
             .opening = Statement{"level.load", {level}},
             .setup = {{"replay.recent", {"0"}}, {"match.mode", {"deathmatch"}}, {"bots.count", {"16"}}}},
            store);
        CINDER_TRY(server);
        servers.push_back(std::move(*server));
    }
    CINDER_TRY(servers[0]->deck().record("bench"));
    std::array<std::vector<double>, 2> seconds_ms;
    for (int first = 0; first < match_ticks; first += ticks_per_second) {
        for (const int turn : {0, 1}) {
            const int i = (turn + first / ticks_per_second) % 2;
            seconds_ms[i].push_back(milliseconds_of([&] {
                for (int tick = first; tick < first + ticks_per_second; ++tick)
                    servers[i]->update(Time() + tick * tick_length);
            }));
        }
    }
    CINDER_TRY(servers[0]->deck().stop());
    const auto microseconds_a_tick = [](const std::vector<double>& times) {
        return std::accumulate(times.begin(), times.end(), 0.0) * 1000 / match_ticks;
    };
    return Measurement{microseconds_a_tick(seconds_ms[0]), "us", microseconds_a_tick(seconds_ms[1]),
                       "a tick with no recording"};
}

Result<ReplayFigures> measure_in(const LevelStore& store, const std::string& level) {
    const auto recording = record_match(level, store);
    CINDER_TRY(recording);
    const Path file = ReplayShelf(store.data_folder()).find("bench", false).value().path;
    Result<std::unique_ptr<Viewer>> viewer;
    const double opening_ms = milliseconds_of([&] { viewer = Viewer::open(file, store.kinds()); });
    CINDER_TRY(viewer);
    const std::size_t level_bytes = encode_level((*viewer)->replica().level()).value().size();
    std::mt19937 random;
    double slowest_ms = 0;
    for (int i = 0; i < 200; ++i)
        slowest_ms =
            std::max(slowest_ms,
                     milliseconds_of([&] { (*viewer)->seek(static_cast<double>(random() % match_ticks)); }));
    return ReplayFigures{*recording,
                         {static_cast<double>(file_size(file) - level_bytes) / 1e6, "MB"},
                         {opening_ms, "ms"},
                         {slowest_ms, "ms"}};
}

}  // namespace

Result<ReplayFigures> measure_replay(const std::string& level, const SharedKinds& kinds) {
    const Path folder =
        std::filesystem::temp_directory_path() / fmt::format("cinderblock-{}", to_hex(random_secret()));
    auto figures = measure_in(LevelStore(folder, shipped_folder() / "levels", kinds), level);
    std::filesystem::remove_all(folder);
    return figures;
}

}  // namespace cinder
