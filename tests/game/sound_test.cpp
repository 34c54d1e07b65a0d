#include "game/sound/event_sounds.hpp"
#include "game/sound/soundscape.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

// A player on a slow and lossy link, and what they are given to hear.
struct Earwitness {
    LocalParty party;
    Client& client = party.join_through(party.add_link({60ms, 10ms, 0.05}), "ear");
    Soundscape soundscape;
    std::map<std::string, int> own;
    std::map<std::string, int> placed;

    Earwitness() {
        party.command("player.teleport ear 0.5 0 0.5 0 0");
        listen(60);
    }
    std::vector<Cue> tick() {
        party.run_ticks(1);
        for (const ClientEvent& event : client.take_events()) soundscape.handle(event, client);
        std::vector<Cue> cues = soundscape.advance(client, to_seconds(tick_length));
        for (const Cue& cue : cues) {
            REQUIRE_MESSAGE(shipped_recipes().contains(cue.sound), cue.sound);
            ++(cue.position ? placed : own)[cue.sound];
        }
        return cues;
    }
    void listen(int ticks) {
        for (int i = 0; i < ticks; ++i) tick();
    }
    void tap(Button button) {
        client.controls().set(button, true);
        client.controls().set(button, false);
    }
};

TEST_CASE_FIXTURE(Earwitness, "own shots and jumps sound at once and only once") {
    own.clear();
    for (int turn = 1; turn <= 10; ++turn) {
        tap(Button::fire);
        tap(Button::jump);
        listen(1);
        CHECK(own["fire_blaster"] == turn);
        CHECK(own["jump"] == turn);
        // So that the prediction is wrong.
        party.command(fmt::format("char.jumppow {}", 1 + 0.1 * (turn % 2)));
        listen(70);
    }
    CHECK(own["fire_blaster"] == 10);
    CHECK(own["jump"] == 10);
    CHECK(own["land"] == 10);
    CHECK(placed["fire_blaster"] == 0);
}

TEST_CASE_FIXTURE(Earwitness, "another's steps come from their feet and tell the ground") {
    party.command("global.mode create; edit.fill 3 -1 -30 7 -1 -11 planks; global.mode play");
    Client& walker = party.join("walker");
    party.command("player.teleport walker 5.5 0 0.5 0 0");
    listen(30);
    walker.controls().set(Button::forward, true);
    placed.clear();
    for (int i = 0; i < 200; ++i) {
        for (const Cue& cue : tick()) {
            if (cue.sound.starts_with("step_"))
                CHECK(glm::distance(must(cue.position), client.others().at(0).pose.feet) < 1);
        }
    }
    CHECK(placed["step_stone"] >= 4);
    CHECK(placed["step_wood"] >= 4);
    CHECK(placed["step_stone"] + placed["step_wood"] <= 11);
}

TEST_CASE_FIXTURE(Earwitness, "an edit sounds when it is expected and not again") {
    party.command("global.mode create");
    listen(30);
    client.request(must(parse_line("edit.set 3 0 3 planks")).at(0));
    client.expect(fill_diff(Box::around({3, 0, 3}), block_of("planks")));
    listen(1);
    CHECK(placed["edit_place"] == 1);
    listen(60);
    CHECK(placed["edit_place"] == 1);
    party.command("edit.set 3 0 3 air");
    listen(60);
    CHECK(placed["edit_remove"] == 1);
    CHECK(placed["edit_paint"] == 0);
}

TEST_CASE_FIXTURE(Earwitness, "a fight of 64 does not clip") {
    party.command("level.load station; bots.count 63; match.fraglimit 0");
    party.run_until(
        [&] { return client.is_playing() && client.replica().roster.players.size() == most_players; });
    ListeningRoom room(shipped_recipes());
    std::size_t most_playing = 0;
    for (int i = 0; i < 12 * ticks_per_second; ++i) {
        const std::vector<Cue> cues = tick();
        room.listener.position = client.eye();
        const Solids solids(client.replica().world);
        room.frame(cues, &solids);
        most_playing = std::max(most_playing, room.mixer.playing().size());
    }
    CHECK(most_playing == Mixer::most_voices);
    MESSAGE("the peak is ", peak_of(room.heard.samples));
    // The limiter, which acts at 1, has had nothing to do.
    CHECK(peak_of(room.heard.samples) < 0.9);
    CHECK(loudness_decibels(room.heard) > -26);
    for (const char* sound : {"death", "spawn", "hit_body", "fly_bolt", "step_metal", "impact_metal"})
        CHECK_MESSAGE(placed[sound] > 0, sound);
}

TEST_CASE("every shot and surface and level has its sound") {
    std::vector<std::string> names;
    names.reserve(shot_types.size());
    for (std::size_t kind = 0; kind < shot_types.size(); ++kind)
        names.push_back(sound_of(static_cast<ShotKind>(kind)));
    for (const std::string_view surface : block_sounds)
        names.insert(names.end(), {fmt::format("step_{}", surface), fmt::format("impact_{}", surface)});
    for (std::size_t sound = 2; sound < level_sound_names.size(); ++sound)
        names.push_back(ambience_of({.sound = static_cast<LevelSound>(sound)}));
    for (const std::string& name : names) CHECK_MESSAGE(shipped_recipes().contains(name), name);
}

TEST_CASE_FIXTURE(Earwitness, "a pause stops a platform and its sound and its rider stays on") {
    party.command(
        "global.mode create; edit.fill 2 2 2 4 2 4 plate; edit.select 2 2 2 4 2 4; edit.platform 0 0 30; "
        "global.mode play; player.teleport ear 3.5 3 3.5");
    listen(180);
    REQUIRE(placed["platform_move"] > 0);
    party.command("match.pause");
    listen(30);
    own.clear();
    placed.clear();
    const glm::ivec3 paused_at = client.self().body.position_mm;
    listen(180);
    CHECK(placed.empty());
    CHECK(client.self().body.position_mm == paused_at);
    party.command("match.pause");
    listen(60);
    CHECK(client.self().body.position_mm.y == paused_at.y);
    CHECK(client.self().body.position_mm.z > paused_at.z);
    CHECK(own["step_metal"] == 0);
}

}  // namespace

}  // namespace cinder
