#include "game/ui/pins.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_watches = 6;
constexpr std::size_t samples_in_graph = 100;
constexpr double sample_seconds = 0.04;
constexpr float pin_width = 220;

// What can be watched besides variables.
struct Gauge {
    std::string_view name;
    double (*read)(const Client&, double frame_seconds);
};

constexpr std::array gauges = {
    Gauge{"speed",
          [](const Client& client, double) {
              return glm::length(to_blocks(client.self().body.velocity_mm_s) * glm::dvec3(1, 0, 1));
          }},
    Gauge{"height", [](const Client& client, double) { return client.self().body.feet().y; }},
    Gauge{"health", [](const Client& client, double) { return 1.0 * client.self().health; }},
    Gauge{"stamina",
          [](const Client& client, double) { return 100.0 * client.self().body.stamina / full_stamina; }},
    Gauge{"ping",
          [](const Client& client, double) {
              return client.is_replay() ? 0.0 : client.replica().entry_of(client.id())->ping_ms;
          }},
    Gauge{"fps",
          [](const Client&, double frame_seconds) { return std::round(1 / std::max(frame_seconds, 1e-4)); }},
};

void draw_pin(Canvas& canvas, const Rect& card, const std::string& name, const std::string& value) {
    constexpr std::size_t letters_in_row = 25;
    theme::draw_card(canvas, card);
    canvas.text(card.corner + glm::vec2(10, 16), name, {13, theme::quiet});
    canvas.text(card.corner + glm::vec2(pin_width - 10, 16),
                printable(value, letters_in_row - std::min<std::size_t>(name.size() + 1, 20)),
                {13, theme::text, Align::right});
}

}  // namespace

double step_for(const Listing& variable) {
    const Range& range = variable.domain.range;
    const double usual = std::abs(parse_number(variable.default_value).value_or(0));
    const double tenth = std::max(usual > 0 ? usual / 10 : (range.most - range.least) / 100, 1e-3);
    const double power = std::pow(10, std::floor(std::log10(tenth) + 1e-9));
    const double step = power * (tenth < 2 * power ? 1 : tenth < 5 * power ? 2 : 5);
    return variable.domain.type == ValueType::whole_number ? std::max(step, 1.0) : step;
}

Pins::Pins(Console& console, std::function<void(const Statement&)> run)
    : console_(console), run_(std::move(run)) {
    console.add_command("watch", "[speed|height|health|stamina|ping|fps|VARIABLE]",
                        "Pins a live value to the HUD, or takes it off. Alone, it takes all off.",
                        [this](const std::optional<std::string>& name) { return watch(name); });
    console.add_command("tweak", "[VARIABLE]",
                        "Pins a slider that the wheel moves while you play. Alone, it takes the slider off.",
                        [this](const std::optional<std::string>& name) { return tweak(name); });
}

Reply Pins::watch(const std::optional<std::string>& name) {
    if (!name)
        return std::exchange(watches_, {}).empty() ? "nothing is being watched"
                                                   : "nothing is watched any more";
    const std::string wanted = ascii_lower(*name);
    if (std::erase_if(watches_, [&](const Watch& pinned) { return pinned.name == wanted; }) > 0)
        return fmt::format("{} is watched no more", wanted);
    if (std::ranges::count(gauges, wanted, &Gauge::name) == 0) {
        const auto listing = console_.listing(wanted);
        CINDER_TRY(listing);
        if (!listing->is_variable()) return fail("{} is a command, and has no value", wanted);
    }
    if (watches_.size() == most_watches)
        return fail("that is past the limit of {} values; watch alone takes them off", most_watches);
    watches_.push_back({wanted});
    return "watching " + wanted;
}

Reply Pins::tweak(const std::optional<std::string>& name) {
    if (!name || (slider_ && slider_->name == ascii_lower(*name)))
        return std::exchange(slider_, {}) ? "the slider is gone" : "no slider is pinned";
    const auto listing = console_.listing(*name);
    CINDER_TRY(listing);
    if (!listing->domain.is_numeric() && listing->domain.choices.empty())
        return fail("{} is not a number, a switch or a choice", listing->name);
    slider_ = *listing;
    return fmt::format("the wheel now moves {}; tweak alone ends that", listing->name);
}

bool Pins::slide(int steps) {
    if (!slider_) return false;
    const Domain& domain = slider_->domain;
    const std::string before = slider_->value;
    if (domain.is_numeric()) {
        const double step = step_for(*slider_);
        const double value = (std::round(parse_number(before).value_or(0) / step) + steps) * step;
        slider_->value =
            fmt::format("{:.8g}", std::min(std::max(value, domain.range.least), domain.range.most));
    } else if (!domain.choices.empty()) {
        const auto index = std::ranges::find(domain.choices, before) - domain.choices.begin() + steps;
        slider_->value = domain.choices[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(domain.choices) - 1)];
    }
    if (slider_->value != before) run_({slider_->name, {slider_->value}});
    return true;
}

void Pins::update(const Client& client, double seconds) {
    seconds_since_sample_ += seconds;
    if (seconds_since_sample_ < sample_seconds) return;
    seconds_since_sample_ = 0;
    // While a change is on its way, the slider is ahead of the server.
    if (slider_ && !client.awaits_answer()) slider_ = console_.find(slider_->name).value_or(*slider_);
    for (Watch& pinned : watches_) {
        const Gauge* gauge = std::ranges::find(gauges, pinned.name, &Gauge::name);
        pinned.value = gauge != gauges.end() ? fmt::format("{:.1f}", gauge->read(client, seconds))
                                             : console_.find(pinned.name).value_or(Listing()).value;
        if (const auto number = parse_number(pinned.value))
            pinned.history.push_back(static_cast<float>(*number));
        if (pinned.history.size() > samples_in_graph) pinned.history.pop_front();
    }
}

void Pins::draw(Canvas& canvas, const HudStyle& style, float left) const {
    Rect card{{left, std::min(190.0f, canvas.size().y - 470)}, {pin_width, 66}};
    if (slider_) {
        const Domain& domain = slider_->domain;
        const double share = domain.is_numeric()
                                 ? (parse_number(slider_->value).value_or(0) - domain.range.least) /
                                       (domain.range.most - domain.range.least)
                                 : static_cast<double>(std::ranges::find(domain.choices, slider_->value) -
                                                       domain.choices.begin()) /
                                       std::max(static_cast<double>(domain.choices.size()) - 1, 1.0);
        const Rect track{card.corner + glm::vec2(10, 33), {pin_width - 20, 5}};
        draw_pin(canvas, card, slider_->name, slider_->value);
        canvas.fill(track, theme::raised);
        canvas.fill(
            Rect::centred({track.corner.x + track.size.x * std::clamp(share, 0.0, 1.0), track.centre().y},
                          {6, 14}),
            theme::accent);
        canvas.text(card.corner + glm::vec2(10, 54), style.with_keys("{slot previous} for more"),
                    {11, theme::quiet});
        card.corner.y += card.size.y + 4;
    }
    for (const auto& [name, value, history] : watches_) {
        constexpr float tallest = 22;
        const auto [least, most] =
            history.empty() ? std::ranges::minmax_result<float>() : std::ranges::minmax(history);
        card.size.y = least < most ? 32 + tallest : 30;
        draw_pin(canvas, card, name, value);
        for (std::size_t i = 0; i < history.size() && least < most; ++i) {
            const float height = 1 + (tallest - 1) * (history[i] - least) / (most - least);
            canvas.fill({card.corner + glm::vec2(10 + 2 * i, card.size.y - 4 - height), {2, height}},
                        theme::cool);
        }
        card.corner.y += card.size.y + 4;
    }
}

}  // namespace cinder
