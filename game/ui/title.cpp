#include "game/ui/title.hpp"

#include <algorithm>
#include <random>

#include "engine/core/text.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

// The items of the first section of a changelog, without their Markdown.
std::vector<std::string> newest_changes(std::string_view changelog) {
    std::vector<std::string> changes;
    int sections = 0;
    for (std::string line : split_lines(changelog)) {
        sections += line.starts_with("## ");
        std::erase(line, '`');
        if (sections == 1 && line.starts_with("- ")) changes.push_back(line.substr(2));
        if (sections == 1 && line.starts_with("  ") && !changes.empty()) changes.back() += line.substr(1);
    }
    return changes;
}

}  // namespace

double unrolled_share(double seconds_shown) {
    constexpr double unrolling_seconds = 0.55;
    const double left = std::max(1 - seconds_shown / unrolling_seconds, 0.0);
    return 1 - left * left;
}

Title::Title(const Path& shipped) {
    std::vector<std::string> tips = split_lines(read_text_file(shipped / "assets" / "tips.txt").value_or(""));
    std::erase(tips, "");
    std::ranges::shuffle(tips, std::random_device());
    const std::vector<std::string> changes =
        newest_changes(read_text_file(shipped / "CHANGELOG.md").value_or(""));
    for (std::size_t i = 0; i < std::max(tips.size(), changes.size()); ++i) {
        if (i < tips.size()) news_.push_back("Tip: " + printable(tips[i]));
        if (i < changes.size()) news_.push_back("New: " + printable(changes[i]));
    }
}

void Title::draw(Canvas& canvas, double seconds_shown) const {
    constexpr float strip_height = 32;
    const glm::vec2 size = canvas.size();
    const float middle = std::max(size.x * banner_middle, 210.0f);
    const auto reach = static_cast<float>(unrolled_share(seconds_shown)) * size.y;
    canvas.fill({{middle - 210, 0}, {420, reach}}, faded(theme::panel, 0.95));
    canvas.fill({{middle - 210, reach - 4}, {420, 4}}, theme::accent);
    const double lettering = (reach / size.y - 0.2) * 5;
    canvas.text({middle, size.y * 0.15f}, "CINDERBLOCK",
                {54, faded(theme::accent, lettering), Align::centre, true});
    canvas.text({middle, size.y * 0.15f + 46}, "Build a room. Fight in it.",
                {16, faded(theme::quiet, lettering), Align::centre});

    canvas.fill({{0, size.y - strip_height}, {size.x, strip_height}}, {glm::vec3(theme::panel), 1});
    constexpr float gap = 90;
    constexpr double units_per_second = 70;
    const auto width_of = [&](const std::string& item) { return canvas.text_width(item, 14) + gap; };
    float whole = 0;
    for (const std::string& item : news_) whole += width_of(item);
    auto x = static_cast<float>(gap - std::fmod(seconds_shown * units_per_second, whole + 1));
    for (std::size_t i = 0; x < size.x && !news_.empty(); ++i) {
        const std::string& item = news_[i % news_.size()];
        if (x + width_of(item) > 0)
            canvas.text({x, size.y - strip_height / 2}, item,
                        {14, item.starts_with("New") ? theme::accent : theme::text});
        x += width_of(item);
    }
}

}  // namespace cinder
