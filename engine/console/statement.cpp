#include "engine/console/statement.hpp"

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

Result<> check_fit_to_keep(std::string_view line) {
    const auto statements = parse_line(line);
    CINDER_TRY(statements);
    for (const auto& [name, words] : *statements) {
        if (name.ends_with("password") || name.ends_with("login") ||
            (name.ends_with("connect") && words.size() > 1))
            return fail(
                "keys and aliases are shown and saved, so they hold no password; exec a file of your own");
        if ((name == "alias" || name.starts_with("bind")) && !words.empty())
            CINDER_TRY(check_fit_to_keep(line_in(std::span(words).subspan(1))));
    }
    return {};
}

std::string line_in(std::span<const std::string> words) {
    if (words.size() < 2) return words.empty() ? "" : words.front();
    const bool assigns = words[1] == "=";
    return fmt::format("{} {}", words.front(), to_line(words.subspan(assigns ? 2 : 1)));
}

}  // namespace cinder
