#include "engine/light/nearest_lamps.hpp"

#include <algorithm>

namespace cinder {

std::vector<Lamp> nearest_lamps(const World& world, std::span<const Lamp> moving, glm::dvec3 point,
                                std::size_t count) {
    constexpr int reach = 40;
    constexpr std::size_t most_in_chunk = 128;
    constexpr double fading_distance = 2;
    std::vector<std::pair<double, Lamp>> ranked;
    const auto consider = [&](const Lamp& lamp) {
        ranked.emplace_back(glm::distance(glm::dvec3(lamp.cell) + 0.5, point) - 0.4 * lamp.radius, lamp);
    };
    std::ranges::for_each(moving, consider);
    for (const glm::ivec3 position : chunks_of(Box::around(cell_at(point), reach))) {
        const Chunk* chunk = world.chunk(position);
        const auto cells = chunk ? chunk->lamp_cells() : std::span<const std::uint16_t>();
        for (std::size_t i = 0; i < cells.size(); i += cells.size() / most_in_chunk + 1) {
            const Block block = chunk->at(cells[i]);
            const BlockKind& kind = world.kinds()[block];
            consider({position * chunk_side + local_cell(cells[i]), kind.lamp_radius,
                      block.tint().unit() * kind.lamp_strength});
        }
    }
    const auto kept = std::span(ranked).first(std::min(ranked.size(), count + 1));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(kept), {},
                              [](const auto& entry) { return entry.first; });
    const double first_left_out = kept.size() > count ? kept.back().first : reach;
    std::vector<Lamp> lamps;
    for (auto [rank, lamp] : kept.first(std::min(kept.size(), count))) {
        lamp.colour *= static_cast<float>(std::clamp((first_left_out - rank) / fading_distance, 0.0, 1.0));
        lamps.push_back(lamp);
    }
    return lamps;
}

}  // namespace cinder
