#include "engine/core/system.hpp"
#include "engine/voxel/swept_ray.hpp"
#include "game/bots/inspection.hpp"
#include "game/editor/piece.hpp"
#include "game/level/level_file.hpp"
#include "game/level/open_level.hpp"
#include "game/level/spawns.hpp"
#include "game/sim/movement.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

struct Shelf {
    TemporaryFolder folder;
    LevelStore store{folder.path(), shipped_folder() / "levels", shipped_kinds()};
    OpenLevel open{store};

    std::string build_something(int x) {
        put(open.level().world, {x, 40, 0}, "brick");
        open.mark_changed();
        return open.level().world.hash();
    }
};

// How far a player gets from the spawn in two seconds, in the best of four directions.
double distance_walked(const World& world, const Spawn& spawn) {
    double farthest = 0;
    for (int turn = 0; turn < 4; ++turn) {
        const glm::ivec3 start = to_mm(glm::dvec3(spawn.cell) + glm::dvec3(0.5, 0, 0.5));
        PlayerState player{.body = {.position_mm = start}};
        const Input forward{button_bit(Button::forward), Look::from_degrees({90 * turn, 0})};
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) step_player(0, player, forward, world, {});
        if (player.body.on_ground)
            farthest = std::max(farthest, glm::length(to_blocks(player.body.position_mm - start)));
    }
    return farthest;
}

TEST_CASE("a level comes back whole from its file") {
    Dice dice(20);
    Level level{World(shipped_kinds()),
                {Sky::night, Rgb{0x123456}, 0.5, Rgb{0xff8000}, 40, "Zoë", "char.gravity 9"}};
    level.entities = {{1, {EntityKind::spawn, {1, -2, 3}, 270}},
                      {7,
                       {EntityKind::door,
                        {4, 5, -6},
                        0,
                        {0, 3, 0},
                        5,
                        2,
                        fill_diff({{0, 0, 0}, {2, 3, 1}}, block_of("planks"))}}};
    for (int edit = 0; edit < 200; ++edit) dice.edit(level.world, Box::around(glm::ivec3(0), 60));
    put(level.world, world_cells.min, "stone");
    put(level.world, world_cells.max - 1, "stone");
    const Level read = must(decode_level(must(encode_level(level)), shipped_kinds()));
    CHECK(read.world.as_diff() == level.world.as_diff());
    CHECK(read.settings == level.settings);
    CHECK(read.entities == level.entities);
}

TEST_CASE("every cut and every flipped bit of a level file is refused") {
    const Bytes file = must(encode_level(starter_level(shipped_kinds())));
    int accepted = 0;
    for (std::size_t i = 0; i < file.size(); ++i) {
        accepted += decode_level(ByteView(file).first(i), shipped_kinds()).has_value();
        for (int bit = 0; bit < 8; ++bit) {
            Bytes damaged = file;
            damaged[i] ^= static_cast<std::uint8_t>(1 << bit);
            accepted += decode_level(damaged, shipped_kinds()).has_value();
        }
    }
    CHECK(accepted == 0);
    Bytes newer = file;
    newer[8] = level_format_version + 1;
    CHECK_MENTIONS(error_of(decode_level(newer, shipped_kinds())), "from a newer Cinderblock");
}

TEST_CASE_FIXTURE(Shelf, "a level file of format version 1 opens") {
    const Level level = must(store.read(Path(CINDERBLOCK_TESTS_FOLDER) / "game" / "version_1.cblevel"));
    CHECK(level.world.at({-33, 0, 5}) == block_of("brick", Rgb{0x102030}));
    CHECK(level.world.at({0, 3, 0}) == block_of("lamp"));
    CHECK(level.settings == LevelSettings{Sky::night, Rgb{0x040506}});
    CHECK(level.entities.at(1) == Entity{EntityKind::spawn, {1, 1, 1}, 90});
    CHECK(level.entities.at(2) == Entity{EntityKind::door,
                                         {3, 1, 0},
                                         0,
                                         {0, 2, 0},
                                         10,
                                         1,
                                         fill_diff({{0, 0, 0}, {1, 2, 2}}, block_of("planks"))});
}

TEST_CASE_FIXTURE(Shelf, "a level's name is never a path") {
    const Level level = starter_level(shipped_kinds());
    for (const char* bad : {"", "../up", "/tmp/x", "a\\b", ".hidden", "x.vxl", "tab\t", " edge"})
        CHECK_FALSE(store.save(bad, level));
    must(store.save("Иван's 李 room", level));
    CHECK(must(store.open("Иван's 李 room")).level.world.hash() == level.world.hash());
    CHECK_MENTIONS(error_of(store.open("nowhere")), "maze, station, Иван's 李 room");
}

TEST_CASE_FIXTURE(Shelf, "saving keeps earlier saves and never takes another level's name unasked") {
    must(open.replace({starter_level(shipped_kinds()), "untitled"}));
    const std::string first = build_something(1);
    must(open.save({}));
    build_something(2);
    must(open.save({}));
    CHECK(must(store.read(folder / "levels/earlier/untitled.1.cblevel")).world.hash() == first);

    must(open.replace({starter_level(shipped_kinds()), "untitled"}));
    must(open.save({}));
    CHECK(open.name() == "untitled-2");
    CHECK_FALSE(open.can_recover());
}

TEST_CASE_FIXTURE(Shelf, "dropped work can be taken back with the newest first") {
    std::vector<std::string> hashes;
    for (int x = 0; x < 3; ++x) {
        must(open.replace(must(store.open("arena"))));
        hashes.push_back(build_something(x));
        // File times can be too coarse to tell copies apart that are made this quickly.
        for (const Path& path : list_files(store.recovery_folder(), journal_extension))
            last_write_time(path, last_write_time(path) - 1s);
    }
    must(open.replace(must(store.open("arena"))));
    for (const int x : {2, 1, 0, 2}) {
        must(open.recover());
        CHECK(open.level().world.hash() == hashes[x]);
    }
}

TEST_CASE_FIXTURE(Shelf, "two programs with one data folder both keep their work") {
    must(open.replace(must(store.open("arena"))));
    const std::string hash = build_something(0);
    must(open.keep_unsaved_work());

    OpenLevel other(store);
    must(other.recover());
    put(other.level().world, {0, 40, 0}, "air");
    other.mark_changed();
    must(other.save("other"));

    must(open.keep_unsaved_work());
    must(other.recover());
    CHECK(other.level().world.hash() == hash);
}

TEST_CASE_FIXTURE(Shelf, "recovered work is saved over its own level but not over a newer one") {
    for (const bool saved_since : {false, true}) {
        must(open.replace({starter_level(shipped_kinds()), "untitled"}));
        must(open.save("untitled"));
        build_something(1);
        must(open.replace(must(store.open("untitled"))));
        if (saved_since) {
            build_something(2);
            must(open.save({}));
        }
        must(open.recover());
        must(open.save({}));
        CHECK(open.name() == (saved_since ? "untitled-2" : "untitled"));
    }
}

TEST_CASE_FIXTURE(Shelf, "a damaged copy does not hide older work") {
    must(open.replace(must(store.open("arena"))));
    const std::string hash = build_something(0);
    must(open.replace(must(store.open("arena"))));
    write_text(store.recovery_folder() / "zzz.0-.journal", "CBJOU");
    must(open.recover());
    CHECK(open.level().world.hash() == hash);
    CHECK_MENTIONS(error_of(open.recover()), "cut off");
}

TEST_CASE_FIXTURE(Shelf, "work that cannot be kept is not dropped") {
    must(open.replace(must(store.open("arena"))));
    const std::string hash = build_something(0);
    write_text(store.recovery_folder(), "a file in the folder's place");
    CHECK_MENTIONS(error_of(open.replace(must(store.open("arena")))), "unsaved work cannot be kept");
    CHECK(open.level().world.hash() == hash);
}

TEST_CASE("spawns are found inside a room and not on its roof or in a pit") {
    World world(shipped_kinds());
    fill(world, {-12, -6, -12}, {12, 6, 12}, "stone");
    fill(world, {-10, 0, -10}, {10, 4, 10}, "air");
    fill(world, {0, -4, 0}, {0, -1, 0}, "air");
    const std::vector<Spawn> spawns = find_spawns(world);
    CHECK(spawns.size() >= 8);
    for (const Spawn& spawn : spawns) {
        CHECK(spawn.cell.y == 0);
        CHECK(distance_walked(world, spawn) > 5);
    }
}

TEST_CASE("a spawn that has been built over is not used") {
    Level level = starter_level(shipped_kinds());
    set_spawns(level, {{2, 0, 2}, {-2, 0, -2}});
    put(level.world, {2, 1, 2}, "stone");
    CHECK(usable_spawns(level) == std::vector<Spawn>{{{-2, 0, -2}}});
}

TEST_CASE_FIXTURE(Shelf, "one can walk away from every spawn of the arena") {
    const Level arena = must(store.open("arena")).level;
    CHECK(usable_spawns(arena).size() == 16);
    for (const Spawn& spawn : usable_spawns(arena)) CHECK(distance_walked(arena.world, spawn) > 5);
}

TEST_CASE_FIXTURE(Shelf, "one can walk away from every spawn of the real maps") {
    const auto samples = samples_folder();
    if (!samples) return;
    for (const std::string name : {"mesa.vxl", "favela.vxl", "de_dust.vxl"}) {
        CAPTURE(name);
        const Level level = must(store.read(*samples / "vxl" / name));
        CHECK(level.entities.size() >= 16);
        for (const Spawn& spawn : usable_spawns(level)) {
            CAPTURE(spawn.cell);
            CHECK(spawn.cell.y > 1);
            CHECK(distance_walked(level.world, spawn) > 2);
        }
    }
}

TEST_CASE_FIXTURE(Shelf, "a journal that is cut anywhere gives one of the states that it went through") {
    must(open.replace({starter_level(shipped_kinds()), "untitled"}));
    std::vector<std::string> hashes;
    for (int x = 0; x < 4; ++x) {
        hashes.push_back(build_something(x));
        must(open.keep_unsaved_work());
    }
    const Bytes file = must(read_file(list_files(store.recovery_folder(), journal_extension).at(0)));
    std::vector<std::string> seen;
    for (std::size_t size = 0; size <= file.size(); ++size) {
        const auto level = read_journal(ByteView(file).first(size), shipped_kinds());
        if (level && (seen.empty() || seen.back() != level->world.hash()))
            seen.push_back(level->world.hash());
    }
    CHECK(seen == hashes);
}

TEST_CASE_FIXTURE(Shelf, "the shipped levels are fit to play and the shipped prefabs can be pasted") {
    for (const std::string& name : store.names())
        CHECK(report_of(inspect(must(store.open(name)).level)) == "the level is fit to play");
    CHECK(report_of(inspect(starter_level(shipped_kinds()))) == "the level is fit to play");
    CHECK(store.prefabs().names().size() == 6);
    for (const std::string& name : store.prefabs().names())
        must(piece_of(must(store.prefabs().open(name)).level));
}

TEST_CASE_FIXTURE(TemporaryFolder, "earlier saves follow their level through the bin") {
    const LevelStore store(path(), {}, shipped_kinds());
    Level level = starter_level(shipped_kinds());
    for (const char* name : {"foo", "foo", "foo", "foo.guest", "foo.guest"}) {
        ++level.settings.fog_distance;
        must(store.save(name, level));
    }
    must(store.move_to_bin("foo"));
    must(store.save("foo", level));
    CHECK(store.earlier_saves("foo").empty());
    CHECK(store.earlier_saves(must(store.take_from_bin("foo"))).size() == 2);
}

TEST_CASE_FIXTURE(TemporaryFolder, "a guest's copies never push out the player's own work") {
    const Level level{World(shipped_kinds())};
    Journal own(JournalName{"precious"}.new_path_in(path()));
    must(own.keep(level));
    for (int visit = 0; visit < 55; ++visit)
        must(Journal(JournalName{"party", "guest"}.new_path_in(path())).keep(level));
    CHECK(file_exists(own.path()));
    CHECK(list_files(path(), journal_extension).size() == 51);
}

}  // namespace
}  // namespace cinder
