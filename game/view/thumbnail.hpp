// A small picture of a level from its first spawn, traced without OpenGL so that any thread can make it.
#pragma once

#include "engine/platform/image.hpp"
#include "game/level/level.hpp"

namespace cinder {

Image thumbnail_of(const Level& level, glm::ivec2 size);

}  // namespace cinder
