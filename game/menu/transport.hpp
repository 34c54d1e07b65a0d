// The controls that lie over a replay: its timeline, its buttons and, in a scene, the director's.
#pragma once

#include "game/menu/widgets.hpp"
#include "game/viewer/director.hpp"

namespace cinder {

// In canvas units.
constexpr float transport_height = 92;

// Gives the statement that a control stands for. `director` is the viewer again, if it is one.
std::optional<Statement> draw_transport(Widgets& widgets, const Viewer& viewer, const Director* director);

}  // namespace cinder
