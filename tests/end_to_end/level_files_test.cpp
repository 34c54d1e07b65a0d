#include <csignal>
#include <thread>

#include "engine/voxel/census.hpp"
#include "game/level/level_store.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

struct LevelTool {
    TemporaryFolder data;
    std::string output;
    std::string log;

    int run(Words words) {
        words.insert(words.begin(), program_path("cinderblock-level"));
        Process tool(words);
        const int status = tool.finish();
        std::tie(output, log) = std::pair(tool.output(), tool.log());
        return status;
    }
    Json info(const std::string& file) {
        REQUIRE_MESSAGE(run({"info", file, "--json"}) == 0, log);
        return Json::parse(output);
    }
};

TEST_CASE_FIXTURE(LevelTool, "the level program inspects and checks and converts") {
    Scripted server(server_command(data.path(), {"--create"}));
    server.run(
        "level.new empty; edit.fill -3 1 2 6 1 11 plain #804020; edit.set 0 2 5 lamp_small; edit.spawn 2 2 "
        "5; level.save small; edit.set 2 3 5 stone; level.save buried");
    const std::string small = data / "levels/small.cblevel";
    const Json facts = info(small);
    CHECK(facts["min"] == Json{-3, 1, 2});
    CHECK(facts["size"] == Json{10, 2, 10});
    CHECK(facts["solid_blocks"] == 101);
    CHECK(facts["exposed_faces"] == 244);
    CHECK(facts["lamps"] == 1);
    server.run("edit.undo");
    CHECK(facts["hash"] == server.query("world.hash")["hash"]);
    CHECK(run({"check", small}) == 0);
    CHECK(run({"check", data / "levels/buried.cblevel"}) == 1);
    CHECK_MENTIONS(output, "spawn 1 is inside blocks");

    CHECK(run({"convert", small, data / "small.VOX"}) == 0);
    CHECK_MENTIONS(output, "entities (1) are left out");
    CHECK(info(data / "small.VOX")["hash"] == facts["hash"]);
    CHECK(run({"convert", "arena", data / "small.VOX"}) == 0);
    CHECK(file_exists(data / "small.VOX.old"));
    CHECK(run({"convert", small, data / "small.obj"}) == 1);
    CHECK(run({"info", data / "missing.vox"}) == 1);
    CHECK(run({"convert", small}) == 2);
    CHECK(run({}) == 2);
}

TEST_CASE_FIXTURE(LevelTool, "real files match their known values and survive their own format") {
    const auto samples = samples_folder();
    if (!samples) return;
    const auto triple = [](const Json& list) {
        return glm::ivec3(list[0].get<int>(), list[1].get<int>(), list[2].get<int>());
    };
    const Json known = Json::parse(must(read_text_file(*samples / "expected.json")));
    for (const auto& entry : known.items()) {
        const Path path = *samples / Path(entry.key()).extension().string().substr(1) / entry.key();
        CAPTURE(path);
        const Json facts = info(path);
        CHECK(facts["size"] == entry.value()["size"]);
        CHECK(facts["solid_blocks"] == entry.value()["solid_voxels"]);
        CHECK(facts["exposed_faces"] == entry.value()["exposed_faces"]);
        const Level level = must(read_level_file(path, shipped_kinds()));
        for (const Json& sample : entry.value()["samples"])
            CHECK(level.world.at(triple(facts["min"]) + triple(sample["pos"])).tint() ==
                  Rgb::from_unit(glm::vec3(triple(sample["rgb"])) / 255.0f));
        CHECK(run({"convert", path, data / entry.key()}) == 0);
        if (output.find("became water") == std::string::npos)
            CHECK(info(data / entry.key())["hash"] == facts["hash"]);
    }
    for (const auto& [file, maker] : {std::pair("simple.vxl", "Command & Conquer"),
                                      {"slab6_vox_test.vox", "SLAB6"},
                                      {"teardown.vox", "Teardown"}}) {
        CHECK(run({"info", *samples / "other" / file}) == 1);
        CHECK_MENTIONS(log, maker);
    }
}

// Block n of a row is set by edit n, so the count of blocks tells how many edits have been kept.
TEST_CASE("a kill at any moment of editing and saving loses at most a second") {
    Dice dice(80);
    for (int round = 0; round < short_or_long(4, 200); ++round) {
        CAPTURE(round);
        const TemporaryFolder data;
        Scripted server(server_command(data.path(), {"--create"}));
        server.run("level.new empty; edit.set 0 0 0 stone; level.save work");
        const Time end = Clock::now() + from_seconds(dice.real(1, 1.6));
        std::int64_t old_enough = 1;
        for (int x = 1; Clock::now() < end; ++x) {
            server.run(fmt::format("edit.set {} 0 {} stone; wait 0.005{}", x % 1000, x / 1000,
                                   round % 2 == 1 && dice.one_in(20) ? "; level.save" : ""));
            if (end - Clock::now() > 1s) old_enough = x + 1;
        }
        if (dice.one_in(2)) server.send("level.save");
        std::this_thread::sleep_for(from_seconds(dice.real(0, 0.003)));
        server.signal(SIGKILL);
        server.finish();

        Scripted next(server_command(data.path(), {"--create"}));
        next.run("level.load work");
        next.ask("level.recover");
        next.run("level.save result");
        const Census kept =
            take_census(must(read_level_file(data / "levels/result.cblevel", shipped_kinds())).world);
        CHECK(kept.blocks >= old_enough);
        CHECK(kept.blocks == kept.bounds.volume());
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "a guest has the level after the host is killed") {
    const TemporaryFolder hosts_data;
    Scripted server(server_command(hosts_data.path(), {"--create"}));
    Scripted guest(game_command(path(), {"--headless", "--connect", server.address()}));
    guest.run("prefab.load \"sliding door\"; edit.paste 0 0 0");
    server.run("edit.sphere 0 20 0 5 lamp_small");
    const Json hash = server.query("world.hash");
    guest.run("wait 1");
    server.signal(SIGKILL);
    guest.signal(SIGKILL);
    guest.finish();

    Scripted again(game_command(path(), {"--headless"}));
    again.run("level.recover");
    CHECK(again.query("world.hash") == hash);
    CHECK(again.query("world.entities")["entities"][0]["kind"] == "door");
}

}  // namespace

}  // namespace cinder
