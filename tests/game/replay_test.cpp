#include <set>

#include "game/viewer/director.hpp"
#include "tests/support/local_party.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

// What a replay must get right, as text.
std::string summary_of(const PlayerStates& players, std::uint64_t world_checksum) {
    std::string text = fmt::format("world {}", world_checksum);
    for (const auto& [id, state] : players)
        text += fmt::format("; {} at {} {} {} has {}, {} to {}", id, state.body.position_mm.x,
                            state.body.position_mm.y, state.body.position_mm.z, state.health, state.kills,
                            state.deaths);
    return text;
}

std::string summary_of(const Client& client) {
    return summary_of(client.replica().players(), client.replica().world.checksum());
}

struct Filming : LocalParty {
    ReplayShelf shelf{data_folder()};

    Path path_of(const std::string& name) const { return must(shelf.find(name, false)).path; }
    std::unique_ptr<Viewer> watch(const std::string& name) const {
        return must(Viewer::open(path_of(name), shipped_kinds()));
    }
    Bytes short_replay() {
        command("bots.count 3; replay.record short");
        run_ticks(5 * ticks_per_second);
        command("replay.stop");
        return must(read_file(path_of("short")));
    }
    Result<std::unique_ptr<Viewer>> open(ByteView file) {
        write_text(data_folder() / "trial.cbreplay", as_text(file));
        return Viewer::open(data_folder() / "trial.cbreplay", shipped_kinds());
    }
};

TEST_CASE_FIXTURE(Filming, "a replay equals the live match at every tick and after any seek") {
    command("level.load arena; bots.count 6; match.regrow 3");
    Client& host = join("host", true);
    REQUIRE(ask(host, "cheat.give"));
    host.controls().wanted_weapon = Weapon::rocket;
    host.controls().set(Button::fire, true);
    command("replay.record match");
    const std::map<int, std::string> changes = {
        {600, "global.mode create"}, {620, "edit.fill -3 0 -3 3 2 3 glass"},
        {650, "edit.undo"},          {660, "edit.set 0 1 0 lamp"},
        {700, "global.mode play"},   {900, "bots.count 3"},
        {1200, "level.load crypt"}};
    std::vector<std::string> truth;
    std::set<std::uint64_t> worlds;
    for (int tick = 0; tick < 2600; ++tick) {
        if (changes.contains(tick)) command(changes.at(tick));
        run_ticks(1);
        const Simulation& simulation = server().game().simulation();
        truth.push_back(summary_of(simulation.players(), simulation.fight().world().checksum()));
        worlds.insert(simulation.fight().world().checksum());
    }
    command("replay.stop");
    REQUIRE(worlds.size() > 8);

    const auto viewer = watch("match");
    REQUIRE(viewer->length_ticks() + 1 == truth.size());
    CHECK(viewer->footage().kills.size() > 3);
    for (const std::string& moment : truth) {
        REQUIRE(summary_of(*viewer) == moment);
        viewer->play_on(1);
    }
    Dice dice(1);
    for (int i = 0; i < 60; ++i) {
        const int tick = dice.between(0, static_cast<int>(truth.size()) - 1);
        viewer->seek(tick);
        REQUIRE(summary_of(*viewer) == truth[tick]);
    }
}

TEST_CASE_FIXTURE(Filming, "a seek finds a flare that was thrown long before") {
    Client& host = join("host", true);
    command("replay.record flare");
    run_ticks(30);
    host.controls().set(Button::flare, true);
    host.controls().set(Button::flare, false);
    run_ticks(15 * ticks_per_second);
    command("replay.stop");
    const auto viewer = watch("flare");
    viewer->seek(14 * ticks_per_second);
    REQUIRE(viewer->shots().all().size() == 1);
    CHECK(glm::distance(viewer->shots().all()[0].shown_position, host.shots().all()[0].shown_position) < 0.1);
    viewer->seek(5);
    CHECK(viewer->shots().all().empty());
}

TEST_CASE_FIXTURE(Filming, "a guest records through a lossy link") {
    command("level.load station; bots.count 4");
    OnlineClient& guest = join_through(add_link({40ms, 10ms, 0.1}), "guest");
    must(guest.deck(shelf).record("mine"));
    run_ticks(10 * ticks_per_second);
    command("match.pause");
    run_ticks(ticks_per_second);
    must(guest.deck(shelf).stop());
    const auto viewer = watch("mine");
    CHECK(viewer->length_ticks() > 10.5 * ticks_per_second);
    viewer->seek(viewer->length_ticks());
    CHECK(summary_of(*viewer) == summary_of(guest));
    CHECK(viewer->replica().machines.boxes_mm(viewer->shown_tick()) ==
          guest.replica().machines.boxes_mm(guest.shown_tick()));
}

TEST_CASE_FIXTURE(Filming, "the last few matches are kept and one can be marked to stay") {
    command("level.load arena; bots.count 2; replay.recent 2");
    const auto count = [&](ReplayShelf::Kind kind) {
        return std::ranges::count(shelf.entries(), kind, &ReplayShelf::Entry::kind);
    };
    for (int match = 0; match < 4; ++match) {
        run_ticks(15 * ticks_per_second);
        command("match.restart");
        run_ticks(1);
        REQUIRE(eventually([&] {
            const auto file =
                shelf.find("last", false).and_then([](const auto& entry) { return read_file(entry.path); });
            return file && as_text(*file).ends_with(replay_ending);
        }));
        if (match == 0) must(shelf.keep(must(shelf.find("last", false)), "first"));
    }
    CHECK(eventually([&] { return count(ReplayShelf::Kind::recent) == 2; }));
    CHECK(watch("first")->length_ticks() + 1 == 15 * ticks_per_second);
}

TEST_CASE_FIXTURE(Filming, "time in the menu is left out of a replay") {
    Client& host = join("host", true);
    command("replay.record held");
    run_ticks(60);
    REQUIRE(ask(host, "match.hold true"));
    run_ticks(600);
    REQUIRE(ask(host, "match.hold false"));
    run_ticks(60);
    command("replay.stop");
    CHECK(watch("held")->length_ticks() < 140);
}

TEST_CASE_FIXTURE(Filming, "a replay that was cut short plays up to the cut") {
    const Bytes file = short_replay();
    const auto whole = watch("short");
    std::set<Tick> lengths;
    for (std::size_t size = 0; size < file.size(); size += 41) {
        const auto viewer = open(std::span(file).first(size));
        if (!viewer) CHECK_MENTIONS(viewer.error(), "ends before its first moment");
        if (!viewer || !lengths.insert((*viewer)->length_ticks()).second) continue;
        (*viewer)->seek(1e9);
        whole->seek((*viewer)->length_ticks());
        CHECK(summary_of(**viewer) == summary_of(*whole));
    }
    CHECK(lengths.contains(ticks_in_reel - 1));
    CHECK(lengths.contains(2 * ticks_in_reel - 1));
}

TEST_CASE_FIXTURE(Filming, "a damaged or newer replay is refused with the cause") {
    Bytes file = short_replay();
    Dice dice(2);
    const std::size_t header = replay_header().size();
    for (int i = 0; i < 200; ++i) {
        Bytes flipped = file;
        flipped[dice.between(static_cast<int>(header),
                             static_cast<int>(file.size() - replay_ending.size()) - 1)] ^=
            static_cast<std::uint8_t>(1 << dice.between(0, 7));
        CHECK_MENTIONS(error_of(open(flipped)), "it is damaged at 0:0");
    }
    CHECK_MENTIONS(error_of(open(bytes_of("CBLEVEL\n"))), "not a Cinderblock replay");
    file[header - 1] = 2;
    CHECK_MENTIONS(error_of(open(file)), "version 2, from a newer");
}

TEST_CASE("a replay can set rules but no setting") {
    const auto [rules, settings] =
        RuleList{{{"render.fov", "20"}, {"quit", ""}, {"char.gravity", "5"}, {"char.speed", "1e9"}}}.read();
    CHECK(rules.gravity == 5);
    CHECK(rules.run_speed == Rules().run_speed);
}

TEST_CASE("a replay and a scene of format version 1 still open") {
    const Path folder = CINDERBLOCK_TESTS_FOLDER;
    const auto viewer = must(Viewer::open(folder / "game/version_1.cbreplay", shipped_kinds()));
    viewer->seek(viewer->length_ticks());
    CHECK(viewer->length_ticks() == 4 * ticks_per_second);
    CHECK(viewer->replica().name_of(1) == "Zoë");
    CHECK(viewer->footage().kills.size() == 1);
    CHECK(viewer->footage().camera.keys.size() == 1);
    const Scene scene =
        must(Scene::decode_from(must(read_file(folder / "game/version_1.cbscene")), shipped_kinds()));
    CHECK(scene.cast.at(1).part.size() == 4 * ticks_per_second);
}

TEST_CASE("the camera passes smoothly through its keys and turns the short way") {
    const CameraPath path{{{10, {0, 0, 0}, Look::from_degrees({350, 0})},
                           {40, {9000, 0, 0}, Look::from_degrees({20, 10})},
                           {160, {9000, 5000, 9000}, Look::from_degrees({300, 0})}}};
    for (const CameraKey& key : path.keys) CHECK(to_mm(path.at(key.tick).eye) == key.eye_mm);
    for (int tick = 0; tick < 170; ++tick) {
        CHECK(glm::length(path.at(tick + 1).eye - 2.0 * path.at(tick).eye + path.at(tick - 1).eye) < 0.07);
        CHECK(std::abs(std::remainder(path.at(tick + 1).look_degrees.x - path.at(tick).look_degrees.x, 360)) <
              2);
    }
}

struct Staging : TemporaryFolder {
    const Path file = path() / "duel.cbscene";
    std::unique_ptr<Director> director =
        Director::open(must(Scene::on(starter_level(shipped_kinds()), "room", {})), file);

    void add(const std::string& name, glm::dvec3 eye, double yaw) const {
        director->place_camera(eye, glm::dvec2(yaw, 0));
        must(director->add_character(name));
    }
    void act(PlayerId actor, int from, int ticks, std::initializer_list<Button> buttons) const {
        director->seek(from);
        director->follow(actor);
        must(director->start_take());
        for (const Button button : buttons) director->controls().set(button, true);
        director->play_on(ticks);
        for (const Button button : buttons) director->controls().set(button, false);
        must(director->stop_take());
    }
    void stage_three_passes() const {
        add("runner", {-6, 2, -4}, 90);
        add("gunner", {6, 2, -4}, 270);
        add("lobber", {0, 2, 6}, 0);
        act(0, 0, 200, {Button::forward, Button::jump});
        act(1, 20, 180, {Button::fire});
        act(2, 0, 200, {Button::smoke, Button::left});
    }
    std::string hash_at(int tick) const {
        director->seek(tick);
        return director->state_hash();
    }
};

TEST_CASE_FIXTURE(Staging, "three parts recorded in three passes always give the same performance") {
    stage_three_passes();
    REQUIRE(director->footage().kills.size() == 1);
    CHECK(director->footage().kills[0].killer == 1);
    const std::string hash = hash_at(200);
    const std::string summary = summary_of(*director);
    CHECK(hash_at(100) != hash);
    CHECK(hash_at(200) == hash);

    Staging again;
    again.stage_three_passes();
    CHECK(again.hash_at(200) == hash);
    director = Director::open(must(Scene::decode_from(must(read_file(file)), shipped_kinds())), file);
    CHECK(hash_at(200) == hash);

    must(export_scene(director->scene(), path() / "duel.cbreplay"));
    const auto viewer = must(Viewer::open(path() / "duel.cbreplay", shipped_kinds()));
    viewer->seek(200);
    CHECK(summary_of(*viewer) == summary);
}

TEST_CASE_FIXTURE(Staging, "a part can be recorded again from any moment and that can be undone") {
    stage_three_passes();
    const std::string early = hash_at(30);
    const std::string late = hash_at(200);
    act(0, 30, 100, {Button::right});
    CHECK(hash_at(30) == early);
    CHECK(hash_at(200) != late);
    CHECK(director->footage().kills.empty());
    must(director->undo());
    CHECK(hash_at(200) == late);

    director->follow(0);
    CHECK_MENTIONS(error_of(director->start_take()), "dead by now");
    for (std::size_t i = director->scene().cast.size(); i < most_players; ++i)
        must(director->add_character(""));
    CHECK_MENTIONS(error_of(director->add_character("")), "limit of 64");
}

TEST_CASE_FIXTURE(Staging, "a bot's turn keeps the rest of a part and a new scene takes no other's file") {
    write_text(file, "another scene");
    stage_three_passes();
    CHECK(must(read_text_file(file)) == "another scene");
    director->seek(10);
    must(director->improvise(30, true));
    CHECK(director->scene().length() == 200);
    CHECK(director->elapsed_ticks() == 40);
}

TEST_CASE_FIXTURE(Filming, "a recording holds its name and the bin keeps what was deleted last") {
    short_replay();
    command("replay.record taken");
    CHECK_MENTIONS(error_of(shelf.keep(must(shelf.find("short", false)), "taken")), "already");
    last_write_time(path_of("short"), std::filesystem::file_time_type::clock::now() - 1000h);
    for (int i = 0; i < 11; ++i) {
        write_text(data_folder() / "replays" / "other.cbreplay", "");
        command(i == 9 ? "replay.delete short" : "replay.delete other");
    }
    const std::vector<Path> binned = list_files(data_folder() / "replays" / "bin", replay_extension);
    REQUIRE(binned.size() == 10);
    CHECK(binned.back().filename().string().starts_with("short."));
}

}  // namespace

}  // namespace cinder
