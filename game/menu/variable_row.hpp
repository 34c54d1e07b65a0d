// A line of a menu for any variable, made from its declaration.
#pragma once

#include "engine/console/listing.hpp"
#include "engine/console/statement.hpp"
#include "engine/core/time.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class VariableRows {
public:
    // Gives the change, if one is due.
    std::optional<Statement> draw(Widgets& widgets, const Listing& variable);
    // Of the row under the mouse or the mark, or else of the last that was.
    [[nodiscard]] const std::string& help() const { return help_; }

private:
    // What is being dragged or typed, which runs ahead of the variable.
    struct Draft {
        std::string name;
        std::string value;
        std::string sent;
        Time sent_at;
    };

    // Gives the new value, or the same.
    static std::string draw_control(Widgets& widgets, const Listing& variable, std::string value);

    Draft draft_;
    std::string help_;
};

}  // namespace cinder
