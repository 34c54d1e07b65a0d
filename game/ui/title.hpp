// What surrounds the main menu's buttons: the banner that unrolls behind them, and the line of news below.
#pragma once

#include "engine/render/canvas.hpp"

namespace cinder {

// The banner's middle, as a share of the window's width.
constexpr float banner_middle = 0.25f;

// How far down the window the banner has come, from 0 to 1.
double unrolled_share(double seconds_shown);

class Title {
public:
    // The newest version's changes take turns with the tips.
    explicit Title(const Path& shipped);

    void draw(Canvas& canvas, double seconds_shown) const;

private:
    std::vector<std::string> news_;
};

}  // namespace cinder
