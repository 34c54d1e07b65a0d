#include "game/ui/graphs.hpp"

#include <numeric>

#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr std::size_t bars_in_graph = LinkMeter::samples_kept;
constexpr float graph_height = 60;

struct Bar {
    float share = 0;
    Colour colour{1};
};

// `rules` are the shares at which lines cross it.
void draw_graph(Canvas& canvas, float left, const std::string& heading, const std::vector<Bar>& bars,
                std::initializer_list<float> rules, const std::vector<std::string>& details) {
    const Rect card{{left, 48},
                    {bars_in_graph + 20, graph_height + 44 + 17 * static_cast<float>(details.size())}};
    glm::vec2 origin = card.corner + glm::vec2(10, graph_height + 34);
    theme::draw_card(canvas, card);
    for (float x = origin.x; const Bar& bar : bars) {
        const float height = graph_height * std::clamp(bar.share, 0.02f, 1.0f);
        canvas.fill({{x++, origin.y - height}, {1, height}}, bar.colour);
    }
    for (const float share : rules)
        canvas.fill({origin - glm::vec2(0, graph_height * share), {bars_in_graph, 1}},
                    faded(theme::text, 0.35));
    canvas.text(card.corner + glm::vec2(10, 18), heading, {14, theme::text});
    for (const std::string& line : details) canvas.text(origin += glm::vec2(0, 16), line, {12, theme::quiet});
}

}  // namespace

void FrameGraph::count_frame(Duration length) {
    lengths_ms_.push_back(static_cast<float>(to_seconds(length) * 1000));
    if (lengths_ms_.size() > bars_in_graph) lengths_ms_.pop_front();
}

void FrameGraph::draw(Canvas& canvas, const std::vector<std::string>& details) const {
    if (lengths_ms_.empty()) return;
    constexpr float tallest_ms = 40;
    std::vector<Bar> bars(lengths_ms_.size());
    std::ranges::transform(lengths_ms_, bars.begin(), [](float ms) {
        return Bar{ms / tallest_ms, ms < 17.5f ? theme::success : ms < 34 ? theme::accent : theme::failure};
    });
    const float mean_ms =
        std::accumulate(lengths_ms_.begin(), lengths_ms_.end(), 0.0f) / static_cast<float>(bars.size());
    draw_graph(canvas, 96,
               fmt::format("{:.0f} fps  {:.1f} ms  worst {:.0f}", 1000 / mean_ms, mean_ms,
                           std::ranges::max(lengths_ms_)),
               bars, {1000 / (60 * tallest_ms), 1000 / (30 * tallest_ms)}, details);
}

void draw_net_graph(Canvas& canvas, const OnlineClient& client) {
    const LinkMeter& meter = client.meter();
    if (meter.samples().empty()) return;
    constexpr float tallest_ms = 200;
    std::vector<Bar> bars(meter.samples().size());
    std::ranges::transform(meter.samples(), bars.begin(), [](const LinkMeter::Sample& sample) {
        return sample.is_lost ? Bar{1, theme::failure}
                              : Bar{static_cast<float>(sample.ping_ms) / tallest_ms, theme::success};
    });
    draw_graph(
        canvas, 366,
        fmt::format("ping {} ms  loss {:.1f}%", meter.samples().back().ping_ms, 100 * meter.share_lost()),
        bars, {0.5f},
        {fmt::format("in {} B/s, out {} B/s", meter.per_second().bytes_in, meter.per_second().bytes_out),
         fmt::format("others drawn {:.0f} ms late", client.delay_ticks() * 1000 / ticks_per_second)});
}

}  // namespace cinder
