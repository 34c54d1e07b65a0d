#include "game/viewer/viewer.hpp"

#include <thread>

#include "engine/core/text.hpp"
#include "game/viewer/replay.hpp"

namespace cinder {
namespace {

constexpr double longest_update_seconds = 0.1;
// A seek finds the flares and the smoke that were thrown this long before.
constexpr Tick longest_flight = 30 * ticks_per_second;
constexpr Tick ticks_of_history = 2;

Time time_of(double tick) {
    return Time(from_seconds(tick / ticks_per_second));
}

}  // namespace

Viewer::Viewer(std::unique_ptr<Footage> footage, std::string name, const SharedKinds& kinds)
    : Client(kinds, Time(), true), name_(std::move(name)), footage_(std::move(footage)) {
    id_ = onlooker;
    self_.flying = self_.spectating = true;
    cut_to(footage_->first_tick());
    const std::vector<RosterEntry>& players = replica_.roster.players;
    const auto person = std::ranges::find(players, false, &RosterEntry::is_bot);
    if (!players.empty()) followed_ = (person == players.end() ? players.front() : *person).player;
    if (!footage_->camera.keys.empty()) vantage_ = Vantage::path;
    trail_.reset();
    aim_camera(0);
}

Result<std::unique_ptr<Viewer>> Viewer::open(const Path& replay, const SharedKinds& kinds) {
    const auto file = read_file(replay);
    CINDER_TRY(file);
    auto footage = Replay::open(*file, kinds);
    if (!footage) return fail("cannot play {}: {}", printable(replay.filename().string()), footage.error());
    const bool was_cut_short = (*footage)->was_cut_short();
    auto viewer = std::make_unique<Viewer>(std::move(*footage), printable(replay.stem().string()), kinds);
    if (was_cut_short)
        viewer->report(
            Notice{fmt::format("this replay was cut short at {}", clock_text(viewer->length_ticks())), true});
    return viewer;
}

void Viewer::update(Time now) {
    const double seconds =
        std::min(to_seconds(now - std::exchange(updated_at_, now).value_or(now)), longest_update_seconds);
    if (!is_paused_) play_on(seconds * speed * ticks_per_second);
    if (!is_paused_ && position_ >= footage_->last_tick()) loops ? seek(0) : set_paused(true);
    aim_camera(seconds);
    if (!is_acting()) controls_.take_buttons();
}

void Viewer::wait(Duration at_most) {
    std::this_thread::sleep_for(std::min<Duration>(at_most, 4ms));
}

Pending Viewer::request(const Statement& statement, ByteView /*attachment*/) {
    return pending_of(Reply(fail("{} needs a game, and this is a replay", printable(statement.name))));
}

void Viewer::set_paused(bool paused) {
    if (!paused && position_ >= footage_->last_tick()) seek(0);
    is_paused_ = paused;
}

void Viewer::seek(double ticks) {
    cut_to(footage_->first_tick() + std::clamp<double>(std::round(ticks), 0, length_ticks()));
}

void Viewer::play_on(double ticks) {
    play_to(std::min<double>(position_ + ticks, footage_->last_tick()));
}

void Viewer::cut_to(double position) {
    const auto awaited = static_cast<Tick>(std::ceil(position));
    tick_ = footage_->rewind(replica_, awaited - std::min(awaited, longest_flight));
    position_ = position;
    shots_ = {};
    while (tick_ < awaited && !ending_) advance(awaited);
    play_to(position);
    take_events();
    ++cuts_;
    trail_.reset();
    aim_camera(0);
}

void Viewer::play_to(double position) {
    // Rounding must not add a tick to a whole number of steps.
    const auto awaited = static_cast<Tick>(std::ceil(position - 1e-6));
    position_ = std::min<double>(position, awaited);
    while (tick_ < awaited && !ending_) advance(tick_ + 1);
    game_now_ = time_of(position_);
    fly_shots();
}

// What is long over by the tick that is `awaited` is skipped.
void Viewer::advance(Tick awaited) {
    for (const DatedNews& item : footage_->advance_to(++tick_)) take_news(item.news, awaited);
    if (tick_ + ticks_of_history <= awaited) return;
    const auto players = footage_->players_at(tick_);
    if (!players) return void(ending_ = players.error());
    for (const auto& [id, state] : *players) replica_.histories[id].record(tick_, state);
    replica_.newest_tick = tick_;
}

void Viewer::take_news(const ReplayNews& news, Tick awaited) {
    if (const auto applied = apply_news(replica_, news); !applied) ending_ = applied.error();
    if (const auto* notice = std::get_if<Notice>(&news)) report(*notice);
    const auto* events = std::get_if<Events>(&news);
    if (!events) return;
    for (const SimEvent& event : events->events) {
        const auto* launch = std::get_if<Launch>(&event);
        const Tick life = !launch || type_of(launch->kind).is_instant()
                              ? 0
                              : to_ticks(replica_.rules.of(launch->kind).life_seconds);
        if (!launch || tick_ + life >= awaited) take(event, time_of(tick_ - 1.0));
    }
}

}  // namespace cinder
