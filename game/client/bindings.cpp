#include "game/client/bindings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

Reply describe_bindings(const Bindings& bindings, std::span<const KeyContext> contexts,
                        const std::optional<std::string>& only) {
    std::vector<std::string> lines;
    for (const KeyContext context : contexts) {
        for (const auto& [key, line] : bindings.in(context)) {
            if (key == only.value_or(key))
                lines.push_back(
                    fmt::format("{} {} {}", bind_command_for(context), key, in_quotes(printable(line))));
        }
    }
    return lines.empty() ? fmt::format("{} is not bound", only.value_or("any key"))
                         : fmt::to_string(fmt::join(lines, "\n"));
}

Reply bind_key(Bindings& bindings, std::span<const KeyContext> contexts,
               const std::optional<std::string>& typed, std::vector<std::string> words,
               const Aliases& aliases, const KeepDefinition& keep) {
    if (!typed) return describe_bindings(bindings, contexts, {});
    const auto key = key_named(*typed);
    CINDER_TRY(key);
    if (words.empty()) return describe_bindings(bindings, contexts, *key);
    const std::string line = line_in(words);
    CINDER_TRY(check_fit_to_keep(line, aliases));
    words.insert(words.begin(), *key);
    std::string replaced;
    for (const KeyContext context : contexts) {
        if (const std::string old = bindings.line_of(context, *key);
            !old.empty() && old != line && replaced.empty())
            replaced = fmt::format("; it was \"{}\"", printable(old));
        bindings.set(context, *key, line);
        keep({bind_command_for(context), words});
    }
    return fmt::format("{} {}{}", *key,
                       line.empty() ? "is free" : fmt::format("runs \"{}\"", printable(line)), replaced);
}

}  // namespace

Bindings::Bindings() {
    for (const Action& action : actions()) {
        for (const KeyContext context : key_contexts) {
            for (const std::string& key : split(action.keys_in(context), ' ')) set(context, key, action.line);
        }
    }
}

std::string Bindings::line_of(KeyContext context, const std::string& key) const {
    return in(context).contains(key) ? in(context).at(key) : "";
}

std::vector<std::string> Bindings::keys_for(KeyContext context, std::string_view line,
                                            bool on_gamepad) const {
    std::vector<std::string> keys;
    for (const auto& [key, its_line] : in(context)) {
        if (its_line == line && is_on_gamepad(key) == on_gamepad) keys.push_back(key);
    }
    std::ranges::stable_sort(keys, {}, &std::string::size);
    return keys;
}

void Bindings::set(KeyContext context, const std::string& key, const std::string& line) {
    Lines& lines = lines_[static_cast<std::size_t>(context)];
    line.empty() ? void(lines.erase(key)) : void(lines[key] = line);
}

void add_bind_commands(Console& console, Bindings& bindings, const KeepDefinition& keep) {
    const auto add = [&](const std::string& name, std::span<const KeyContext> contexts, const char* help) {
        console.add_command(name, "[KEY] [LINE]", help,
                            [&console, &bindings, contexts, keep](const std::optional<std::string>& key,
                                                                  const RestOfWords& rest) {
                                return bind_key(bindings, contexts, key, rest.words, console.aliases(), keep);
                            });
    };
    add("bind", key_contexts,
        "Makes a key run a line, shows what it runs, or lists all keys. A +NAME is let go with the key.");
    add("bind.play", std::span(key_contexts).first(1), "Binds a key for play alone.");
    add("bind.build", std::span(key_contexts).subspan(1, 1), "Binds a key for building alone.");
    add("bind.watch", std::span(key_contexts).last(1), "Binds a key for replays and scenes alone.");
    console.add_command("unbind", "KEY", "Frees a key.", [&bindings, keep](const std::string& key) {
        return bind_key(bindings, key_contexts, key, {""}, {}, keep);
    });
    console.add_command("bind.reset", "", "Gives every key its usual line.", [&bindings, keep]() -> Reply {
        const Bindings old = std::exchange(bindings, {});
        for (const KeyContext context : key_contexts) {
            for (const std::string& key : key_names()) {
                if (const std::string line = bindings.line_of(context, key);
                    line != old.line_of(context, key))
                    keep({bind_command_for(context), {key, line}});
            }
        }
        return "the keys are as they were at first";
    });
}

}  // namespace cinder
