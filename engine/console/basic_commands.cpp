#include "engine/console/basic_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/console/reference.hpp"
#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr double longest_wait_seconds = 86'400;

Reply list_matching(const Console& console, std::string_view text) {
    std::vector<std::string> lines;
    for (const Listing& item : console.listings()) {
        if (ascii_lower(item.name + " " + item.help).find(ascii_lower(text)) == std::string::npos) continue;
        lines.push_back(fmt::format("{:<34} {}", item.heading(), item.help));
    }
    if (lines.empty()) return fmt::format("nothing mentions \"{}\"", printable(text));
    return fmt::to_string(fmt::join(lines, "\n"));
}

Reply list_changed(const Console& console) {
    std::vector<std::string> lines;
    for (const Listing& item : console.listings()) {
        if (item.value != item.default_value)
            lines.push_back(fmt::format("{:<34} // the default is {}", item.heading(), item.default_value));
    }
    return lines.empty() ? "everything is at its default" : fmt::to_string(fmt::join(lines, "\n"));
}

Outcome reset(Console& console, const std::string& name) {
    if (ascii_lower(name) == "all") {
        if (!console.find(reset_rules_command)) return fail("there are tweaks to drop only in a game");
        return console.run({std::string(reset_rules_command)});
    }

    const auto item = console.listing(name);
    CINDER_TRY(item);
    if (!item->is_variable()) return fail("{} is a command, not a variable", item->name);
    return console.run(
        {item->name, {item->scope == Scope::rule ? std::string(untweaked) : item->default_value}});
}

Outcome toggle(Console& console, const std::string& name) {
    const auto item = console.listing(name);
    CINDER_TRY(item);
    const std::vector<std::string>& choices = item->domain.choices;
    if (choices.empty()) return fail("{} is not a switch or a choice", item->name);
    const std::size_t next = std::ranges::find(choices, item->value) - choices.begin() + 1;
    return console.run({item->name, {choices[next % choices.size()]}});
}

Reply describe_aliases(const Console& console, const std::optional<std::string>& name) {
    std::vector<std::string> lines;
    for (const auto& [alias, line] : console.aliases()) {
        if (!name || ascii_lower(*name) == alias)
            lines.push_back(fmt::format("alias {} {}", alias, in_quotes(printable(line))));
    }
    if (name && lines.empty()) return fail("there is no alias named \"{}\"", printable(*name));
    return lines.empty() ? "there are no aliases" : fmt::to_string(fmt::join(lines, "\n"));
}

void add_script_commands(Console& console, const KeepDefinition& keep) {
    console.add_command(
        "alias", "[NAME] [LINE]",
        "Makes a name stand for a line, shows one, or lists them. Words after it are added to the line.",
        [&console, keep](const std::optional<std::string>& name, RestOfWords rest) -> Reply {
            if (rest.words.empty()) return describe_aliases(console, name);
            const std::string line = line_in(rest.words);
            CINDER_TRY(console.set_alias(name.value(), line));
            rest.words.insert(rest.words.begin(), name.value());
            keep({"alias", rest.words});
            return line.empty() ? "the alias is gone" : describe_aliases(console, name);
        });
    console.add_command("unalias", "ALIAS", "Removes an alias.",
                        [&console](const std::string& name) -> Outcome {
                            CINDER_TRY(describe_aliases(console, name));
                            return console.run({"alias", {name, ""}});
                        });
    // A Script runs it; this is what a statement from anywhere else gets.
    console.add_command("exec", "FILE",
                        "Runs the lines of a file, from the working folder or the data folder.",
                        [](const std::string&) -> Reply {
                            return fail("exec runs only on the console that it is typed into");
                        });
}

}  // namespace

void add_basic_commands(Console& console, const std::function<Time()>& now, const std::function<void()>& quit,
                        const KeepDefinition& keep) {
    add_script_commands(console, keep);
    console.add_command("help", "[COMMAND]", "Explains one name, or lists them all.",
                        [&console](const std::optional<std::string>& name) {
                            return name ? console.listing(*name).map([](const Listing& item) {
                                return item.heading() + "\n" + item.details();
                            })
                                        : list_matching(console, "");
                        });
    console.add_command("find", "TEXT", "Lists the names whose name or help holds the text.",
                        [&console](const RestOfLine& wanted) { return list_matching(console, wanted.text); });
    console.add_command("help.reference", "", "Prints every command and variable as Markdown.",
                        [&console]() -> Reply { return reference_of(console.listings()); });
    console.add_command("changed", "", "Lists the variables that differ from their defaults.",
                        [&console] { return list_changed(console); });
    console.add_command("reset", "VARIABLE|all",
                        "Gives a variable its default, or drops one tweak of a rule, or all of them.",
                        [&console](const std::string& name) { return reset(console, name); });
    console.add_command("toggle", "VARIABLE", "Flips a switch, or goes on to the next choice.",
                        [&console](const std::string& name) { return toggle(console, name); });
    console.add_command("echo", "TEXT", "Prints the text.",
                        [](const RestOfLine& line) -> Reply { return printable(line.text); });
    console.add_command(
        "wait", "SECONDS", "Lets the game run before the next command.", [now](double seconds) -> Outcome {
            if (seconds < 0 || seconds > longest_wait_seconds)
                return fail("wait takes 0 to {} seconds", longest_wait_seconds);
            return Pending([now, until = now() + from_seconds(seconds)]() -> std::optional<Reply> {
                if (now() < until) return std::nullopt;
                return "";
            });
        });
    console.add_command("quit", "", "Ends the program. Unsaved building is kept for level.recover.",
                        [quit]() -> Outcome {
                            quit();
                            // It never finishes, so that nothing after it runs.
                            return Pending([] { return std::optional<Reply>(); });
                        });
}

}  // namespace cinder
