#include "engine/console/console.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/text.hpp"

namespace cinder {

namespace {

Listing alias_listing(const std::string& name, const std::string& line) {
    return {name, "", "An alias for: " + printable(line)};
}

// How many characters must be added, dropped or changed.
std::size_t typing_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j)
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

}  // namespace

void Console::add_variables(const Variables& variables) {
    variables_.insert(variables_.end(), variables.begin(), variables.end());
}

Outcome Console::run(const Statement& statement) {
    if (const auto command = commands_.find(statement.name); command != commands_.end()) {
        auto outcome = command->second.runner(Arguments(statement.words));
        if (outcome) return std::move(*outcome);
        return fail("{}; use: {}", outcome.error(), Listing{statement.name, command->second.usage}.heading());
    }
    if (const Variable* found = variable(statement.name)) return use_variable(*found, statement);
    if (aliases_.contains(statement.name)) return fail("an alias runs only on the console that has it");
    CINDER_TRY(listing(statement.name));
    return remote_.value().run(statement);
}

std::optional<Result<Expansion>> Console::expand(const Statement& statement) const {
    if (const auto alias = aliases_.find(statement.name); alias != aliases_.end())
        return Expansion{with_words(alias->second, statement.words)};
    if (statement.name != "exec" || statement.words.size() != 1) return std::nullopt;
    const std::string& name = statement.words.front();
    const std::array<Path, 4> places = {name, script_folder_ / name, name + ".cfg",
                                        script_folder_ / (name + ".cfg")};
    const Path* found = std::ranges::find_if(places, file_exists);
    const Path& path = found == places.end() ? places.front() : *found;
    return read_text_file(path).map(
        [&](std::string text) { return Expansion{std::move(text), printable(path.string())}; });
}

Result<> Console::set_alias(const std::string& name, const std::string& line) {
    const std::string lower = ascii_lower(name);
    if (line.empty()) {
        aliases_.erase(lower);
        return {};
    }
    if (parse_line(lower) != std::vector<Statement>{{lower}} || printable(lower) != lower ||
        lower.find('.') != std::string::npos)
        return fail("an alias's name is one plain word, with no dot");
    if (!aliases_.contains(lower) && find(lower)) return fail("{} is a command or a variable already", lower);
    CINDER_TRY(check_fit_to_keep(line, aliases_));
    aliases_[lower] = line;
    return {};
}

Outcome Console::use_variable(const Variable& variable, const Statement& statement) {
    Pending effect;
    if (!statement.words.empty()) {
        RestOfLine value;
        Arguments(statement.words).read(value);
        CINDER_TRY(variable.set(value.text));
        effect = on_change_(variable);
    }
    Reply reply = fmt::format("{} = {}", variable.name, variable.get());
    if (!effect) return reply;
    return Pending([effect, reply]() -> std::optional<Reply> {
        const std::optional<Reply> done = effect();
        return done && *done ? reply : done;
    });
}

std::vector<Listing> Console::listings() const {
    std::vector<Listing> all;
    all.reserve(commands_.size() + variables_.size());
    for (const auto& [name, command] : commands_) all.push_back({name, command.usage, command.help});
    for (const Variable& item : variables_) all.push_back(item.listing());
    for (const auto& [name, line] : aliases_) all.push_back(alias_listing(name, line));
    if (remote_) std::ranges::copy(remote_->listings(), std::back_inserter(all));
    // Of two with one name, this console's own comes first and stays.
    std::ranges::stable_sort(all, {}, &Listing::name);
    all.erase(std::ranges::unique(all, {}, &Listing::name).begin(), all.end());
    return all;
}

std::optional<Listing> Console::find(std::string_view name) const {
    const std::string wanted = ascii_lower(name);
    if (const auto own = commands_.find(wanted); own != commands_.end())
        return Listing{wanted, own->second.usage, own->second.help};
    if (const Variable* own = variable(wanted)) return own->listing();
    if (aliases_.contains(wanted)) return alias_listing(wanted, aliases_.at(wanted));
    const std::span<const Listing> others = remote_ ? remote_->listings() : std::span<const Listing>();
    const auto other = std::ranges::find(others, wanted, &Listing::name);
    return other == others.end() ? std::nullopt : std::optional(*other);
}

Result<Listing> Console::listing(std::string_view name) const {
    if (auto found = find(name)) return std::move(*found);
    const std::string wanted = ascii_lower(name);
    std::vector<Listing> matches = complete(wanted);
    constexpr std::size_t most_slips = 3;
    for (std::size_t slips = 1; slips <= std::min(most_slips, wanted.size() / 3) && matches.empty(); ++slips)
        std::ranges::copy_if(listings(), std::back_inserter(matches), [&](const Listing& item) {
            // The part before the dot is often left out.
            const std::string_view last_part = std::string_view(item.name).substr(item.name.find('.') + 1);
            return wanted.size() <= item.name.size() + slips &&
                   (typing_distance(wanted, item.name) == slips ||
                    typing_distance(wanted, last_part) == slips);
        });
    std::string hint = remote_ ? remote_->hint() : "";
    if (!matches.empty())
        hint += fmt::format("{}did you mean {}?", hint.empty() ? "" : "; ", matches.front().name);
    if (hint.empty()) hint = "help lists them";

    return fail("there is no command or variable named \"{}\"; {}", printable(name), hint);
}

std::vector<Listing> Console::complete(std::string_view part) const {
    const std::string wanted = ascii_lower(part);
    std::vector<Listing> matches = listings();
    std::erase_if(matches, [&](const Listing& item) { return item.name.find(wanted) == std::string::npos; });
    std::ranges::stable_partition(matches,
                                  [&](const Listing& item) { return item.name.starts_with(wanted); });
    return matches;
}

}  // namespace cinder
