// What watch and tweak pin to the HUD.
#pragma once

#include <deque>

#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

// A round number near a tenth of the default, by which a slider moves.
double step_for(const Listing& variable);

class Pins {
public:
    // Adds the commands. `run` is given the statements that the slider stands for.
    Pins(Console& console, std::function<void(const Statement&)> run);
    Pins(const Pins&) = delete;
    Pins& operator=(const Pins&) = delete;
    ~Pins() = default;

    // False if no slider is pinned.
    bool slide(int steps);
    void update(const Client& client, double seconds);
    void draw(Canvas& canvas, const HudStyle& style, float left) const;

private:
    struct Watch {
        std::string name;
        std::string value;
        std::deque<float> history;
    };

    Reply watch(const std::optional<std::string>& name);
    Reply tweak(const std::optional<std::string>& name);

    Console& console_;
    std::function<void(const Statement&)> run_;
    std::vector<Watch> watches_;
    std::optional<Listing> slider_;
    double seconds_since_sample_ = 0;
};

}  // namespace cinder
