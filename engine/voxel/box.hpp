// A box of whole numbers, from min up to but not including max. Iterating gives each point, x fastest.
#pragma once

#include <cstdint>
#include <tuple>

#include <glm/glm.hpp>

namespace cinder {

struct Box {
    glm::ivec3 min{0};
    glm::ivec3 max{0};

    static Box around(glm::ivec3 point, int reach = 0) { return {point - reach, point + reach + 1}; }
    static Box between(glm::ivec3 a, glm::ivec3 b) { return {glm::min(a, b), glm::max(a, b) + 1}; }

    bool operator==(const Box&) const = default;
    static auto fields(auto& self) { return std::tie(self.min, self.max); }

    [[nodiscard]] glm::ivec3 size() const { return max - min; }
    [[nodiscard]] bool empty() const { return max.x <= min.x || max.y <= min.y || max.z <= min.z; }
    [[nodiscard]] std::int64_t volume() const {
        return empty() ? 0 : std::int64_t{size().x} * size().y * size().z;
    }
    [[nodiscard]] bool contains(glm::ivec3 p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y && p.z >= min.z && p.z < max.z;
    }
    // A point's place in the order of iteration.
    [[nodiscard]] int index_of(glm::ivec3 p) const {
        return ((p.y - min.y) * size().z + p.z - min.z) * size().x + p.x - min.x;
    }
    [[nodiscard]] Box grown(int by) const { return {min - by, max + by}; }
    [[nodiscard]] Box moved(glm::ivec3 by) const { return {min + by, max + by}; }
    [[nodiscard]] Box overlap(const Box& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }
    [[nodiscard]] bool overlaps(const Box& other) const { return !overlap(other).empty(); }
    [[nodiscard]] bool holds(const Box& other) const { return overlap(other) == other; }
    [[nodiscard]] Box joined(const Box& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }

    struct Iterator {
        const Box* box;
        glm::ivec3 point;

        glm::ivec3 operator*() const { return point; }
        bool operator!=(int end_y) const { return point.y != end_y; }
        void operator++() {
            if (++point.x < box->max.x) return;
            point.x = box->min.x;
            if (++point.z < box->max.z) return;
            point.z = box->min.z;
            ++point.y;
        }
    };
    [[nodiscard]] Iterator begin() const { return {this, min}; }
    [[nodiscard]] int end() const { return empty() ? min.y : max.y; }
};

inline glm::ivec3 along(int axis, int distance = 1) {
    return {axis == 0 ? distance : 0, axis == 1 ? distance : 0, axis == 2 ? distance : 0};
}

inline glm::ivec3 cell_at(glm::dvec3 point) {
    return glm::floor(point);
}

// The axis on which it is longest.
inline int main_axis(glm::dvec3 vector) {
    const glm::dvec3 size = glm::abs(vector);
    return size.x >= size.y && size.x >= size.z ? 0 : size.y > size.z ? 1 : 2;
}

}  // namespace cinder
