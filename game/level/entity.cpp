#include "game/level/entity.hpp"

#include <algorithm>

#include "engine/voxel/diff_builder.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

struct EntityRecord {
    EntityId id = 0;
    Entity entity;
    Bytes blocks;

    static auto fields(auto& self) {
        auto& entity = self.entity;
        return std::tie(self.id, entity.kind, entity.cell, entity.yaw_degrees, entity.offset, entity.speed,
                        entity.wait_seconds, self.blocks, entity.colour);
    }
};

Result<> check_mover(const Entity& mover) {
    const Box bounds = bounds_of(mover.blocks);
    if (bounds.empty() || bounds.min != glm::ivec3(0)) return fail("a {} needs blocks", mover.name());
    if (bounds.size()[main_axis(bounds.size())] > longest_mover_side ||
        cell_count(mover.blocks) > most_blocks_in_mover)
        return fail("that is past the limit for a {}: {} blocks, and {} a side", mover.name(),
                    most_blocks_in_mover, longest_mover_side);
    if (std::ranges::any_of(mover.blocks.front().runs, &Block::is_air, &Run::block))
        return fail("a {} cannot be made of air", mover.name());
    if (boxes_of(mover.blocks).size() > most_boxes_in_mover)
        return fail("that is past the limit for a {}: its shape must be made of at most {} boxes",
                    mover.name(), most_boxes_in_mover);
    return check_in_world(glm::max(mover.cell, mover.target()) + bounds.max - 1);
}

}  // namespace

Box Entity::cells() const {
    return is_mover() ? bounds_of(blocks).moved(cell) : Box::around(cell);
}

std::vector<EntityProperty> properties_of(Entity& entity) {
    std::vector<EntityProperty> properties = {{"x", "X", &entity.cell.x, -world_reach, world_reach - 1},
                                              {"y", "Y", &entity.cell.y, -world_reach, world_reach - 1},
                                              {"z", "Z", &entity.cell.z, -world_reach, world_reach - 1}};
    const int reach = entity.kind == EntityKind::teleporter ? 2 * world_reach : longest_throw;
    if (entity.is_portal() || entity.is_mover()) {
        properties.insert(properties.end(), {{"dx", "Goes X", &entity.offset.x, -reach, reach},
                                             {"dy", "Goes Y", &entity.offset.y, -reach, reach},
                                             {"dz", "Goes Z", &entity.offset.z, -reach, reach}});
    }
    if (entity.kind == EntityKind::spawn || entity.kind == EntityKind::teleporter)
        properties.push_back({"yaw", "Faces", &entity.yaw_degrees, 0, 359});
    if (entity.is_mover())
        properties.insert(properties.end(), {{"speed", "Speed", &entity.speed, 1, 20},
                                             {"wait", "Waits", &entity.wait_seconds, 1, 60}});
    if (entity.kind == EntityKind::sky_colour)
        properties.insert(properties.end(), {{"red", "Red", &entity.colour.r, 0, 255},
                                             {"green", "Green", &entity.colour.g, 0, 255},
                                             {"blue", "Blue", &entity.colour.b, 0, 255}});
    return properties;
}

std::vector<Box> boxes_of(const BlockDiff& blocks) {
    const Box bounds = bounds_of(blocks);
    std::vector<bool> left(bounds.volume());
    for_each_row(blocks, [&](const Row& row) {
        std::fill_n(left.begin() + bounds.index_of(row.start), row.length, true);
    });
    const auto is_left = [&](const Box& part) {
        for (const glm::ivec3 cell : part) {
            if (!bounds.contains(cell) || !left[bounds.index_of(cell)]) return false;
        }
        return true;
    };
    std::vector<Box> boxes;
    for (const glm::ivec3 corner : bounds) {
        Box box = Box::around(corner);
        if (!is_left(box)) continue;
        for (const int axis : {0, 2, 1}) {
            while (is_left({box.min, box.max + along(axis)})) ++box.max[axis];
        }
        for (const glm::ivec3 cell : box) left[bounds.index_of(cell)] = false;
        boxes.push_back(box);
    }
    return boxes;
}

Result<> check_entity(Entity entity) {
    CINDER_TRY(check_in_world(entity.cell));
    for (const EntityProperty& property : properties_of(entity)) {
        if (*property.value < property.least || *property.value > property.most)
            return fail("that is past the limit: a {}'s {} runs from {} to {}", entity.name(), property.name,
                        property.least, property.most);
    }
    CINDER_TRY(check_in_world(glm::dvec3(entity.cell) + glm::dvec3(entity.offset)));
    if (entity.is_mover()) return check_mover(entity);
    if (!entity.blocks.empty() || entity.yaw_degrees < 0 || entity.yaw_degrees >= 360)
        return fail("a {} is damaged", entity.name());
    return {};
}

Result<> check_entity_counts(const Entities& entities) {
    const auto check = [&](auto is_counted, std::size_t most, const char* what) -> Result<> {
        const std::size_t count = std::ranges::count_if(entities, is_counted, &Entities::value_type::second);
        if (count > most) return fail("that is past the limit of {} {}", most, what);
        return {};
    };
    CINDER_TRY(
        check([](const Entity& entity) { return entity.kind == EntityKind::spawn; }, most_spawns, "spawns"));
    CINDER_TRY(check([](const Entity& entity) { return entity.kind == EntityKind::sky_colour; },
                     most_sky_colours, "sky colours"));
    CINDER_TRY(check(&Entity::is_item, most_items, "pickups and flags"));
    CINDER_TRY(check(&Entity::is_portal, most_portals, "pads and teleporters"));
    return check(&Entity::is_mover, most_movers, "doors and platforms");
}

Bytes encode_entities(const Entities& entities, const BlockKinds& kinds) {
    std::vector<EntityRecord> records;
    for (const auto& [id, entity] : entities)
        records.push_back({id, entity, entity.is_mover() ? encode_diff(entity.blocks, kinds) : Bytes()});
    return encode(records);
}

Result<Entities> decode_entities(ByteView bytes, const BlockKinds& kinds) {
    constexpr std::size_t largest_bytes = std::size_t{1} << 20;
    constexpr EntityId highest_id = 500'000'000;
    auto records = bytes.size() <= largest_bytes ? decode<std::vector<EntityRecord>>(bytes) : std::nullopt;
    if (!records) return fail("its entities are damaged");
    Entities entities;
    for (auto& [id, entity, blocks] : *records) {
        if (id < next_id(entities) || id > highest_id) return fail("its entities are out of order");
        auto diff = blocks.empty() ? BlockDiff() : decode_diff(blocks, kinds);
        CINDER_TRY(diff);
        entity.blocks = std::move(*diff);
        entities.emplace(id, std::move(entity));
    }
    CINDER_TRY(check_entity_counts(entities));
    for (const auto& [id, entity] : entities) CINDER_TRY(check_entity(entity));
    return entities;
}

}  // namespace cinder
