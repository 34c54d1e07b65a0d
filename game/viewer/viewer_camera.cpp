// The part of the viewer that says where the picture is taken from.
#include "game/sim/movement.hpp"
#include "game/viewer/viewer.hpp"

namespace cinder {
namespace {

double eased(double rate, double seconds) {
    return 1 - std::exp(-rate * seconds);
}

}  // namespace

Result<> Viewer::set_vantage(Vantage vantage) {
    if (vantage == Vantage::path && footage_->camera.keys.empty())
        return fail("there are no camera keys here; director.key sets them in a scene");
    if (std::exchange(vantage_, vantage) != vantage) trail_.reset();
    aim_camera(0);
    return {};
}

void Viewer::follow(PlayerId player) {
    followed_ = player;
    trail_.reset();
    aim_camera(0);
}

void Viewer::follow_next(int direction) {
    const std::vector<RosterEntry>& players = replica_.roster.players;
    if (players.empty()) return;
    const auto index = std::ranges::find(players, followed_, &RosterEntry::player) - players.begin();
    follow(players[(index + std::ssize(players) + direction) % std::ssize(players)].player);
}

void Viewer::place_camera(glm::dvec3 eye, std::optional<glm::dvec2> look_degrees) {
    vantage_ = Vantage::free;
    eye_ = eye;
    flight_velocity_ = glm::dvec3(0);
    if (look_degrees) controls_.look(*look_degrees);
    aim_camera(0);
}

void Viewer::aim_camera(double seconds) {
    const PlayerStates players = replica_.players();
    if (!players.contains(followed_) && !players.empty()) followed_ = players.begin()->first;
    if (vantage_ == Vantage::path && footage_->camera.keys.empty()) vantage_ = Vantage::free;
    id_ = onlooker;
    self_ = {.flying = true, .spectating = true};
    if (vantage_ == Vantage::path) {
        const auto [eye, look_degrees] = footage_->camera.at(position_);
        eye_ = eye;
        controls_.look(look_degrees);
    } else if (vantage_ == Vantage::free || players.empty()) {
        fly_freely(seconds);
    } else {
        chase(replica_.machines.carried(replica_.histories[followed_].pose_at(position_), position_));
    }
    if (id_ == onlooker) self_.body.position_mm = to_mm(eye_) - along(1, eye_height_mm);
}

void Viewer::fly_freely(double seconds) {
    const Look look = Look::from_degrees(controls_.look_degrees());
    const auto axis = [&](Button more, Button less) {
        return 1.0 * controls_.holds(more) - controls_.holds(less);
    };
    const glm::dvec3 wish = look.direction() * axis(Button::forward, Button::back) +
                            look.right() * axis(Button::right, Button::left) +
                            glm::dvec3(0, axis(Button::jump, Button::descend), 0);
    flight_velocity_ =
        glm::mix(flight_velocity_, wish * (controls_.holds(Button::sprint) ? 30.0 : 9.0), eased(10, seconds));
    const double farthest = static_cast<double>(farthest_mm) / mm_per_block;
    eye_ = glm::clamp(eye_ + flight_velocity_ * seconds, -farthest, farthest);
}

// From the followed player's eyes, or from behind them.
void Viewer::chase(const Pose& pose) {
    const glm::dvec3 eyes = pose.feet + pose.state.body.eye() - pose.state.body.feet();
    if (!trail_ || std::abs(trail_->eye_height - eyes.y) > 3) {
        trail_ = {eyes.y, pose.look_degrees.x, position_};
        if (!is_acting()) controls_.look({pose.look_degrees.x, -12});
    }
    const double game_seconds =
        std::abs(position_ - std::exchange(trail_->position, position_)) / ticks_per_second;
    // A step up and a crouch take one tick, which would jolt the picture.
    trail_->eye_height +=
        (eyes.y - trail_->eye_height) * (pose.state.body.on_ground ? eased(18, game_seconds) : 1);
    eye_ = {eyes.x, trail_->eye_height, eyes.z};
    if (vantage_ == Vantage::eyes) {
        id_ = followed_;
        self_ = pose.state;
        self_.body.velocity_mm_s = to_mm(pose.velocity);
        if (!is_acting()) controls_.look(pose.look_degrees);
        return;
    }
    // The mouse swings the camera round on top of this.
    const double turn =
        std::remainder(pose.look_degrees.x - trail_->yaw_degrees, 360) * eased(4, game_seconds);
    trail_->yaw_degrees += turn;
    controls_.look(controls_.look_degrees() + glm::dvec2(turn, 0));
    const Look look = Look::from_degrees(controls_.look_degrees());
    const glm::dvec3 arm = look.direction() * -3.6 + look.right() * 0.6 + glm::dvec3(0, 0.3, 0);
    const std::vector<Box> movers_mm = replica_.machines.boxes_mm(position_);
    const auto wall = sweep_ray({replica_.world, movers_mm}, eye_, arm);
    eye_ += wall ? arm * (std::max(wall->distance - 0.35, 0.0) / glm::length(arm)) : arm;
}

}  // namespace cinder
