// Drops a file on a window as a file manager does, by the XDND protocol.
#pragma once

#include "engine/core/files.hpp"

namespace cinder {

// `display` is like ":5", and `window` is the X server's number for it. False if the window did not take the
// file.
bool drop_file(const std::string& display, std::uint64_t window, const Path& file);

}  // namespace cinder
