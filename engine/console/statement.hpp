// Splits a console line into statements and words.
#pragma once

#include <map>
#include <span>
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

// `;` separates statements and `"` quotes; inside quotes, `""` is one mark. `//` starts a comment, as does
// `#` at the start of the line. An `=` after the name is dropped.
Result<std::vector<Statement>> parse_line(std::string_view line);

// The line that each name stands for.
using Aliases = std::map<std::string, std::string>;

// What an alias's line becomes with the words that were given after the alias.
std::string with_words(std::string_view line, std::span<const std::string> words);
// Whether running or defining the line would pass a password on, also by way of aliases.
bool holds_password(std::string_view line, Aliases aliases);
// Adds those that the line will define once it has run.
void foresee_aliases(std::string_view line, Aliases& aliases);
// Refuses a line for a key or an alias if it cannot be read or holds a password.
Result<> check_fit_to_keep(std::string_view line, const Aliases& aliases);

std::string in_quotes(std::string_view word);
// With the quotation marks that make it read back as the same words.
std::string to_line(std::span<const std::string> words);
// The line that the end of a statement stands for: one quoted word, or else all the words.
std::string line_in(std::span<const std::string> words);

}  // namespace cinder
