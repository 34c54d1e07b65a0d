// A scene run through the simulation. The same scene always gives the same performance.
#pragma once

#include "game/client/controls.hpp"
#include "game/sim/simulation.hpp"
#include "game/viewer/footage.hpp"
#include "game/viewer/scene.hpp"

namespace cinder {

class Performance final : public Footage {
public:
    explicit Performance(Scene staged) : scene(std::move(staged)) {}

    // After changing it, rewind.
    Scene scene;

    // While there is one, this character's part is written from the controls.
    struct Take {
        PlayerId actor = 0;
        Controls* controls = nullptr;
    };
    std::optional<Take> take;
    Tick farthest_seek = 0;

    [[nodiscard]] Tick first_tick() const override { return scene_start; }
    // With some time to spare, in which to go on.
    [[nodiscard]] Tick last_tick() const override;
    Tick rewind(Replica& replica, Tick tick) override;
    std::span<const DatedNews> advance_to(Tick tick) override;
    Result<PlayerStates> players_at(Tick /*tick*/) override { return simulation_->players(); }

    // Bots play these parts from the present tick on. Rewind afterwards.
    void improvise(std::span<const PlayerId> actors, Tick ticks);
    // Performs all of it. Rewind afterwards.
    void find_kills();
    [[nodiscard]] std::string state_hash() const { return simulation_->state_hash(); }

private:
    void begin();
    void act(PlayerId id);
    // For the coming tick. A take drops all that came after it in the part.
    void write_deed(PlayerId id, const Deed& deed);
    void end_tick();

    Rules rules_;
    std::optional<Simulation> simulation_;
    std::vector<DatedNews> news_;
};

// Writes the whole scene as a replay.
Result<> export_scene(Scene scene, const Path& replay);

}  // namespace cinder
