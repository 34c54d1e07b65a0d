// Turns a client's state and events into the picture of the world.
#pragma once

#include "engine/render/render_target.hpp"
#include "engine/render/world_renderer.hpp"
#include "game/builder/builder.hpp"
#include "game/client/client.hpp"
#include "game/client/preferences.hpp"
#include "game/view/cast.hpp"
#include "game/view/effects.hpp"
#include "game/view/figures.hpp"
#include "game/view/machinery.hpp"
#include "game/view/sparks.hpp"

namespace cinder {

class GameView {
public:
    static Result<std::unique_ptr<GameView>> load(const Path& assets, const Preferences& preferences,
                                                  const std::shared_ptr<const BlockTextures>& textures);

    // For when the client is a different one from the last.
    void forget_level() { shown_world_ = 0; }
    void handle(const ClientEvent& event, const Client& client);
    [[nodiscard]] Camera camera_for(const Client& client, glm::ivec2 pixels) const;
    void update(const Client& client, const Camera& camera, double seconds);
    // Before the scene is begun. `materials` are by kind. Gives what the target must do afterwards.
    Finish prepare(const Client& client, const Camera& camera, Quality quality,
                   std::vector<Material> materials);
    void draw(const Client& client, const Camera& camera, const Builder* builder);

    [[nodiscard]] DrawCounts counts() const { return world_renderer_.counts(); }
    [[nodiscard]] std::size_t particles() const { return effects_.sparks().all().size(); }
    [[nodiscard]] std::size_t figures() const { return cast_.figures_drawn(); }
    [[nodiscard]] const std::bitset<most_players>& revealed() const { return cast_.revealed(); }
    // False while a new level's nearby chunks are being made ready.
    [[nodiscard]] bool is_presentable() const { return presentable_; }
    // No light or mesh within view is still to come.
    [[nodiscard]] bool is_settled(const Camera& camera) const {
        return scenery_.is_settled(camera.distance());
    }

private:
    GameView(const Preferences& preferences, WorldRenderer world, SkyRenderer sky, ShapeRenderer shapes,
             LooseBlocks loose_blocks, std::shared_ptr<const BlockTextures> textures);

    Duration follow_world(const Client& client);
    [[nodiscard]] std::vector<Lamp> moving_lamps(const Client& client, const Camera& camera) const;

    void draw_solids(const Client& client, Shapes& glows);
    void draw_shadows(const Client& client, const Camera& camera);
    void draw_weapon(const Client& client, const Camera& camera);
    void add_items(Shapes& solids, Shapes& glows, const Client& client);
    glm::vec3 light_at(glm::dvec3 point);

    const Preferences& preferences_;
    WorldRenderer world_renderer_;
    SkyRenderer sky_renderer_;
    ShapeRenderer shape_renderer_;
    LooseBlocks loose_blocks_;
    std::shared_ptr<const BlockTextures> textures_;
    Scenery scenery_;
    Effects effects_;
    Cast cast_;
    Machinery machinery_;
    Atmosphere atmosphere_;
    WorldStyle style_;
    std::vector<Lamp> moving_lamps_;

    WorldNumber shown_world_ = 0;
    std::uint64_t shown_edits_ = 0;
    Time shown_time_;
    int shown_cuts_ = 0;
    bool presentable_ = false;
    double seconds_in_level_ = 0;
};

}  // namespace cinder
