#include "tests/support/reference_light.hpp"

#include <deque>

#include "engine/light/daylight.hpp"

namespace cinder {
namespace {

bool is_opaque(const World& world, glm::ivec3 cell) {
    return world.kinds()[world.at(cell)].opaque;
}

// The fewest steps from any source to each open cell of `within`.
CellMap<int> count_steps(const World& world, const std::vector<glm::ivec3>& sources, const Box& within,
                         int most_steps) {
    CellMap<int> steps;
    for (const glm::ivec3 source : sources) steps[source] = 0;
    for (std::deque<glm::ivec3> queue(sources.begin(), sources.end()); !queue.empty(); queue.pop_front()) {
        const int next_steps = steps.at(queue.front()) + 1;
        for (int face = 0; face < 6 && next_steps <= most_steps; ++face) {
            const glm::ivec3 next = queue.front() + along(face / 2, face % 2 == 0 ? -1 : 1);
            if (within.contains(next) && !is_opaque(world, next) &&
                steps.try_emplace(next, next_steps).second)
                queue.push_back(next);
        }
    }
    return steps;
}

}  // namespace

CellMap<double> reference_distances(const World& world, const Lamp& lamp) {
    CellMap<double> distances;
    for (const auto& [cell, steps] :
         count_steps(world, {lamp.cell}, Box::around(lamp.cell, lamp.radius), 2 * lamp.radius)) {
        const glm::ivec3 offset = glm::abs(cell - lamp.cell);
        const int back = (steps - offset.x - offset.y - offset.z) / 2;
        const double distance = glm::length(glm::dvec3(offset)) + 3 * back;
        if (distance < lamp.radius && !is_opaque(world, cell)) distances[cell] = distance;
    }
    return distances;
}

std::vector<Lamp> all_lamps(const World& world) {
    std::vector<Lamp> lamps;
    for (const glm::ivec3 chunk : world.chunk_positions()) {
        for (const glm::ivec3 cell : cells_of(chunk)) {
            const BlockKind& kind = world.kinds()[world.at(cell)];
            if (kind.is_lamp())
                lamps.push_back({cell, kind.lamp_radius, world.at(cell).tint().unit() * kind.lamp_strength});
        }
    }
    return lamps;
}

CellMap<glm::dvec3> reference_lamp_sums(const World& world) {
    CellMap<glm::dvec3> sums;
    for (const Lamp& lamp : all_lamps(world)) {
        for (const auto& [cell, distance] : reference_distances(world, lamp)) {
            sums.try_emplace(cell, 0).first->second +=
                glm::dvec3(lamp.colour) * std::pow(1 - distance / lamp.radius, 2);
        }
    }
    return sums;
}

CellMap<int> reference_sky_levels(const World& world, const Box& cells) {
    const Box region = cells.grown(open_sky_level);
    std::vector<glm::ivec3> open;
    for (const glm::ivec3 column : Box{region.min, {region.max.x, region.min.y + 1, region.max.z}}) {
        glm::ivec3 cell(column.x, std::max(region.max.y, world.rough_bounds().max.y), column.z);
        for (; cell.y >= region.min.y && !is_opaque(world, cell); --cell.y) {
            if (region.contains(cell)) open.push_back(cell);
        }
    }
    CellMap<int> levels = count_steps(world, open, region, open_sky_level - 1);
    for (auto& [cell, level] : levels) level = open_sky_level - level;
    return levels;
}

bool reference_sees_sun(const World& world, glm::ivec3 cell) {
    while (!is_opaque(world, cell)) {
        if (cell.y >= world.rough_bounds().max.y) return true;
        const glm::ivec3 drift = sun_drift(cell.y + 1) - sun_drift(cell.y);
        if (is_opaque(world, cell + along(1)) || is_opaque(world, cell + glm::ivec3(drift.x, 1, 0)))
            return false;
        cell += drift + along(1);
    }
    return false;
}

}  // namespace cinder
