// Statements kept between runs, in a file that people may also edit by hand.
#pragma once

#include "engine/console/statement.hpp"
#include "engine/console/variable.hpp"
#include "engine/core/files.hpp"

namespace cinder {

// Applies the good lines and returns a complaint for each bad one. A missing file is an empty one.
std::vector<std::string> load_statements(const Path& path,
                                         const std::function<Result<>(const Statement&)>& apply);
// Fails unless the statement names one of the variables.
Result<> set_variable(const Statement& statement, const Variables& variables);

// Both rewrite the line that says the same thing, or add one. Everything else in the file stays as it is now.
Result<> save_setting(const Path& path, const Variable& variable);
// For one whose first word says what it is about, as with bind and alias. It goes last, where it overrides
// all others.
Result<> save_definition(const Path& path, const Statement& statement);

}  // namespace cinder
