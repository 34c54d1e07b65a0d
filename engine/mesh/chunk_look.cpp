#include "engine/mesh/chunk_look.hpp"

#include <map>

namespace cinder {

void refresh_looks(std::span<ChunkLook> looks, const SharedWorld& world, const Ambience& ambience) {
    std::vector<LampSums> sums;
    sums.reserve(looks.size());
    std::map<SharedWorld, std::vector<LampSums*>> by_version;
    for (const ChunkLook& look : looks) {
        sums.push_back(look.field ? look.field->lamps : LampSums(cells_lighting(look.chunk)));
        by_version[look.lit_world].push_back(&sums.back());
    }
    const World nothing(world->shared_kinds());
    for (const auto& [version, targets] : by_version) relight(targets, version ? *version : nothing, *world);

    for (std::size_t i = 0; i < looks.size(); ++i) {
        ChunkLook& look = looks[i];
        LightField field{std::move(sums[i]), Daylight(*world, cells_lighting(look.chunk))};
        const bool same_light = look.field && field.lamps.shares_memory_with(look.field->lamps) &&
                                field.daylight == look.field->daylight;
        look.lit_world = world;
        if (!same_light) look.field = std::make_shared<LightField>(std::move(field));
        if (same_light && look.mesh && look.tile) continue;
        if (!look.mesh) look.mesh = std::make_shared<ChunkMesh>(build_mesh(*world, look.chunk));
        look.tile = std::make_shared<Tile>(light_surfaces(*look.mesh, *look.field, ambience));
    }
}

void reshape_look(ChunkLook& look, const World& world, const Ambience& ambience) {
    look.field = std::make_shared<LightField>(
        LightField{look.field->lamps, Daylight(world, cells_lighting(look.chunk))});
    look.mesh = std::make_shared<ChunkMesh>(build_mesh(world, look.chunk));
    look.tile = std::make_shared<Tile>(light_surfaces(*look.mesh, *look.field, ambience));
}

}  // namespace cinder
