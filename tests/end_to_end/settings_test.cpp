#include "engine/core/system.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

const Words unseen = {"SDL_VIDEODRIVER=offscreen"};

TEST_CASE_FIXTURE(TemporaryFolder, "the reference in the manual is what the game prints") {
    Process game(
        game_command(path(), {"--create", "--size", "320x240", "-c", "help.reference; quit"}, unseen));
    CHECK(game.finish() == 0);
    const bool is_true =
        game.output() == must(read_text_file(Path(CINDERBLOCK_TESTS_FOLDER) / "../docs/reference.md"));
    CHECK_MESSAGE(is_true,
                  R"(write it again: cinderblock --create -c "help.reference; quit" > docs/reference.md)");
}

TEST_CASE_FIXTURE(TemporaryFolder, "keys and aliases and tweaks outlast the game and hand edits survive") {
    const Path file = path() / "settings.cfg";
    write_text(file, "# mine\nBIND Q \"echo one; echo two\" // handy\nfrom.the.future 1\n");
    {
        Scripted game(game_command(path(), {"arena", "--headless"}));
        write_text(file, must(read_text_file(file)) + "render.fov 80");
        game.run(
            R"(bind.build q say "a; b"; unbind k; alias hop "+jump; -jump"; mouse.invert yes; char.jumppow 2)");
        game.send("quit");
        game.finish();
    }
    CHECK(must(read_text_file(file))
              .starts_with(
                  "# mine\nBIND Q \"echo one; echo two\" // handy\nfrom.the.future 1\nrender.fov 80\n"));
    Scripted game(game_command(path(), {"arena", "--headless"}));
    CHECK(game.run("bind q") ==
          "bind.play q \"echo one; echo two\"\nbind.build q \"say \"\"a; b\"\"\"\nbind.watch q \"echo one; "
          "echo two\"");
    CHECK(game.run("hop; bind k; char.jumppow") == "k is not bound\nchar.jumppow = 1");
    CHECK_MENTIONS(game.run("match.preset last; changed"), "char.jumppow = 2");
    CHECK(game.run("char.speed 9; reset all; char.speed").ends_with("char.speed = 7"));
    CHECK_MENTIONS(game.log(), "settings.cfg line 3");
}

TEST_CASE_FIXTURE(TemporaryFolder, "shaders and blocks reload and a broken file changes nothing") {
    // A copy of the program finds a copy of the assets.
    namespace files = std::filesystem;
    files::create_directories(path() / "share");
    files::create_directories(path() / "bin");
    files::copy(shipped_folder(), path() / "share/cinderblock", files::copy_options::recursive);
    files::copy(program_path("cinderblock"), path() / "bin");
    Words command = game_command(path() / "data", {"--create", "--size", "320x240"}, unseen);
    std::ranges::replace(command, program_path("cinderblock"), (path() / "bin/cinderblock").string());
    Scripted game(command);
    game.run(
        "hud.visible false; render.quality low; level.new empty; edit.fill -9 -1 -9 9 9 9 stone; edit.fill "
        "-8 0 -8 8 8 8 air; edit.set 0 1 -4 brick; char.teleport 0 0 0 0 0");
    const Image dark = game.screenshot();
    const auto rewrite = [&](const char* name, const std::string& old, const std::string& text,
                             const std::string& news) {
        const Path file = path() / "share/cinderblock/assets" / name;
        std::string content = must(read_text_file(file));
        write_text(file, content.replace(content.find(old), old.size(), text));
        REQUIRE(eventually([&] { return game.log().find(news) != std::string::npos; }));
    };
    rewrite("shaders/common.glsl", "\n", "\n\nnonsense here;", "common.glsl line 3");
    CHECK(game.screenshot().pixels == dark.pixels);
    rewrite("shaders/common.glsl", "nonsense here;", "", "reloaded the shaders");
    rewrite("blocks.toml", "[brick]", "[brick]\nlamp_radius = 99", "lamp_radius must be");
    rewrite("blocks.toml", "= 99", "= 9\n[acid]\ntexture = \"moss\"", "reloaded blocks.toml");
    CHECK(game.query("world.light 0 1 -3")["lamp"][0] > 0.3);
    CHECK(game.screenshot().pixels != dark.pixels);
    game.run("edit.set 0 2 -4 acid; edit.undo; edit.undo; level.save");
    CHECK(game.query("world.block 0 1 -4")["block"] == "air");
}

}  // namespace

}  // namespace cinder
