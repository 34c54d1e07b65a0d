// The share of a lamp's colour that arrives in a cell, tabled in rows so that a flood's row needs no roots.
#pragma once

#include "engine/light/flood.hpp"

namespace cinder {

class Falloff {
public:
    // How many cells of a row are worked on at once.
    static constexpr int lanes = 16;

    // Worked out on first use.
    static const Falloff& of_radius(int radius);
    explicit Falloff(int radius);

    // In 65,536ths, and indexed like the row's bits. `lanes` may be read from any of its cells.
    [[nodiscard]] const std::uint16_t* shares(int back, int dy, int dz) const {
        return &shares_[starts_[back] + (dy * dy + dz * dz) * row_length_];
    }

private:
    int row_length_;
    std::array<int, largest_lamp_radius / back_step_cost + 1> starts_{};
    std::vector<std::uint16_t> shares_;
};

}  // namespace cinder
