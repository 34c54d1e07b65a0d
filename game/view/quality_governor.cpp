#include "game/view/quality_governor.hpp"

#include <algorithm>

namespace cinder {
namespace {

// A spell is judged by its median, so a few slow frames change nothing.
constexpr Duration spell_length = 500ms;
constexpr int spells_to_fall = 2;
constexpr int spells_to_rise = 6;
constexpr Duration longest_wait_after_fall = 5min;

// Resolution is given up only when play suffers, and a finer preset must leave plenty to spare.
constexpr double most_ms_at_full_size = 22;
constexpr double most_ms_for_finer_preset = 11;
constexpr double margin_for_rising = 0.6;
// Without a GPU, stretching the picture can cost as much as drawing less of it saves.
constexpr double least_worthwhile_saving = 0.9;

}  // namespace

void QualityGovernor::count_frame(Duration work, Time now) {
    if (spell_.empty()) spell_ends_ = now + spell_length;
    spell_.push_back(work);
    if (now < spell_ends_ || spell_.size() < 3) return;
    const auto median = spell_.begin() + std::ssize(spell_) / 2;
    std::ranges::nth_element(spell_, median);
    const double load_ms = std::max(to_seconds(*median) * 1000, 0.01);
    spell_.clear();
    follow_cap(load_ms, now);
    follow_load(load_ms, now);
}

void QualityGovernor::hold(Time now) {
    may_rise_at_ = std::max(may_rise_at_, now + 10s);
}

std::size_t QualityGovernor::wanted_rung(double load_ms) const {
    const auto budget_ms = [](std::size_t rung) {
        return rung > plain_rung ? most_ms_for_finer_preset : most_ms_at_full_size;
    };
    const std::size_t above = rung_ + 1;
    if (above < rungs.size()) {
        const double above_ms = predicted_ms(above, load_ms);
        const bool saves_nothing = rung_ < plain_rung && load_ms > least_worthwhile_saving * above_ms;
        if (above_ms < margin_for_rising * budget_ms(above) || (saves_nothing && rung_ == 0)) return above;
        if (saves_nothing && predicted_ms(0, load_ms) > least_worthwhile_saving * load_ms) return above;
    }
    if (rung_ == 0 || load_ms <= budget_ms(rung_)) return rung_;
    if (rung_ > plain_rung) return rung_ - 1;
    for (std::size_t below = rung_; below-- > 0;) {
        if (predicted_ms(below, load_ms) < least_worthwhile_saving * load_ms) return below;
    }
    return rung_;
}

void QualityGovernor::follow_load(double load_ms, Time now) {
    if (const auto before = std::exchange(before_change_, {}))
        costs_[rung_] = costs_[before->first] * load_ms / before->second;

    const std::size_t wanted = wanted_rung(load_ms);
    spells_wanting_change_ = wanted == rung_ ? 0 : spells_wanting_change_ + 1;
    const bool falls = wanted < rung_ && spells_wanting_change_ >= spells_to_fall;
    const bool rises = wanted > rung_ && spells_wanting_change_ >= spells_to_rise && now >= may_rise_at_;
    if (!falls && !rises) return;
    if (falls) {
        may_rise_at_ = now + wait_after_fall_;
        wait_after_fall_ = std::min(2 * wait_after_fall_, longest_wait_after_fall);
    }
    before_change_ = {std::exchange(rung_, wanted), load_ms};
    spells_wanting_change_ = 0;
}

void QualityGovernor::follow_cap(double load_ms, Time now) {
    const auto share_of_frame = [&](std::size_t cap) { return load_ms * frame_caps[cap] / 1000; };
    while (cap_ > 0 && share_of_frame(cap_) > 1) --cap_;
    if (cap_ + 1 == frame_caps.size() || share_of_frame(cap_ + 1) > 0.85) cap_may_rise_at_ = now + 1s;
    if (now < cap_may_rise_at_) return;
    while (cap_ + 1 < frame_caps.size() && share_of_frame(cap_ + 1) <= 0.85) ++cap_;
}

}  // namespace cinder
