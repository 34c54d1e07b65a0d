#include "game/view/sparks.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "engine/voxel/swept_ray.hpp"
#include "game/view/painter.hpp"

namespace cinder {
namespace {

// Bursts thin out as the air fills, so that a big fight costs little more than a small one.
constexpr std::size_t most_sparks = 400;
constexpr std::size_t most_streaks = 250;
constexpr std::size_t most_flashes = 16;
constexpr std::size_t most_chips = 48;
constexpr double chip_seconds = 1.4;

constexpr double clear_of_the_face = 0.02;
constexpr double flash_seconds = 0.22;

float share_left(const Spark& spark) {
    return static_cast<float>(spark.seconds_left / spark.lifetime);
}

void age(std::vector<Spark>& sparks, double seconds) {
    for (Spark& spark : sparks) spark.seconds_left -= seconds;
    std::erase_if(sparks, [](const Spark& spark) { return spark.seconds_left <= 0; });
}

void fall_and_bounce(Spark& spark, const World& world, const ParticleSettings& settings, double seconds) {
    spark.velocity.y -= settings.gravity * seconds;
    // Most stay in their cell, and need no sweep.
    const bool leaves_cell = cell_at(spark.position + spark.velocity * seconds) != cell_at(spark.position);
    const auto hit = leaves_cell ? sweep_ray(world, spark.position, spark.velocity * seconds) : std::nullopt;
    if (!hit) {
        spark.position += spark.velocity * seconds;
        return;
    }
    const glm::dvec3 normal = hit->normal;
    spark.position = hit->point + normal * clear_of_the_face;
    spark.velocity = glm::reflect(spark.velocity, normal) * settings.bounce;
}

}  // namespace

void Sparks::burst(glm::dvec3 point, glm::dvec3 normal, glm::dvec3 incoming, glm::vec3 colour, int count) {
    const glm::dvec3 start = point + normal * clear_of_the_face;
    std::normal_distribution<double> scatter(0, 2.4);
    std::uniform_real_distribution<double> share(0, 1);
    const double room = std::max(most_sparks * settings.amount - static_cast<double>(sparks_.size()), 0.0);
    const auto thinned = static_cast<std::size_t>(count * room / most_sparks);
    for (std::size_t i = 0; i < thinned; ++i) {
        glm::dvec3 velocity = glm::reflect(incoming, normal) * (5 * share(random_)) +
                              glm::dvec3{scatter(random_), scatter(random_) + 1, scatter(random_)};
        if (glm::dot(velocity, normal) < 0) velocity = glm::reflect(velocity, normal);
        const double lifetime = (0.4 + 0.8 * share(random_)) * settings.life;
        sparks_.push_back(
            {start, velocity, i % 3 == 0 ? colour : glm::vec3(1, 0.6f, 0.2f), lifetime, lifetime});
    }
    const glm::dvec3 place = point + normal * 0.25;
    std::erase_if(flashes_, [&](const Spark& older) { return glm::distance(older.position, place) < 0.3; });
    if (flashes_.size() == most_flashes) flashes_.erase(flashes_.begin());
    flashes_.push_back({place, glm::dvec3(0), colour, flash_seconds, flash_seconds});
}

void Sparks::chip(glm::dvec3 point, glm::dvec3 normal, glm::vec3 colour, int count, float size,
                  bool is_debris) {
    std::uniform_real_distribution<double> scatter(is_debris ? -4 : -1.5, is_debris ? 4 : 1.5);
    const auto most = static_cast<std::size_t>(most_chips * std::min(settings.amount, 2.0));
    const double lifetime = chip_seconds * settings.life;
    count = static_cast<int>(std::ceil(count * settings.amount));
    while (is_debris && !chips_.empty() && chips_.size() + count > most) chips_.erase(chips_.begin());
    for (int i = 0; i < count && chips_.size() < most; ++i) {
        const glm::dvec3 velocity =
            normal * 2.5 + glm::dvec3{scatter(random_), scatter(random_) + 1, scatter(random_)};
        chips_.push_back({point + normal * clear_of_the_face, velocity, colour, lifetime, lifetime, size});
    }
}

void Sparks::advance(const World& world, double seconds) {
    age(flashes_, seconds);
    for (std::vector<Spark>* flying : {&sparks_, &chips_}) {
        age(*flying, seconds);
        for (Spark& spark : *flying) fall_and_bounce(spark, world, settings, seconds);
    }
}

void Sparks::add_chips(Shapes& solids, const std::function<glm::vec3(glm::dvec3)>& light_at) const {
    constexpr float farthest_shown = 24;
    for (const Spark& chip : chips_) {
        const glm::vec3 place = solids.camera().relative(chip.position);
        if (glm::length(place) > farthest_shown) continue;
        const glm::vec3 lit = light_at(chip.position);
        // Turning with the distance covered, it comes to rest when it stops.
        const glm::mat4 turned =
            glm::translate(glm::mat4(1), place) *
            facing(glm::dvec2(chip.position.x + chip.position.y, chip.position.z) * 300.0);
        solids.add_box(glm::scale(turned, glm::vec3(chip.size * std::min(3 * share_left(chip), 1.0f))),
                       {blank_picture, chip.colour},
                       [&](glm::vec3, glm::vec3 normal) { return lit * (0.8f + 0.2f * normal.y); });
    }
}

void Sparks::add_glows(Shapes& glows, Shapes& specks) const {
    constexpr double streak_seconds = 0.03;
    // The newest are streaks, and in a crowd the rest are dots.
    const std::span streaks = std::span(sparks_).last(std::min(sparks_.size(), most_streaks));
    const float speck_pixels = std::max(1.0f, 0.003f / glows.camera().pixel_size());
    for (const Spark& spark : std::span(sparks_).first(sparks_.size() - streaks.size()))
        specks.add_speck(spark.position, speck_pixels, spark.colour * (2 * share_left(spark)));
    for (const Spark& spark : streaks) {
        // White hot at first, and never thinner than a couple of pixels.
        const float left = share_left(spark);
        const float radius = std::max(
            0.035f, 2 * glows.camera().pixel_size() * glm::length(glows.camera().relative(spark.position)));
        glows.add_glow(spark.position - spark.velocity * streak_seconds, spark.position, radius,
                       spark.colour * (3.5f * left));
    }
    for (const Spark& flash : flashes_)
        glows.add_glow(flash.position, flash.position, 0.6f,
                       flash.colour * 2.2f * share_left(flash) * share_left(flash));
}

void Sparks::add_lights(std::vector<Lamp>& lamps, int radius, float strength) const {
    for (const Spark& flash : flashes_)
        lamps.push_back(
            {cell_at(flash.position), radius, (flash.colour + 0.25f) * 2.5f * strength * share_left(flash)});
}

}  // namespace cinder
