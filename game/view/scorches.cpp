#include "game/view/scorches.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_marks = 40;
constexpr std::size_t most_large_marks = 5;
constexpr double mark_seconds = 10;
constexpr double ember_seconds = 0.7;

}  // namespace

void Scorches::add(glm::dvec3 centre, double radius) {
    // Each takes the place of older ones under it, which would only be drawn over.
    std::erase_if(marks_, [&](const Mark& older) {
        return glm::distance(older.centre, centre) < radius / 2 && older.radius <= radius;
    });
    const auto is_large = [](const Mark& mark) { return mark.radius > 1; };
    marks_.push_back({centre, radius});
    if (std::cmp_greater(std::ranges::count_if(marks_, is_large), most_large_marks))
        marks_.erase(std::ranges::find_if(marks_, is_large));
    if (marks_.size() > most_marks) marks_.pop_front();
}

void Scorches::advance(double seconds) {
    for (Mark& mark : marks_) mark.age += seconds;
    std::erase_if(marks_, [](const Mark& mark) { return mark.age > mark_seconds; });
}

void Scorches::add_stains(Shapes& glows, const World& world) const {
    for (const auto& [centre, radius, age] : marks_) {
        const Box cells = Box::between(cell_at(centre - radius), cell_at(centre + radius));
        if (!glows.camera().may_see(cells)) continue;
        const auto soot = static_cast<float>(1.5 * std::min(2 * (1 - age / mark_seconds), 1.0));
        const glm::vec3 ember =
            glm::vec3(1.4f, 0.4f, 0.08f) * static_cast<float>(std::max(1 - age / ember_seconds, 0.0));
        for (const glm::ivec3 cell : cells) {
            for (int face = 0; face < face_count && world.kinds()[world.at(cell)].opaque; ++face) {
                const glm::ivec3 normal = normal_of(face);
                const glm::dvec3 corner = cell + glm::max(normal, 0);
                const double height = glm::dot(centre - corner, glm::dvec3(normal));
                if (height < -0.01 || height >= radius || world.is_solid(cell + normal) ||
                    glm::dot(glows.camera().relative(corner), glm::vec3(normal)) >= 0)
                    continue;
                glows.add_stain(cell, face, centre, std::sqrt(radius * radius - height * height),
                                {ember, soot});
            }
        }
    }
}

}  // namespace cinder
