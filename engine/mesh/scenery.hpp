// Keeps the chunks near the camera meshed and lit, on workers and nearest first, and tells a renderer
// what to upload. It knows nothing of OpenGL.
#pragma once

#include <list>

#include "engine/core/time.hpp"
#include "engine/core/workers.hpp"
#include "engine/light/moving_lights.hpp"
#include "engine/mesh/chunk_look.hpp"

namespace cinder {

struct SurfaceUpdate {
    glm::ivec3 chunk{0};
    std::shared_ptr<const ChunkMesh> mesh;  // Null if the chunk is no longer shown.
    std::shared_ptr<const Tile> light;
};

struct Viewpoint {
    glm::vec3 position{0};
    float distance = 0;
};

class Scenery {
public:
    // An edited copy of the last world costs only what the edit touches.
    // Gives the number of chunks that changed.
    std::size_t set_world(const World& world);
    void set_ambience(const Ambience& ambience);
    [[nodiscard]] const Ambience& ambience() const { return ambience_; }
    // Forgets every chunk, so that nothing of one level lingers in the next.
    void clear();

    // Once a frame. Waits at most `patience` for the workers. Apply the result in order.
    std::vector<SurfaceUpdate> update(const Viewpoint& viewpoint, std::span<const Lamp> moving_lamps,
                                      Duration patience);

    // Whether everything within `distance` of the last viewpoint is up to date.
    [[nodiscard]] bool is_settled(float distance) const;

    // For things that are not blocks: the light after gamma, and in alpha how much of the sun it sees.
    glm::vec4 light_at(glm::vec3 point);
    // From 0 to 1; 1 where it is not known yet.
    float sky_at(glm::ivec3 cell);

private:
    struct Entry {
        ChunkLook look;
        bool stale_mesh = true;
        bool stale_light = true;
        bool stale_ambience = false;
        bool at_work = false;
        bool needs_upload = false;
        bool shows_old_blocks = false;
        bool gave_up_sums = false;

        [[nodiscard]] bool is_stale() const { return stale_mesh || stale_light || stale_ambience; }
    };

    [[nodiscard]] float distance_to(glm::ivec3 chunk) const;
    Entry& entry_for(glm::ivec3 chunk);
    void follow_viewpoint();
    void start_work();
    void collect_work();
    void show_edits_early();
    void limit_light_memory();
    std::vector<SurfaceUpdate> take_updates();
    [[nodiscard]] std::shared_ptr<const Tile> with_moving_lights(const ChunkLook& look) const;
    std::optional<glm::vec4> cell_light(glm::ivec3 cell, std::span<const LampSums* const> moving);

    SharedWorld world_;
    std::vector<Box> world_changes_;  // Since the last update.
    Ambience ambience_;
    Viewpoint viewpoint_;
    ChunkMap<Entry> entries_;
    std::vector<glm::ivec3> dropped_;
    MovingLights moving_lights_;
    Workers workers_;
    std::list<std::future<std::vector<ChunkLook>>> jobs_;
};

}  // namespace cinder
