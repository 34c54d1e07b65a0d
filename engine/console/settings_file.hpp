// Variables kept between runs, in a file that people may also edit by hand.
#pragma once

#include "engine/console/variable.hpp"
#include "engine/core/files.hpp"

namespace cinder {

// Applies the good lines and returns a complaint for each bad one. A missing file is an empty one.
std::vector<std::string> load_settings(const Path& path, const Variables& variables);

// Rewrites the variable's own line, or adds one. Everything else in the file stays as it is now.
Result<> save_setting(const Path& path, const Variable& variable);

}  // namespace cinder
