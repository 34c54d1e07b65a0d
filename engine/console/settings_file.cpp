#include "engine/console/settings_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/console/statement.hpp"
#include "engine/core/text.hpp"

namespace cinder {
namespace {

Result<std::vector<std::string>> read_settings(const Path& path) {
    if (!file_exists(path)) return std::vector<std::string>();
    return read_text_file(path).map(split_lines);
}

std::string_view comment_of(std::string_view line) {
    bool quoted = false;
    for (; !line.empty() && (quoted || !line.starts_with("//")); line.remove_prefix(1))
        quoted ^= line.front() == '"';
    return trim(line);
}

Result<> save_line(const Path& path, const std::string& setting,
                   const std::function<bool(const Statement&)>& is_replaced, bool goes_last = false) {
    auto lines = read_settings(path);
    CINDER_TRY(lines);
    // The last mention is the one that counts. If it shares its line with others, a new line overrides it.
    std::string* own_line = nullptr;
    for (std::string& line : *lines) {
        const auto statements = parse_line(line).value_or(std::vector<Statement>());
        if (std::ranges::any_of(statements, is_replaced)) own_line = statements.size() == 1 ? &line : nullptr;
    }
    if (!own_line) own_line = &lines->emplace_back();
    *own_line = trim(fmt::format("{}  {}", setting, comment_of(*own_line)));
    if (goes_last) std::rotate(own_line, own_line + 1, lines->data() + lines->size());
    const char* line_end =
        read_text_file(path).value_or("").find("\r\n") == std::string::npos ? "\n" : "\r\n";
    return write_file_safely(path, bytes_of(fmt::format("{}{}", fmt::join(*lines, line_end), line_end)));
}

}  // namespace

std::vector<std::string> load_statements(const Path& path,
                                         const std::function<Result<>(const Statement&)>& apply) {
    const auto lines = read_settings(path);
    if (!lines) return {lines.error()};
    std::vector<std::string> complaints;
    for (std::size_t i = 0; i < lines->size(); ++i) {
        const auto complain = [&](const std::string& fault) {
            complaints.push_back(fmt::format("{} line {}: {}", path.string(), i + 1, fault));
        };
        const auto statements = parse_line((*lines)[i]);
        if (!statements) complain(statements.error());
        for (const Statement& statement : statements.value_or(std::vector<Statement>())) {
            if (const auto applied = apply(statement); !applied) complain(applied.error());
        }
    }
    return complaints;
}

Result<> set_variable(const Statement& statement, const Variables& variables) {
    const Variable* variable = find_variable(variables, statement.name);
    if (!variable) return fail("\"{}\" is nothing that this file can set", printable(statement.name));
    return variable->set(fmt::to_string(fmt::join(statement.words, " ")));
}

Result<> save_setting(const Path& path, const Variable& variable) {
    return save_line(path, fmt::format("{} = {}", variable.name, to_line(std::array{variable.get()})),
                     [&](const Statement& old) { return old.name == variable.name; });
}

Result<> save_definition(const Path& path, const Statement& statement) {
    return save_line(
        path, fmt::format("{} {}", statement.name, to_line(statement.words)),
        [&](const Statement& old) {
            return old.name == statement.name && !old.words.empty() &&
                   ascii_lower(old.words.front()) == ascii_lower(statement.words.front());
        },
        true);
}

}  // namespace cinder
