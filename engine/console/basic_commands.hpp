// The commands that every console has: help, find, reset, toggle, echo, wait and quit.
#pragma once

#include "engine/console/console.hpp"
#include "engine/core/time.hpp"

namespace cinder {

void add_basic_commands(Console& console, const std::function<Time()>& now,
                        const std::function<void()>& quit);

}  // namespace cinder
