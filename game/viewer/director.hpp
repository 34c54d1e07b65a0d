// Stages a scene, one part at a time. Every change is saved at once, and can be undone.
#pragma once

#include <future>

#include "game/viewer/performance.hpp"
#include "game/viewer/viewer.hpp"

namespace cinder {

class Director final : public Viewer {
public:
    // It starts paused, at the first tick. `path` is written at the first change.
    static std::unique_ptr<Director> open(Scene scene, Path path);

    void update(Time now) override;
    // Each of these ends a take first.
    void set_paused(bool paused) override;
    void seek(double ticks) override;
    void follow(PlayerId player) override;
    [[nodiscard]] bool is_acting() const override { return performance_.take.has_value(); }

    [[nodiscard]] const Scene& scene() const { return performance_.scene; }
    [[nodiscard]] std::string state_hash() const { return performance_.state_hash(); }
    // It starts where the camera is, and is chosen. With no name, it gets one.
    Reply add_character(std::string name);

    // These are for the chosen character, which is the one that the camera follows.
    Reply remove_character();
    Reply move_start_to_camera();
    // From the present tick on. What came before in the part stays.
    Reply start_take();
    Reply stop_take();
    Reply improvise(Tick ticks, bool everybody);

    // At the present tick, with the present view.
    Reply set_key();
    Reply remove_nearest_key();
    Reply undo();
    Reply save_as(const Path& path);
    [[nodiscard]] const Path& path() const { return path_; }

private:
    Director(std::unique_ptr<Performance> performance, Performance& staged, Path path);

    [[nodiscard]] Result<> check_chosen() const;
    [[nodiscard]] std::pair<glm::ivec3, Look> stand_at_camera() const;
    std::shared_future<Result<>> save();
    Scene& begin_change();
    // Saves, and performs the scene afresh up to the present tick.
    Reply end_change(const std::string& news);

    Performance& performance_;
    Path path_;
    bool owns_path_;
    std::shared_future<Result<>> saving_;
    Time next_save_;  // During a take.
    std::deque<Scene> earlier_;
    Vantage vantage_before_take_ = Vantage::free;
};

}  // namespace cinder
