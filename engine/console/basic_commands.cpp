#include "engine/console/basic_commands.hpp"

#include <fmt/format.h>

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

std::string describe(const Listing& item) {
    const std::string text = item.heading() + "\n" + item.help;
    return item.is_variable()
               ? fmt::format("{}\nIt is {}; the default is {}.", text, item.usage, item.default_value)
               : text;
}

}  // namespace

void add_basic_commands(Console& console, const std::function<Time()>& now,
                        const std::function<void()>& quit) {
    console.add_command("help", "[NAME]", "Explains one name, or lists them all.",
                        [&console](const std::optional<std::string>& name) {
                            return name ? console.listing(*name).map(describe) : list_matching(console, "");
                        });
    console.add_command("find", "TEXT", "Lists the names whose name or help holds the text.",
                        [&console](const RestOfLine& wanted) { return list_matching(console, wanted.text); });
    console.add_command("reset", "NAME", "Gives a variable its default value.",
                        [&console](const std::string& name) -> Outcome {
                            const auto item = console.listing(name);
                            CINDER_TRY(item);
                            if (!item->is_variable())
                                return fail("{} is a command, not a variable", item->name);
                            return console.run({item->name, {item->default_value}});
                        });
    console.add_command("toggle", "NAME", "Flips a variable that is true or false.",
                        [&console](const std::string& name) -> Outcome {
                            const auto item = console.listing(name);
                            CINDER_TRY(item);
                            if (item->value != "true" && item->value != "false")
                                return fail("{} is not a switch", item->name);
                            return console.run({item->name, {item->value == "true" ? "false" : "true"}});
                        });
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
