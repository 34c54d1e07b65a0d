#include "game/sim/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cinder {
namespace {

constexpr int full_turn = 65'536;
constexpr int quarter_turn = full_turn / 4;

double sine(int angle) {
    const int wrapped = static_cast<std::int16_t>(angle);
    const int folded =
        std::abs(wrapped) <= quarter_turn ? wrapped : (wrapped > 0 ? 2 : -2) * quarter_turn - wrapped;
    const double x = folded * (2 * std::numbers::pi / full_turn);
    double taylor_tail = 1;
    for (int n = 16; n >= 2; n -= 2) taylor_tail = 1 - taylor_tail * x * x / (n * (n + 1));
    return x * taylor_tail;
}

double cosine(int angle) {
    return sine(angle + quarter_turn);
}

// Like atan2, in degrees.
double angle_of(double across, double along) {
    const double small = std::min(std::abs(across), std::abs(along));
    const double ratio = small == 0 ? 0 : small / std::max(std::abs(across), std::abs(along));
    // Halving the angle makes four terms of the series enough.
    const double half = ratio / (1 + std::sqrt(1 + ratio * ratio));
    const double square = half * half;
    double degrees =
        half * (1 - square * (1.0 / 3 - square * (1.0 / 5 - square / 8))) * (360 / std::numbers::pi);
    if (std::abs(across) > std::abs(along)) degrees = 90 - degrees;
    if (along < 0) degrees = 180 - degrees;
    return across < 0 ? -degrees : degrees;
}

}  // namespace

Look Look::from_degrees(glm::dvec2 yaw_pitch) {
    const auto units = [](double degrees) { return std::lround(degrees * full_turn / 360); };
    return {static_cast<std::uint16_t>(units(std::fmod(yaw_pitch.x, 360))),
            static_cast<std::int16_t>(units(std::clamp(yaw_pitch.y, -90.0, 90.0)))};
}

Look Look::toward(glm::dvec3 direction) {
    return from_degrees({angle_of(direction.x, -direction.z),
                         angle_of(direction.y, glm::length(glm::dvec2(direction.x, direction.z)))});
}

glm::dvec2 Look::degrees() const {
    return glm::dvec2(yaw, pitch) * (360.0 / full_turn);
}

glm::dvec3 Look::direction() const {
    return level_forward() * cosine(pitch) + glm::dvec3(0, sine(pitch), 0);
}

glm::dvec3 Look::level_forward() const {
    return {sine(yaw), 0, -cosine(yaw)};
}

glm::dvec3 Look::right() const {
    return {cosine(yaw), 0, sine(yaw)};
}

Result<> check_pitch(double degrees) {
    if (std::abs(degrees) <= 90) return {};
    return fail("PITCH must be from -90 to 90");
}

}  // namespace cinder
