// The page of the settings on which keys are bound.
#pragma once

#include "game/client/bindings.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class KeysPage {
public:
    KeysPage(const Bindings& bindings, KeyContext context, std::function<void(const Statement&)> run)
        : bindings_(bindings), context_(context), run_(std::move(run)) {}

    [[nodiscard]] bool wants_key() const { return wanted_.has_value(); }
    // With none, it stops waiting.
    void take_key(const std::optional<std::string>& key);

    void draw_heading(Widgets& widgets);
    void draw_rows(Widgets& widgets);
    void draw_remark(Widgets& widgets) const;

private:
    struct Slot {
        std::string line;
        bool on_gamepad = false;

        bool operator==(const Slot&) const = default;
    };

    void draw_row(Widgets& widgets, const std::string& label, const std::string& line, bool needs_key);
    void free(const Slot& slot) const;

    const Bindings& bindings_;
    KeyContext context_;
    std::function<void(const Statement&)> run_;
    std::optional<Slot> wanted_;
    std::string conflict_;
    bool asks_to_reset_ = false;
    bool ignores_click_ = false;  // The one that was just bound.
};

}  // namespace cinder
