#include "game/apps/replay_commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "game/replay/replay_shelf_commands.hpp"

namespace cinder {
namespace {

constexpr double slowest_replay = 0.0625;
constexpr double fastest_replay = 8;
// How long before a kill the viewer lands.
constexpr double run_up_ticks = 3 * ticks_per_second;

// Seconds, or minutes and seconds with a colon.
Result<double> ticks_in(const std::string& time) {
    const std::size_t colon = time.find(':');
    const auto minutes = colon == std::string::npos ? 0 : parse_number(time.substr(0, colon));
    const auto seconds = parse_number(time.substr(colon + 1));
    if (!minutes || !seconds || *minutes < 0 || *seconds < 0)
        return fail("a time is like 90 or 1:30, and not \"{}\"", printable(time));
    return (60 * *minutes + *seconds) * ticks_per_second;
}

Reply change_speed(Viewer& viewer, const std::string& word) {
    if (word == "slower" || word == "faster") {
        viewer.speed =
            std::clamp(viewer.speed * (word == "faster" ? 2 : 0.5), slowest_replay, fastest_replay);
        return "";
    }
    CINDER_TRY(number_variable("the speed", viewer.speed, {slowest_replay, fastest_replay}, "").assign(word));
    return "";
}

Reply choose_camera(Viewer& viewer, const std::string& word) {
    Vantage vantage = viewer.vantage();
    const std::size_t count = vantage_names.size() - (viewer.footage().camera.keys.empty() ? 1 : 0);
    if (word == "next") vantage = static_cast<Vantage>((static_cast<std::size_t>(vantage) + 1) % count);
    if (word != "next") CINDER_TRY(choice_variable("the camera", vantage, vantage_names, "").assign(word));
    if (viewer.is_acting()) return fail("the camera stays in the actor's eyes while a part is recorded");
    return viewer.set_vantage(vantage).map([] { return std::string(); });
}

Reply choose_player(Viewer& viewer, const std::string& name) {
    const std::vector<RosterEntry>& players = viewer.replica().roster.players;
    const auto named = std::ranges::find(players, ascii_lower(name),
                                         [](const RosterEntry& entry) { return ascii_lower(entry.name); });
    if (name == "next" || name == "previous") {
        viewer.follow_next(name == "next" ? 1 : -1);
    } else if (named != players.end()) {
        viewer.follow(named->player);
    } else {
        return fail("nobody here is called \"{}\"", printable(name));
    }
    return "";
}

Reply go_to_kill(Viewer& viewer, bool goes_on) {
    const std::vector<Footage::Kill>& kills = viewer.footage().kills;
    const auto landing = [&](const Footage::Kill& kill) {
        return std::max<double>(kill.tick - run_up_ticks, viewer.footage().first_tick());
    };
    // Going back passes over the one that has just begun to play.
    auto kill = goes_on
                    ? std::ranges::upper_bound(kills, viewer.shown_tick() + 1, {}, landing)
                    : std::ranges::lower_bound(kills, viewer.shown_tick() - ticks_per_second, {}, landing);
    if (kill == (goes_on ? kills.end() : kills.begin()))
        return fail("there is no {} kill", goes_on ? "later" : "earlier");
    if (!goes_on) --kill;
    const Footage::Kill chosen = *kill;
    viewer.seek(landing(chosen) - viewer.footage().first_tick());
    viewer.follow(chosen.killer);
    return "";
}

std::string status_of(const Viewer& viewer) {
    return nlohmann::ordered_json{{"name", viewer.name()},
                                  {"seconds", viewer.elapsed_ticks() / ticks_per_second},
                                  {"length", 1.0 * viewer.length_ticks() / ticks_per_second},
                                  {"paused", viewer.is_paused()},
                                  {"speed", viewer.speed},
                                  {"camera", vantage_names[static_cast<std::size_t>(viewer.vantage())]},
                                  {"follows", viewer.replica().name_of(viewer.followed())},
                                  {"kills", viewer.footage().kills.size()}}
        .dump();
}

void add_viewer_commands(Session& session) {
    const auto add = [&session]<class... Parameter>(const char* name, const char* usage, const char* help,
                                                    Reply (*act)(Viewer&, Parameter...)) {
        session.console().add_command(name, usage, help, [&session, act](Parameter... values) {
            return session.viewer() ? act(*session.viewer(), values...)
                                    : fail("no replay is playing; replay.play NAME starts one");
        });
    };
    add(
        "replay.pause", "[on|off]", "Pauses the replay or the scene, or plays on.",
        +[](Viewer& viewer, std::optional<bool> paused) {
            viewer.set_paused(paused.value_or(!viewer.is_paused()));
            return Reply();
        });
    add(
        "replay.seek", "SECONDS", "Goes to a time from the start, such as 90 or 1:30.",
        +[](Viewer& viewer, const std::string& time) -> Reply {
            const auto ticks = ticks_in(time);
            CINDER_TRY(ticks);
            viewer.seek(*ticks);
            return "";
        });
    add(
        "replay.skip", "SECONDS", "Goes on by that much, or back if it is negative.",
        +[](Viewer& viewer, double seconds) {
            viewer.seek(viewer.elapsed_ticks() + seconds * ticks_per_second);
            return Reply();
        });
    add(
        "replay.step", "[TICKS]", "Pauses, and goes on by a tick or several, or back.",
        +[](Viewer& viewer, std::optional<int> ticks) {
            viewer.set_paused(true);
            const double wanted = std::round(viewer.elapsed_ticks()) + ticks.value_or(1);
            ticks.value_or(1) == 1 ? viewer.play_on(wanted - viewer.elapsed_ticks()) : viewer.seek(wanted);
            return Reply();
        });
    add("replay.speed", "slower|faster|FACTOR", "Plays at a sixteenth to eight times the speed.",
        change_speed);
    add("replay.camera", "next|eyes|chase|free|path", "Chooses the camera; path follows a scene's keys.",
        choose_camera);
    add(
        "replay.follow", "next|previous|PLAYER",
        "Chooses whom the camera follows, and in a scene whose part is worked on.",
        +[](Viewer& viewer, const RestOfLine& name) { return choose_player(viewer, name.text); });
    add(
        "replay.kill", "next|previous", "Goes to just before a kill, and follows the killer.",
        +[](Viewer& viewer, const std::string& way) {
            return way == "next" || way == "previous" ? go_to_kill(viewer, way == "next")
                                                      : fail("use: replay.kill next|previous");
        });
    add(
        "replay.status", "", "Prints the time, the speed and the camera as JSON.",
        +[](Viewer& viewer) -> Reply { return status_of(viewer); });
}

}  // namespace

void add_replay_commands(Session& session) {
    add_recording_commands(session.console(),
                           [&session](const DeckWork& work) { return session.with_deck(work); });
    session.console().add_command(
        "replay.stop", "", "Ends the recording, or leaves the replay that is playing.",
        [&session]() -> Outcome {
            if (!session.viewer()) return session.with_deck(&ReplayDeck::stop);
            return session.leave_game().map([] { return std::string("left the replay"); });
        });
    session.console().add_command(
        "replay.play", "REPLAY|last|FILE", "Leaves the game for a replay, once that has been read.",
        [&session](const RestOfLine& name) -> Outcome {
            const auto entry = session.replays().find(name.text, false);
            CINDER_TRY(entry);
            return session.watch(
                [path = entry->path, kinds = session.store().kinds()]() -> Result<std::unique_ptr<Client>> {
                    return Viewer::open(path, kinds);
                });
        });
    add_viewer_commands(session);
    add_replay_shelf_commands(session.console(), session.replays(), [&session](const Path& path) {
        return session.director() && session.director()->path() == path;
    });
}

}  // namespace cinder
