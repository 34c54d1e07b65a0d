#include "game/ui/sound_marks.hpp"

#include <algorithm>

#include "engine/audio/acoustics.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr double shown_seconds = 1.1;
constexpr std::size_t most_sound_marks = 8;

// Clockwise from straight ahead, however far up or down the listener looks.
double bearing_of(glm::dvec3 point, const Listener& listener) {
    const glm::dvec3 right = listener.axes[0];
    const glm::dvec3 way = point - listener.position;
    return std::atan2(glm::dot(way, right), glm::dot(way, glm::dvec3(right.z, 0, -right.x)));
}

}  // namespace

void SoundMarks::update(std::span<const Cue> cues, const Recipes& recipes, const Listener& listener,
                        const Solids& solids, double seconds) {
    listener_ = listener;
    for (Mark& mark : marks_) mark.age_seconds += seconds;
    std::erase_if(marks_, [](const Mark& mark) { return mark.age_seconds > shown_seconds; });
    for (const Cue& cue : cues) {
        const auto recipe = recipes.find(cue.sound);
        if (!cue.position || recipe == recipes.end() || recipe->second.caption.empty()) continue;
        double strength =
            cue.gain * carried_share(recipe->second, glm::distance(*cue.position, listener.position));
        if (strength > 0)
            strength *= through_walls(muffling_between(solids, listener.position, *cue.position));
        if (strength < 0.05) continue;
        // One mark for each direction, or their words would overlap.
        const auto near = std::ranges::find_if(marks_, [&](const Mark& mark) {
            return std::cos(bearing_of(mark.position, listener) - bearing_of(*cue.position, listener)) > 0.94;
        });
        const Mark mark{recipe->second.caption, *cue.position, strength};
        if (near == marks_.end() && marks_.size() < most_sound_marks)
            marks_.push_back(mark);
        else if (near != marks_.end() && (near->age_seconds > 0.25 || near->strength < strength))
            *near = mark;
    }
}

void SoundMarks::draw(Canvas& canvas) const {
    for (const auto& [caption, position, strength, age_seconds] : marks_) {
        const double bearing = bearing_of(position, listener_);
        const auto point = [&](double turn, float radius) {
            return canvas.size() / 2.0f +
                   glm::vec2(std::sin(bearing + turn), -std::cos(bearing + turn)) * radius;
        };
        const Colour colour = faded(theme::text, 2.5 * (shown_seconds - age_seconds));
        const double width = 0.04 + 0.12 * strength;
        for (const double side : {-1, 1}) {
            canvas.line(point(side * width, 150), point(0, 160), 7, faded(theme::panel, colour.a));
            canvas.line(point(side * width, 150), point(0, 160), 3, colour);
        }
        const double rise = position.y - listener_.position.y;
        theme::draw_label(canvas, point(0, 196),
                          caption + (rise > 2    ? " ↑"
                                     : rise < -3 ? " ↓"
                                                 : ""),
                          12, colour);
    }
}

}  // namespace cinder
