#include "engine/console/statement.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

bool at_statement_end(std::string_view rest) {
    return rest.empty() || rest.front() == ';' || rest.starts_with("//");
}

// Takes one word, and the blanks after it, off the front of `rest`.
Result<std::string> take_word(std::string_view& rest, std::string_view separators) {
    std::string word;
    while (!at_statement_end(rest) && separators.find(rest.front()) == std::string_view::npos) {
        const std::size_t last = rest.front() == '"' ? rest.find('"', 1) : 0;
        if (last == std::string_view::npos) return fail("a quotation mark is not closed");
        word += last == 0 ? rest.substr(0, 1) : rest.substr(1, last - 1);
        rest.remove_prefix(last + 1);
        if (last != 0 && rest.starts_with('"')) word += '"';
    }
    rest = trim(rest);
    return word;
}

Result<Statement> take_statement(std::string_view& rest) {
    const auto name = take_word(rest, " \t=");
    CINDER_TRY(name);
    if (name->empty()) return fail("a statement must start with a name");
    Statement statement{ascii_lower(*name)};
    const char sign = statement.name.back();
    if (rest.starts_with('=') && name->size() > 1 && (sign == '+' || sign == '-' || sign == '*')) {
        statement.name.pop_back();
        statement.words.push_back({sign, '='});
    }
    if (rest.starts_with('=')) {
        rest = trim(rest.substr(1));
        if (at_statement_end(rest)) return fail("a value must follow \"{} =\"", printable(*name));
    }
    while (!at_statement_end(rest)) {
        const auto word = take_word(rest, " \t");
        CINDER_TRY(word);
        statement.words.push_back(*word);
        // Cutting a password short in silence would leave a weak one.
        const bool cuts_word = rest.starts_with("//") && rest.data()[-1] != ' ' && rest.data()[-1] != '\t';
        if (cuts_word && statement.name.ends_with("password"))
            return fail("a password with // in it needs quotation marks");
    }
    return statement;
}

std::vector<Statement> statements_in(std::string_view line) {
    // A slip with a quotation mark must not let a password through.
    return parse_line(line)
        .or_else([&](const std::string&) { return parse_line(fmt::format("{}\"", line)); })
        .value_or(std::vector<Statement>());
}

// The statement that gets the words in the end. An alias hands them to the last of its own.
Statement taker_of_words(Statement statement, const Aliases& aliases) {
    for (std::size_t step = 0; step < aliases.size() && aliases.contains(statement.name); ++step) {
        const std::vector<Statement> meant =
            statements_in(with_words(aliases.at(statement.name), statement.words));
        if (!meant.empty()) statement = meant.back();
    }
    return statement;
}

bool passes_password(std::string_view line, Aliases& aliases) {
    return std::ranges::any_of(statements_in(line), [&](const Statement& typed) {
        const auto [name, words] = taker_of_words(typed, aliases);
        if (words.empty()) return false;
        if (name != "alias" && !name.starts_with("bind"))
            return name.ends_with("password") || name.ends_with("login") ||
                   (name.ends_with("connect") && words.size() > 1);
        const std::string defined = line_in(std::span(words).subspan(1));
        // Only a shorter line is followed, so that this ends.
        const bool passes = defined.size() < line.size() && passes_password(defined, aliases);
        if (name == "alias" && !defined.empty()) aliases[ascii_lower(words.front())] = defined;
        return passes;
    });
}

}  // namespace

Result<std::vector<Statement>> parse_line(std::string_view line) {
    if (line.size() > longest_line_bytes)
        return fail("the line is past the limit of {} bytes", longest_line_bytes);
    std::vector<Statement> statements;
    // Standard input brings a file's byte-order mark along.
    std::string_view rest = trim(line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    if (rest.starts_with('#')) return statements;
    while (!rest.empty() && !rest.starts_with("//")) {
        if (rest.front() == ';') {
            rest = trim(rest.substr(1));
            continue;
        }
        auto statement = take_statement(rest);
        CINDER_TRY(statement);
        statements.push_back(std::move(*statement));
    }
    return statements;
}

std::string in_quotes(std::string_view word) {
    std::string quoted = "\"";
    for (const char letter : word) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string to_line(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) {
        const bool needs_quotes =
            word.empty() || word.find_first_of(" \t;/\"") != std::string::npos || word.starts_with('=');
        line += (line.empty() ? "" : " ") + (needs_quotes ? in_quotes(word) : word);
    }
    return line;
}

std::string with_words(std::string_view line, std::span<const std::string> words) {
    // Written afresh, or a comment at its end would swallow the words.
    std::string rewritten;
    for (const Statement& statement : statements_in(line))
        rewritten +=
            fmt::format("{}{} {}", rewritten.empty() ? "" : ";", statement.name, to_line(statement.words));
    return rewritten.empty() ? "" : fmt::format("{} {}", rewritten, to_line(words));
}

bool holds_password(std::string_view line, Aliases aliases) {
    return passes_password(line, aliases);
}

void foresee_aliases(std::string_view line, Aliases& aliases) {
    passes_password(line, aliases);
}

Result<> check_fit_to_keep(std::string_view line, const Aliases& aliases) {
    CINDER_TRY(parse_line(line));
    if (!holds_password(line, aliases)) return {};
    return fail("keys and aliases are shown and saved, so they hold no password; exec a file of your own");
}

std::string line_in(std::span<const std::string> words) {
    if (words.size() < 2) return words.empty() ? "" : words.front();
    const bool assigns = words[1] == "=";
    return fmt::format("{} {}", words.front(), to_line(words.subspan(assigns ? 2 : 1)));
}

}  // namespace cinder
