#include <fmt/format.h>

#include "engine/core/system.hpp"
#include "engine/voxel/census.hpp"
#include "game/apps/guest_copy.hpp"
#include "game/builder/builder.hpp"
#include "game/level/level_file.hpp"
#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

struct BuildingParty : LocalParty {
    OnlineClient& host = join("host", true);
    OnlineClient& guest = join("guest");

    BuildingParty() { run(host, "global.mode create"); }

    std::string run(OnlineClient& client, std::string_view line) {
        std::string reply;
        for (const Statement& statement : must(parse_line(line)))
            reply = must(ask(client, fmt::format("{} {}", statement.name, fmt::join(statement.words, " "))));
        return reply;
    }
    void check_all_agree() {
        run_ticks(30);
        for (const Client* client : {&host, &guest})
            CHECK_MENTIONS(command("world.hash"), client->shown_world().hash());
        CHECK(host.replica().entities == guest.replica().entities);
    }
};

TEST_CASE_FIXTURE(BuildingParty, "builders see each other's selections and undo only their own work") {
    run(host, "edit.fill 0 0 0 4 4 4 stone; edit.spawn 0 5 0; level.sky night");
    run(guest, "edit.set 2 2 2 lamp; edit.select 0 0 0 4 5 4; edit.copy; edit.paste 10 0 0; level.fog 30");
    CHECK(host.replica().desk_of(guest.id()).selection == Box::between({0, 0, 0}, {4, 5, 4}));
    CHECK(guest.replica().clipboard->entities.size() == 1);
    CHECK_FALSE(host.replica().clipboard);
    run(host, "edit.undo; edit.undo; edit.undo");
    check_all_agree();
    CHECK(guest.replica().world.lamp_count() == 2);
    CHECK(guest.replica().entities.size() == 1);
    CHECK(guest.replica().settings == LevelSettings{.fog_distance = 30});
    CHECK_MENTIONS(error_of(ask(guest, "level.rules char.speed 50")), "only the host");
    CHECK_MENTIONS(error_of(ask(guest, "level.delete untitled")), "only the host");
}

TEST_CASE_FIXTURE(BuildingParty, "a guest who returns can still undo") {
    run(guest, "edit.set 0 3 0 stone");
    leave(guest);
    run_until([&] { return host.replica().roster.players.size() == 1; });
    CHECK(run(join("guest"), "edit.undo") == "undid 1 block");
}

TEST_CASE_FIXTURE(BuildingParty, "a test fight has no limits and leaves everything as it was") {
    run(host,
        "match.warmup 30; match.timelimit 0.01; match.results 1; server.rotation arena; edit.fill 5 0 -2 5 3 "
        "2 glass; edit.select 5 0 0 5 1 1; edit.copy");
    run(host, "char.teleport 0.5 0 0.5 90 0");
    run(guest, "char.teleport 200 40 7 45 -30");
    const std::string before = command("world.hash");
    run(host, "global.mode play");
    host.controls().set(Button::fire, true);
    host.controls().set(Button::left, true);
    run_ticks(4 * ticks_per_second);
    CHECK(host.replica().match.phase == Phase::playing);
    CHECK(command("world.hash") != before);
    CHECK_MENTIONS(before, guest.replica().level().world.hash());
    for (const Button button : {Button::fire, Button::left}) host.controls().set(button, false);

    run(host, "global.mode create");
    check_all_agree();
    CHECK(command("world.hash") == before);
    CHECK(host.self().body.position_mm == glm::ivec3(500, 0, 500));
    CHECK(guest.self().body.position_mm == glm::ivec3(200'000, 40'000, 7000));
    CHECK(guest.self().body.look == Look::from_degrees({45, -30}));
    CHECK(run(host, "edit.copy; edit.undo") == "undid 20 blocks");

    run(host, "global.mode play; match.restart");
    CHECK(host.replica().match.phase == Phase::warmup);
}

TEST_CASE_FIXTURE(BuildingParty, "one builder tries the weapons and harms nothing while another builds") {
    run(host, "edit.fill 6 0 -3 6 4 3 glass; char.teleport 3 0 0.5; edit.walk");
    run(guest, "char.teleport 0.5 0 0.5 90 0; edit.try");
    const std::string before = command("world.hash");
    guest.controls().wanted_weapon = Weapon::rocket;
    guest.controls().set(Button::fire, true);
    run_ticks(3 * ticks_per_second);
    CHECK(std::ranges::count_if(host.take_events(), [](const ClientEvent& event) {
              return std::holds_alternative<Blast>(event);
          }) >= 2);
    CHECK(command("world.hash") == before);
    CHECK(host.self().health == full_health);
    CHECK(guest.self().health == full_health);
    CHECK(host.is_building());
    run(host, "edit.set 0 9 0 stone");
    check_all_agree();
}

TEST_CASE_FIXTURE(BuildingParty, "no paste or undo leaves anybody inside blocks") {
    run(host, "edit.fill -3 0 -3 3 6 3 stone; edit.select -3 0 -3 3 6 3; edit.cut");
    for (const char* burial : {"edit.paste -3 0 -3", "edit.undo; edit.undo"}) {
        run(guest, "char.teleport 0 1 0");
        run(host, burial);
        run_ticks(5);
        CHECK(guest.replica().world.is_solid({0, 1, 0}));
        CHECK_FALSE(overlaps_blocks(guest.replica().world, box_of(guest.self().body)));
    }
}

TEST_CASE_FIXTURE(BuildingParty, "a level brings its rules unless the host has set others") {
    run(host, "char.speed 9; level.rules char.speed=3, char.gravity 5; level.save moon");
    CHECK(guest.replica().rules.run_speed == 9);
    CHECK(run(guest, "char.gravity") == "char.gravity = 5");
    CHECK_MENTIONS(error_of(ask(host, "level.rules global.mode play")), "not a rule");
    CHECK(run(host, "level.new; char.gravity") == "char.gravity = 26");
    CHECK(run(host, "level.load moon; char.gravity") == "char.gravity = 5");
}

TEST_CASE_FIXTURE(BuildingParty, "levels are renamed and copied and locked and binned without loss") {
    run(host, "level.save Зал; edit.set 0 5 0 lamp; level.save");
    const std::string second = command("world.hash");
    run(host, "level.rename 大厅; level.duplicate 大厅; level.lock");
    const std::string shipped = "arena\ncanyon\ncrypt\nfoundry\nmaze\nstation";
    CHECK(run(host, "level.list") == shipped + "\n大厅\n大厅-2");
    CHECK(guest.replica().roster.is_locked);
    for (const char* line : {"edit.set 0 6 0 stone", "edit.undo", "level.sky night", "level.delete 大厅",
                             "level.rename other", "level.save 大厅"})
        CHECK_MENTIONS(error_of(ask(host, line)), "is locked");
    for (const char* line : {"level.rename 大厅-2 ../x", "level.duplicate arena ../x",
                             "level.delete ../levels/大厅", "level.undelete /x", "level.restore ../x"})
        CHECK_MENTIONS(error_of(ask(host, line)), "a level's name has");
    CHECK_MENTIONS(error_of(ask(host, "level.rename 大厅-2 大厅")), "already");

    run(host, "level.unlock; level.restore 大厅");
    CHECK(host.replica().world.lamp_count() == 0);
    CHECK(run(host, "level.delete 大厅; level.delete 大厅-2; level.list") == shipped);
    run(host, "level.undelete 大厅; level.load 大厅");
    CHECK(command("world.hash") == second);
}

TEST_CASE_FIXTURE(BuildingParty, "a guest's piece reaches the server in parts") {
    Dice dice(70);
    Level level{World(shipped_kinds())};
    for (const glm::ivec3 cell : Box{glm::ivec3(0), glm::ivec3(24)})
        put(level.world, cell, "plain", dice.colour());
    const Bytes piece = encode_piece(must(piece_of(level)), level.world.kinds());
    CHECK(piece.size() > 3 * attachment_part_bytes);
    const Pending reply = guest.request({"edit.receive"}, piece);
    run(guest, "edit.fill -60 -1 -60 60 -1 60 air; edit.paste 0 0 0");
    CHECK(must(must(reply())) == "the clipboard holds 24 x 24 x 24");
    CHECK(host.replica().world.hash() == level.world.hash());
}

TEST_CASE_FIXTURE(BuildingParty, "a guest's copy follows the level and never holds battle damage") {
    const TemporaryFolder own;
    GuestCopy copy(own.path());
    must(copy.follow(guest, now()));
    CHECK_FALSE(must(copy.finish()));
    run(guest, "edit.fill 5 0 -2 5 3 2 glass; edit.spawn 0 0 0 90; char.teleport 0 0 0 90 0");
    must(copy.follow(guest, now()));
    run(host, "edit.set 0 9 0 lamp; global.mode play");
    const std::string whole = command("world.hash");
    guest.controls().set(Button::fire, true);
    run_until([&] { return command("world.hash") != whole; });
    run_ticks(5);
    must(copy.follow(guest, now()));
    const Level kept = must(read_level_file(must(must(copy.finish())), shipped_kinds()));
    CHECK_MENTIONS(whole, kept.world.hash());
    CHECK(kept.entities.size() == 1);
}

TEST_CASE_FIXTURE(BuildingParty, "a lift and a door are predicted exactly over a slow link") {
    run(host,
        "edit.select -1 -1 -1 1 -1 1; edit.platform 0 6 0; edit.fill 2 5 -3 20 5 3 stone; edit.fill 9 6 -3 9 "
        "8 3 plate; edit.select 9 6 -3 9 8 3; edit.door; global.mode play");
    OnlineClient& rider = join_through(add_link({50ms}), "rider");
    run(host, "match.start; player.teleport rider 0.5 0 0.5 90 0");
    run_ticks(30);
    const int corrections = rider.status().corrections;
    double worst_sinking = 0;
    run_until([&] {
        const Mover& lift = guest.replica().machines.movers().front();
        for (const auto& [id, pose] : guest.others()) {
            if (id == rider.id())
                worst_sinking = std::max(worst_sinking,
                                         std::abs(lift.travel_mm(guest.shown_tick()) / 1000.0 - pose.feet.y));
        }
        return rider.self().body.position_mm.y == 6000;
    });
    CHECK(worst_sinking < 0.05);
    rider.controls().set(Button::forward, true);
    run_until([&] { return rider.self().body.feet().x > 14; });
    CHECK(rider.self().body.position_mm.y == 6000);
    CHECK(rider.status().corrections == corrections);
}

// Hands on the mouse, with the aim set by turning toward points.
struct Hands : BuildingParty {
    Builder builder{*shipped_kinds(), [this](const Statement& statement) { host.request(statement); }};

    Hands() { run(host, "char.teleport 0.5 5 10.5"); }
    void aim_at(glm::dvec3 point, int ticks = 2) {
        host.controls().look(Look::toward(point - host.eye()).degrees());
        for (int tick = 0; tick < ticks; ++tick) {
            builder.update(host, now());
            run_ticks(1);
        }
    }
    void click(glm::dvec3 point, bool removes = false) {
        aim_at(point);
        builder.press(host, removes, now());
        builder.release(host, now());
        run_ticks(5);
    }
    [[nodiscard]] Box built() const {
        return bounds_of(blocks_within(host.replica().world, {{-60, 0, -60}, glm::ivec3(60)}));
    }
};

TEST_CASE_FIXTURE(Hands, "a held button lays along the plane and one undo takes it all back") {
    aim_at({-3.5, 0, 0.5});
    builder.press(host, false, now());
    CHECK(host.shown_world().is_solid({-4, 0, 0}));
    CHECK_FALSE(host.replica().world.is_solid({-4, 0, 0}));
    aim_at({-3.5, 0, 0.5}, 30);
    aim_at({4.5, 0, 0.5}, 30);
    builder.release(host, now());
    CHECK(built() == Box::between({-4, 0, 0}, {4, 0, 0}));
    CHECK(run(host, "edit.undo") == "undid 9 blocks");
    check_all_agree();
}

TEST_CASE_FIXTURE(Hands, "three clicks make a box and two more make it a door") {
    builder.choose_tool(Tool::box);
    click({-1.5, 0, 0.5});
    click({2.5, 0, 0.5});
    click({2.5, 2, 0.5});
    CHECK(built() == Box::between({-2, 0, 0}, {2, 2, 0}));

    builder.choose_tool(Tool::select);
    click({-1.5, 0.5, 1});
    click({2.5, 2.5, 1});
    builder.choose_tool(Tool::things);
    builder.entity_kind = EntityKind::door;
    click({8.5, 0, 0.5});
    CHECK(built().empty());
    CHECK(host.replica().entities.at(1).offset == glm::ivec3(5, 0, 0));

    aim_at({0.5, 1.5, 1});
    builder.press(host, true, now());
    aim_at({-5, 1.5, 1}, 30);
    builder.release(host, now());
    CHECK(host.replica().entities.at(1).cell.x <= -7);
}

TEST_CASE("the hotbar comes back from its text") {
    Hotbar hotbar(*shipped_kinds());
    hotbar.select_tab(1);
    hotbar.hold(block_of("lamp", Rgb{0x123456}));
    Hotbar read(*shipped_kinds());
    read.read(hotbar.text(*shipped_kinds()), *shipped_kinds());
    CHECK(read.tabs()[1].slots == hotbar.tabs()[1].slots);
    read.read("nonsense glass", *shipped_kinds());
    CHECK(read.tabs()[0].slots[0] == block_of("stone"));
    CHECK(read.tabs()[0].slots[1] == block_of("glass"));
}

}  // namespace

}  // namespace cinder
