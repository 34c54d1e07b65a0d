#include "game/ui/frame_graph.hpp"

#include <numeric>

#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr std::size_t frames_in_graph = 240;
constexpr float graph_height = 60;
constexpr float tallest_bar_ms = 40;

}  // namespace

void FrameGraph::count_frame(Duration length) {
    lengths_ms_.push_back(static_cast<float>(to_seconds(length) * 1000));
    if (lengths_ms_.size() > frames_in_graph) lengths_ms_.pop_front();
}

void FrameGraph::draw(Canvas& canvas, std::span<const std::string> details) const {
    if (lengths_ms_.empty()) return;
    const Rect card{{96, 48},
                    {frames_in_graph + 20, graph_height + 44 + 17 * static_cast<float>(details.size())}};
    const glm::vec2 origin = card.corner + glm::vec2(10, graph_height + 34);
    const auto height_of = [](float ms) { return graph_height * std::min(ms / tallest_bar_ms, 1.0f); };
    theme::draw_card(canvas, card);

    float x = origin.x;
    for (const float ms : lengths_ms_)
        canvas.fill({{x++, origin.y - height_of(ms)}, {1, height_of(ms)}}, ms < 17.5f ? theme::success
                                                                           : ms < 34  ? theme::accent
                                                                                      : theme::failure);
    for (const float rate : {30.0f, 60.0f})
        canvas.fill({origin - glm::vec2(0, height_of(1000 / rate)), {frames_in_graph, 1}},
                    faded(theme::text, 0.35));

    const float mean_ms = std::accumulate(lengths_ms_.begin(), lengths_ms_.end(), 0.0f) /
                          static_cast<float>(lengths_ms_.size());
    canvas.text(card.corner + glm::vec2(10, 18),
                fmt::format("{:.0f} fps  {:.1f} ms  worst {:.0f}", 1000 / mean_ms, mean_ms,
                            std::ranges::max(lengths_ms_)),
                {14, theme::text});
    glm::vec2 place = origin;
    for (const std::string& line : details) canvas.text(place += glm::vec2(0, 16), line, {12, theme::quiet});
}

}  // namespace cinder
