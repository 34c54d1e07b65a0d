// A client that plays footage in place of a connection: at any speed, from any moment, through any camera.
#pragma once

#include "game/client/client.hpp"
#include "game/viewer/footage.hpp"

namespace cinder {

enum class Vantage : std::uint8_t { eyes, chase, free, path };
inline const std::vector<std::string> vantage_names = {"eyes", "chase", "free", "path"};

class Viewer : public Client {
public:
    Viewer(std::unique_ptr<Footage> footage, std::string name, const SharedKinds& kinds);
    // It starts to play at once.
    static Result<std::unique_ptr<Viewer>> open(const Path& replay, const SharedKinds& kinds);

    void update(Time now) override;
    void wait(Duration at_most) override;
    using Client::request;
    Pending request(const Statement& statement, ByteView attachment) override;
    [[nodiscard]] bool is_playing() const override { return !ending_; }
    [[nodiscard]] const PlayerState& self() const override { return self_; }
    [[nodiscard]] glm::dvec3 eye() const override { return eye_; }
    [[nodiscard]] double shown_tick() const override { return position_; }
    [[nodiscard]] double pace() const override { return is_paused_ ? 0 : speed; }
    [[nodiscard]] std::uint64_t shown_version() const override {
        return replica_.edit_count + (std::uint64_t{1} << 32) * cuts_;
    }

    double speed = 1;
    bool loops = false;
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    // At the end, playing starts again from the start.
    virtual void set_paused(bool paused);
    // Both count ticks from the start, and stay within the footage. Only a seek is a cut.
    virtual void seek(double ticks);
    void play_on(double ticks);
    [[nodiscard]] double elapsed_ticks() const { return position_ - footage_->first_tick(); }
    [[nodiscard]] Tick length_ticks() const { return footage_->last_tick() - footage_->first_tick(); }
    [[nodiscard]] const Footage& footage() const { return *footage_; }
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] Vantage vantage() const { return vantage_; }
    Result<> set_vantage(Vantage vantage);
    [[nodiscard]] PlayerId followed() const { return followed_; }
    virtual void follow(PlayerId player);
    // By the order of the roster.
    void follow_next(int direction);
    void place_camera(glm::dvec3 eye, std::optional<glm::dvec2> look_degrees);
    // `seconds` are real ones, for the free camera. update() calls it.
    void aim_camera(double seconds);
    // Whether the controls steer a character, and not the camera.
    [[nodiscard]] virtual bool is_acting() const { return false; }

protected:
    // Starts again from a still, even if the way ahead is short.
    void cut_to(double position);
    [[nodiscard]] Tick tick() const { return tick_; }

    std::string name_;

private:
    void play_to(double position);
    void advance(Tick awaited);
    void take_news(const ReplayNews& news, Tick awaited);
    void fly_freely(double seconds);
    void chase(const Pose& pose);

    std::unique_ptr<Footage> footage_;
    Tick tick_ = 0;        // The newest that the replica holds.
    double position_ = 0;  // Less than a tick before that.
    bool is_paused_ = false;
    std::optional<Time> updated_at_;

    Vantage vantage_ = Vantage::chase;
    PlayerId followed_ = 0;
    PlayerState self_;
    glm::dvec3 eye_{0};
    glm::dvec3 flight_velocity_{0};
    // Of the followed player, eased. Empty after a cut.
    struct Trail {
        double eye_height = 0;
        double yaw_degrees = 0;
        double position = 0;
    };
    std::optional<Trail> trail_;
};

}  // namespace cinder
