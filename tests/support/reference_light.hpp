// The light model done the slow and obvious way, with a queue.
#pragma once

#include "engine/light/flood.hpp"

namespace cinder {

template <class T>
using CellMap = ChunkMap<T>;

// For each cell that the lamp lights, its distance by the model's rule.
CellMap<double> reference_distances(const World& world, const Lamp& lamp);
std::vector<Lamp> all_lamps(const World& world);
// The sum of every lamp, in each cell that any reaches.
CellMap<glm::dvec3> reference_lamp_sums(const World& world);
// 16 in the open, and one less for each step under cover. Holds the cells of `cells` that are above 0.
CellMap<int> reference_sky_levels(const World& world, const Box& cells);
bool reference_sees_sun(const World& world, glm::ivec3 cell);

}  // namespace cinder
