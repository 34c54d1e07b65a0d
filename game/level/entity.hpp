// What a level holds besides blocks: spawns, pickups, flags, pads, teleporters, movers and sky colours.
#pragma once

#include <map>

#include "engine/voxel/block_diff.hpp"

namespace cinder {

enum class EntityKind : std::uint8_t {
    health,
    armour,
    ammo,
    scatter,
    rail,
    rocket,
    red_flag,
    blue_flag,
    spawn,
    pad,
    teleporter,
    door,
    platform,
    sky_colour
};
constexpr EntityKind last_of(EntityKind /*any*/) {
    return EntityKind::sky_colour;
}
inline const std::vector<std::string> entity_names = {
    "health",    "armour", "ammo", "scatter",    "rail", "rocket",   "red_flag",
    "blue_flag", "spawn",  "pad",  "teleporter", "door", "platform", "sky_colour"};

constexpr std::size_t most_spawns = 256;
constexpr std::size_t most_items = 256;
constexpr std::size_t most_portals = 256;
constexpr std::size_t most_movers = 64;
constexpr std::size_t most_sky_colours = 64;
constexpr int longest_mover_side = chunk_side;
constexpr int most_blocks_in_mover = 1024;
constexpr std::size_t most_boxes_in_mover = 32;
constexpr int longest_throw = 128;

struct Entity {
    EntityKind kind = EntityKind::spawn;
    glm::ivec3 cell{0};    // That the feet are in, or a mover's lowest corner at rest.
    int yaw_degrees = 0;   // That a player faces on spawning, or on leaving a teleporter.
    glm::ivec3 offset{0};  // To a pad's landing, a teleporter's exit or a mover's other end.
    int speed = 0;         // A mover's, in blocks a second.
    int wait_seconds = 0;  // At each end.
    BlockDiff blocks;      // A mover's, counted from `cell`.
    glm::ivec3 colour{0};  // That it gives a nebula: red, green and blue up to 255.

    bool operator==(const Entity&) const = default;

    [[nodiscard]] const std::string& name() const { return entity_names[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool is_item() const { return kind < EntityKind::spawn; }
    [[nodiscard]] bool is_flag() const {
        return kind == EntityKind::red_flag || kind == EntityKind::blue_flag;
    }
    [[nodiscard]] bool is_portal() const { return kind == EntityKind::pad || kind == EntityKind::teleporter; }
    [[nodiscard]] bool is_mover() const { return kind == EntityKind::door || kind == EntityKind::platform; }
    [[nodiscard]] bool needs_ground() const { return kind < EntityKind::door; }
    [[nodiscard]] glm::ivec3 target() const { return cell + offset; }
    // One cell, unless it is a mover.
    [[nodiscard]] Box cells() const;
};

// Counted from 1.
using EntityId = std::uint32_t;
using Entities = std::map<EntityId, Entity>;

inline EntityId next_id(const Entities& entities) {
    return entities.empty() ? 1 : entities.rbegin()->first + 1;
}

inline void add_entity(Entities& entities, Entity entity) {
    entities.emplace(next_id(entities), std::move(entity));
}

// A number that builders can set, by command and in the panel alike.
struct EntityProperty {
    const char* name;
    const char* label;
    int* value;
    int least;
    int most;
};
// Those that mean something for its kind.
std::vector<EntityProperty> properties_of(Entity& entity);

// As few boxes as are quickly found that fill just a mover's blocks, counted from its corner.
std::vector<Box> boxes_of(const BlockDiff& blocks);

// Both name the limit that is passed, if any.
Result<> check_entity(Entity entity);
Result<> check_entity_counts(const Entities& entities);

Bytes encode_entities(const Entities& entities, const BlockKinds& kinds);
Result<Entities> decode_entities(ByteView bytes, const BlockKinds& kinds);

}  // namespace cinder
