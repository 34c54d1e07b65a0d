#include "engine/console/completion.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_files_suggested = 500;

struct TypedWord {
    std::size_t start = 0;
    std::string text;
};

// Of the last statement. The last word is the one being typed, and may be empty.
std::vector<TypedWord> words_typed(std::string_view typed) {
    std::vector<TypedWord> words(1);
    bool is_quoted = false;
    for (std::size_t i = 0; i < typed.size(); ++i) {
        const char letter = typed[i];
        const bool is_equals_sign =
            letter == '=' && (words.size() == 1 || (words.size() == 2 && words.back().text.empty()));
        if (letter == '"') {
            is_quoted = !is_quoted;
        } else if (is_quoted || (letter != ' ' && letter != ';' && !is_equals_sign)) {
            words.back().text += letter;
        } else {
            if (letter == ';') words.assign(1, {});
            if (!words.back().text.empty()) words.emplace_back();
            words.back().start = i + 1;
        }
    }
    return words;
}

// The names in a folder; one that is a folder ends in a slash.
std::vector<std::string> files_like(const std::string& part, const Path& base) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(base / folder, error), end;
         !error && entry != end && names.size() < most_files_suggested; entry.increment(error)) {
        const std::string name = folder + entry->path().filename().string();
        std::error_code ignored;
        if (name[folder.size()] != '.' && ascii_lower(name).find(ascii_lower(part)) != std::string::npos)
            names.push_back(entry->is_directory(ignored) ? name + "/" : name);
    }
    std::ranges::sort(names);
    return names;
}

std::vector<Listing> matching(std::vector<Listing> options, const std::string& part) {
    const auto place_of = [wanted = ascii_lower(part)](const Listing& option) {
        return ascii_lower(option.name).find(wanted);
    };
    std::erase_if(options, [&](const Listing& option) { return place_of(option) == std::string::npos; });
    std::ranges::stable_partition(options, [&](const Listing& option) { return place_of(option) == 0; });
    return options;
}

std::vector<Listing> named(const std::vector<std::string>& names) {
    std::vector<Listing> options(names.size());
    std::ranges::transform(names, options.begin(), [](const std::string& name) { return Listing{name}; });
    return options;
}

}  // namespace

Completion Completer::complete(std::string_view typed) const {
    const std::vector<TypedWord> words = words_typed(typed);
    const auto& [start, part] = words.back();
    if (words.size() == 1) return {start, part.empty() ? std::vector<Listing>() : console_.complete(part)};
    const auto subject = console_.find(words.front().text);
    if (!subject) return {};

    Completion completion{start, {}, subject};
    const std::vector<std::string> parameters = split(subject->usage, ' ');
    const std::size_t index = words.size() - 2;
    if (subject->is_variable()) {
        if (index == 0) completion.options = matching(named(subject->domain.choices), part);
    } else if (const auto line = std::ranges::find(parameters, "[LINE]");
               line != parameters.end() && std::cmp_greater_equal(index, line - parameters.begin())) {
        const std::size_t line_start = words[line - parameters.begin() + 1].start;
        const std::size_t inner_start = line_start + (typed.substr(line_start).starts_with('"') ? 1 : 0);
        Completion inner = complete(typed.substr(inner_start));
        inner.start += inner_start;
        if (!inner.subject && inner.options.empty()) inner.subject = subject;
        return inner;
    } else if (index < parameters.size()) {
        std::string parameter = parameters[index];
        std::erase_if(parameter, [](char letter) { return letter == '[' || letter == ']'; });
        for (const std::string& placeholder : split(parameter, '|')) {
            // Files are many, so they come only if nothing else fits.
            if (placeholder != "FILE" || completion.options.empty())
                std::ranges::move(matching(options_for(placeholder, part), part),
                                  std::back_inserter(completion.options));
        }
        completion.options = matching(std::move(completion.options), part);
    }
    return completion;
}

std::vector<Listing> Completer::options_for(const std::string& placeholder, const std::string& part) const {
    if (ascii_lower(placeholder) == placeholder) return {{placeholder}};
    if (const auto source = sources_.find(placeholder); source != sources_.end())
        return named(source->second());
    if (placeholder == "FILE") {
        std::vector<std::string> names = files_like(part, ".");
        for (const Path& script : list_files(console_.script_folder(), ".cfg"))
            names.push_back(script.filename().string());
        return named(names);
    }
    if (placeholder != "COMMAND" && placeholder != "VARIABLE" && placeholder != "ALIAS") return {};
    std::vector<Listing> options = console_.listings();
    std::erase_if(options, [&](const Listing& item) {
        return placeholder == "ALIAS" ? !console_.aliases().contains(item.name)
                                      : placeholder == "VARIABLE" && !item.is_variable();
    });
    return options;
}

}  // namespace cinder
