#include "game/level/world_queries.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/light/light_field.hpp"
#include "engine/voxel/swept_ray.hpp"

namespace cinder {
namespace {

using Json = nlohmann::ordered_json;

constexpr double longest_trace = 100'000;

Result<Json> query_block(const World& world, glm::ivec3 cell) {
    CINDER_TRY(check_in_world(cell));
    const Block block = world.at(cell);
    return Json{{"block", world.kinds()[block].name}, {"tint", to_text(block.tint())}};
}

Result<Json> query_light(const World& world, glm::ivec3 cell) {
    CINDER_TRY(check_in_world(cell));
    const LightField field = light_afresh(world, Box::around(cell));
    const glm::dvec3 lamp = glm::round(glm::dvec3(field.lamps.shown(cell)) * 1000.0) / 1000.0;
    return Json{{"lamp", {lamp.r, lamp.g, lamp.b}}, {"sky", field.daylight.sky(cell)}};
}

Result<Json> query_trace(const World& world, glm::dvec3 from, glm::dvec3 offset) {
    if (!(glm::length(from) <= longest_trace && glm::length(offset) <= longest_trace)) {
        return fail("a trace starts within {0} blocks of the origin and is at most {0} long", longest_trace);
    }
    const auto hit = sweep_ray(world, from, offset);
    if (!hit) return Json{{"hit", false}};
    const auto triple = [](glm::ivec3 v) { return Json{v.x, v.y, v.z}; };
    return Json{{"hit", true},
                {"block", triple(hit->block)},
                {"normal", triple(hit->normal)},
                {"distance", hit->distance}};
}

Result<Json> query_hash(const World& world) {
    return Json{{"hash", world.hash()}};
}

template <class... Parameter>
auto answered_by(Result<Json> (*query)(const World&, Parameter...),
                 const std::function<const World*()>& world) {
    return [query, world](Parameter... parameters) -> Reply {
        if (!world()) return fail("no level is open");
        return query(*world(), parameters...).map([](const Json& json) { return json.dump(); });
    };
}

}  // namespace

Result<> check_in_world(glm::dvec3 position) {
    for (int axis = 0; axis < 3; ++axis) {
        if (position[axis] >= -world_reach && position[axis] < world_reach) continue;
        return fail("{} is past the limit: coordinates run from {} to {}", "XYZ"[axis], -world_reach,
                    world_reach - 1);
    }
    return {};
}

void add_world_queries(Console& console, const std::function<const World*()>& world) {
    console.add_command("world.block", "X Y Z", "Prints a block's kind and tint.",
                        answered_by(query_block, world));
    console.add_command("world.light", "X Y Z", "Prints a cell's lamp light and sky light.",
                        answered_by(query_light, world));
    console.add_command("world.trace", "X Y Z DX DY DZ", "Prints the first block on a segment.",
                        answered_by(query_trace, world));
    console.add_command("world.hash", "", "Prints a hash of all blocks.", answered_by(query_hash, world));
}

void add_entity_query(Console& console, const std::function<const Entities*()>& entities) {
    console.add_command("world.entities", "", "Prints the level's entities, with their numbers.",
                        [entities]() -> Reply {
                            if (!entities()) return fail("no level is open");
                            Json list = Json::array();
                            for (auto [id, entity] : *entities()) {
                                list.push_back({{"number", id}, {"kind", entity.name()}});
                                for (const EntityProperty& property : properties_of(entity))
                                    list.back()[property.name] = *property.value;
                            }
                            return Json{{"entities", list}}.dump();
                        });
}

}  // namespace cinder
