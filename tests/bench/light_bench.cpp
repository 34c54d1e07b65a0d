#include "tests/bench/light_bench.hpp"

#include "engine/mesh/scenery.hpp"
#include "engine/mesh/surface_light.hpp"
#include "tests/bench/queue_flood.hpp"
#include "tests/bench/scenes.hpp"

namespace cinder {
namespace {

// As the game keeps them: for each chunk, with a border.
struct LitChunks {
    std::vector<LampSums> sums;
    std::vector<LampSums*> targets;

    explicit LitChunks(const Box& cells) {
        for (const glm::ivec3 chunk : chunks_of(cells)) sums.emplace_back(cells_lighting(chunk));
        for (LampSums& target : sums) targets.push_back(&target);
    }
};

void set_block(World& world, glm::ivec3 cell, std::string_view kind) {
    world.apply(fill_diff(Box::around(cell), world.kinds().block(kind).value()));
}

}  // namespace

Result<Measurement> measure_lamp(const World& world, glm::ivec3 cell) {
    constexpr int repeats = 200;
    World with_lamp = world;
    set_block(with_lamp, cell, "lamp");
    LitChunks near(Box::around(cell, 15));
    QueueFlood peer(world, lighting_cells.grown(1));
    const auto ours = [&] {
        for (int i = 0; i < repeats; ++i) {
            relight(near.targets, world, with_lamp);
            relight(near.targets, with_lamp, world);
        }
    };
    const auto theirs = [&] {
        for (int i = 0; i < repeats; ++i) {
            peer.place_lamp(cell);
            peer.remove_lamp(cell);
        }
    };
    const std::vector<double> seconds = time_in_turns(15, {ours, theirs});
    if (peer.lit_cells() != 0) return fail("the peer left light behind");
    return Measurement{seconds[0] * 1e6 / repeats, "us", seconds[1] * 1e6 / repeats, "queue flood"};
}

Result<Measurement> measure_full_light(const World& world) {
    const World nothing(world.shared_kinds());
    QueueFlood peer(world, lighting_cells.grown(1));
    const auto ours = [&] { relight(LitChunks(lighting_cells).targets, nothing, world); };
    const std::vector<double> seconds = time_in_turns(21, {ours, [&] { peer.light_afresh(); }});
    if (peer.lit_cells() < lighting_cells.volume() / 2) return fail("the peer lit too little");
    const double per_cell = 1e9 / static_cast<double>(lighting_cells.volume());
    return Measurement{seconds[0] * per_cell, "ns/cell", seconds[1] * per_cell, "queue flood"};
}

Result<Measurement> measure_edit(World world, glm::ivec3 cell) {
    const Viewpoint viewpoint{cell, 128};
    Scenery scenery;
    std::vector<double> times_ms;
    for (int edit = 0; edit <= 60; ++edit) {
        const Time start = Clock::now();
        set_block(world, cell, edit % 2 == 0 ? "air" : "lamp");
        scenery.set_world(world);
        do {
            scenery.update(viewpoint, {}, 1s);
        } while (!scenery.is_settled(viewpoint.distance));
        if (edit > 0) times_ms.push_back(to_seconds(Clock::now() - start) * 1000);
    }
    return Measurement{median(times_ms), "ms"};
}

}  // namespace cinder
