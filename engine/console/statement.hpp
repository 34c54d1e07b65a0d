// Splits a console line into statements and words.
#pragma once

#include <string_view>
#include <tuple>
#include <vector>

#include "engine/core/result.hpp"

namespace cinder {

constexpr std::size_t longest_line_bytes = 4096;

struct Statement {
    std::string name;  // In lower case.
    std::vector<std::string> words;

    bool operator==(const Statement&) const = default;
    static auto fields(auto& self) { return std::tie(self.name, self.words); }
};

// `;` separates statements and `"` quotes. `//` starts a comment, as does `#` at the start of the line.
// An `=` after the name is dropped.
Result<std::vector<Statement>> parse_line(std::string_view line);

}  // namespace cinder
