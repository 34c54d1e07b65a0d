#include "engine/light/daylight.hpp"

#include <algorithm>
#include <cstring>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

using Rows = std::vector<std::uint64_t>;

constexpr int sky_reach = open_sky_level - 1;

// Plane n holds bit n of each cell's byte, in rows that start at the box's corner.
constexpr int sun_plane = 5;
constexpr int opaque_plane = 6;
using Planes = std::array<Rows, opaque_plane + 1>;

// The open cells that have nothing opaque above them.
Rows open_to_sky(const World& world, const Box& region, const Rows& opaque) {
    const int depth = region.size().z;
    Rows roof(depth);
    Box above = region;
    above.min.y = region.max.y;
    above.max.y = world_reach;
    world.gather(Layer::opaque, above, roof, 0);

    Rows open(opaque.size());
    for (int y = region.size().y - 1; y >= 0; --y) {
        for (int z = 0; z < depth; ++z) {
            roof[z] |= opaque[y * depth + z];
            open[y * depth + z] = ~roof[z];
        }
    }
    return open;
}

// Rows at the region's rim go wrong, by one more cell each step, which just fails to reach the box.
CINDER_VECTORISED bool spread_sky(const Rows& lit, const Rows& opaque, std::size_t depth, std::size_t margin,
                                  Rows& next) {
    std::uint64_t gained = 0;
    const std::size_t end = lit.size() - margin * depth;
    for (std::size_t i = margin * depth; i < end; ++i) {
        const std::uint64_t beside =
            (lit[i] << 1) | (lit[i] >> 1) | lit[i - 1] | lit[i + 1] | lit[i - depth] | lit[i + depth];
        next[i] = lit[i] | (beside & ~opaque[i]);
        gained |= next[i] ^ lit[i];
    }
    return gained != 0;
}

void find_sky(const World& world, const Box& cells, Planes& planes) {
    const Box region = cells.grown(sky_reach);
    const int depth = region.size().z;
    Rows opaque(static_cast<std::size_t>(region.size().y) * depth);
    world.gather(Layer::opaque, region, opaque, depth);

    Rows lit = open_to_sky(world, region, opaque);
    Rows lit_before(lit.size());
    const glm::ivec3 size = cells.size();
    for (int level = open_sky_level; level > 0; --level) {
        for (int plane = 0; plane < sun_plane; ++plane) {
            if (((level >> plane) & 1) == 0) continue;
            for (int y = 0; y < size.y; ++y) {
                const int first = (y + sky_reach) * depth + sky_reach;
                for (int z = 0; z < size.z; ++z)
                    planes[plane][y * size.z + z] |= (lit[first + z] & ~lit_before[first + z]) >> sky_reach;
            }
        }
        if (level == 1 || !spread_sky(lit, opaque, depth, open_sky_level - level + 1, lit_before)) break;
        std::swap(lit, lit_before);
    }
}

// Slides a window of rays down from the top of the world. Between two layers a ray goes up, then along x,
// then along z, always from face to face, so that it cannot slip between blocks that meet at an edge.
void find_sun(const World& world, const Box& cells, Rows& sunlit) {
    const glm::ivec3 size = cells.size();
    const glm::ivec3 rays_from = cells.min - sun_drift(cells.max.y - 1);
    const int depth = size.z + sun_drift(cells.max.y - 1).z - sun_drift(cells.min.y).z;
    Rows shaded(depth);
    Rows layer(depth + 1);
    for (int y = std::max(world.rough_bounds().max.y, cells.max.y) - 1; y >= cells.min.y; --y) {
        glm::ivec3 corner = rays_from + sun_drift(y - 1);
        corner.y = y;
        std::ranges::fill(layer, 0);
        world.gather(Layer::opaque, {corner, corner + glm::ivec3(64, 1, depth + 1)}, layer, 0);

        const glm::ivec3 step = sun_drift(y) - sun_drift(y - 1);
        for (int z = 0; z < depth; ++z) shaded[z] |= layer[z + step.z] >> step.x;
        if (y < cells.max.y) {
            const glm::ivec3 offset = cells.min - rays_from - sun_drift(y);
            for (int z = 0; z < size.z; ++z)
                sunlit[(y - cells.min.y) * size.z + z] = ~shaded[offset.z + z] >> offset.x;
        }
        for (int z = 0; z < depth; ++z) shaded[z] |= layer[z] | (layer[z] >> step.x);
    }
}

// Bit n of the index becomes the lowest bit of byte n.
constexpr auto bits_as_bytes = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::uint64_t bits = 0; bits < table.size(); ++bits) {
        for (int n = 0; n < 8; ++n) table[bits] |= ((bits >> n) & 1) << (8 * n);
    }
    return table;
}();

}  // namespace

Daylight::Daylight(const World& world, const Box& cells) : cells_(cells) {
    const std::size_t row_count = cells.volume() / cells.size().x;
    Planes planes;
    planes.fill(Rows(row_count));
    find_sky(world, cells, planes);
    find_sun(world, cells, planes[sun_plane]);
    world.gather(Layer::opaque, cells, planes[opaque_plane], cells.size().z);

    bytes_.resize(cells.volume() + sizeof(std::uint64_t));
    for (std::size_t row = 0; row < row_count; ++row) {
        for (int x = 0; x < cells.size().x; x += 8) {
            std::uint64_t eight_cells = 0;
            for (int plane = 0; plane <= opaque_plane; ++plane)
                eight_cells |= bits_as_bytes[(planes[plane][row] >> x) & 0xff] << plane;
            std::memcpy(&bytes_[row * cells.size().x + x], &eight_cells, sizeof eight_cells);
        }
    }
    bytes_.resize(cells.volume());
}

bool daylight_depends_on(const Box& cells, const Box& change) {
    Box sky_shaft = cells.grown(sky_reach);
    sky_shaft.max.y = world_reach;
    const auto rays_through = [](const Box& box) {
        Box rays{box.min - sun_drift(box.max.y), box.max - sun_drift(box.min.y - 1)};
        rays.min.y = 0;
        rays.max.y = 1;
        return rays;
    };
    return sky_shaft.overlaps(change) ||
           (change.max.y > cells.min.y && rays_through(cells).overlaps(rays_through(change)));
}

}  // namespace cinder
