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

Result<> apply_setting(const Statement& statement, const Variables& variables) {
    const Variable* variable = find_variable(variables, statement.name);
    if (!variable) return fail("there is no setting named \"{}\"", printable(statement.name));
    return variable->set(fmt::to_string(fmt::join(statement.words, " ")));
}

std::string_view comment_of(std::string_view line) {
    bool quoted = false;
    for (; !line.empty() && (quoted || !line.starts_with("//")); line.remove_prefix(1))
        quoted ^= line.front() == '"';
    return trim(line);
}

}  // namespace

std::vector<std::string> load_settings(const Path& path, const Variables& variables) {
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
            if (const auto applied = apply_setting(statement, variables); !applied) complain(applied.error());
        }
    }
    return complaints;
}

Result<> save_setting(const Path& path, const Variable& variable) {
    auto lines = read_settings(path);
    CINDER_TRY(lines);
    const std::string value = variable.get();
    const bool needs_quotes = value.find_first_of(" ;/") != std::string::npos;
    const std::string setting =
        fmt::format("{0} = {1}{2}{1}", variable.name, needs_quotes ? "\"" : "", value);

    // The last mention is the one that counts. If it shares its line with others, a new line overrides it.
    std::string* own_line = nullptr;
    for (std::string& line : *lines) {
        const auto statements = parse_line(line).value_or(std::vector<Statement>());
        if (std::ranges::count(statements, variable.name, &Statement::name) > 0)
            own_line = statements.size() == 1 ? &line : nullptr;
    }
    if (!own_line) own_line = &lines->emplace_back();
    *own_line = trim(fmt::format("{}  {}", setting, comment_of(*own_line)));
    const char* line_end =
        read_text_file(path).value_or("").find("\r\n") == std::string::npos ? "\n" : "\r\n";
    return write_file_safely(path, bytes_of(fmt::format("{}{}", fmt::join(*lines, line_end), line_end)));
}

}  // namespace cinder
