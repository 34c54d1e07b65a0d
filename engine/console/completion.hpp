// Suggests what could come next in a line that is being typed: a name, or one of its arguments.
#pragma once

#include "engine/console/console.hpp"

namespace cinder {

struct Completion {
    std::size_t start = 0;  // The byte from which an option replaces what was typed.
    // Those that start with what was typed, and then those that contain it. An argument has only a name.
    std::vector<Listing> options;
    std::optional<Listing> subject;  // Whose arguments are being typed.
};

class Completer {
public:
    using Source = std::function<std::vector<std::string>()>;

    explicit Completer(const Console& console) : console_(console) {}

    // For a placeholder in commands' usage, such as LEVEL. COMMAND, VARIABLE, ALIAS, LINE and FILE are built
    // in.
    void add_source(const std::string& placeholder, Source source) {
        sources_[placeholder] = std::move(source);
    }
    [[nodiscard]] Completion complete(std::string_view typed) const;

private:
    [[nodiscard]] std::vector<Listing> options_for(const std::string& placeholder,
                                                   const std::string& part) const;

    const Console& console_;
    std::map<std::string, Source> sources_;
};

}  // namespace cinder
