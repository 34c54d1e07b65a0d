#include "game/ui/builder.hpp"

#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr double building_reach = 96;
constexpr double first_block_distance = 5;

Statement set_block(const World& world, glm::ivec3 cell, Block block) {
    return {"edit.set",
            {std::to_string(cell.x), std::to_string(cell.y), std::to_string(cell.z),
             world.kinds()[block].name, to_text(block.tint())}};
}

}  // namespace

std::optional<RayHit> Builder::aim(const Client& client) {
    const World& world = client.replica().world;
    const glm::dvec3 direction = Look::from_degrees(client.controls().look_degrees()).direction();
    if (world.rough_bounds().empty())
        return RayHit{.block = cell_at(client.eye() + direction * first_block_distance)};
    return sweep_ray(world, client.eye(), direction * building_reach);
}

std::optional<Statement> Builder::place(const Client& client) const {
    const auto hit = aim(client);
    if (!hit) return std::nullopt;
    const glm::ivec3 cell = hit->block + hit->normal;
    if (cells_touched(player_box_mm(client.self().body.position_mm)).contains(cell)) return std::nullopt;
    return set_block(client.replica().world, cell, hotbar_.held());
}

std::optional<Statement> Builder::remove(const Client& client) {
    const auto hit = aim(client);
    if (!hit) return std::nullopt;
    return set_block(client.replica().world, hit->block, Block());
}

void Builder::pick(const Client& client) {
    const auto hit = aim(client);
    const Block block = hit ? client.replica().world.at(hit->block) : Block();
    if (!block.is_air()) hotbar_.pick(block);
}

}  // namespace cinder
