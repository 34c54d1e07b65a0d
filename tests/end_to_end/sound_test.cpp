#include <cstring>

#include "tests/support/listening.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

// The real game, playing into a file through OpenAL Soft's wave writer.
Words game_playing_into(const TemporaryFolder& data, const std::string& file, const Words& arguments) {
    write_text(data / "alsoft.conf",
               fmt::format("sample-type = float32\nfrequency = 48000\n[wave]\nfile = {}\n", file));
    return game_command(
        data.path(), arguments,
        {"SDL_VIDEODRIVER=offscreen", "ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + data / "alsoft.conf"});
}

bool plays(Scripted& game, const std::string& sound) {
    return eventually(
        [&] { return std::ranges::count(game.query("sound.status").value("playing", Words()), sound) > 0; });
}

std::size_t times_in(std::string_view text, std::string_view part) {
    const std::size_t first = text.find(part);
    return first == std::string_view::npos ? 0 : 1 + times_in(text.substr(first + 1), part);
}

TEST_CASE("the menu has music and a match is heard") {
    const TemporaryFolder data;
    Scripted game(game_playing_into(data, data / "match.wav", {"--size", "320x240"}));
    CHECK(plays(game, "music_menu"));
    game.run("level.load crypt; +fire");
    CHECK(plays(game, "ambience_cavern"));
    CHECK(plays(game, "fire_blaster"));
    game.run("sound.hrtf on");
    CHECK(eventually([&] { return game.query("sound.status")["hrtf"] == true; }));
    game.run("wait 0.5; sound.master 0; wait 1.5");
    game.send("quit");
    REQUIRE(game.finish() == 0);

    const Bytes file = must(read_file(data / "match.wav"));
    const std::size_t first = as_text(file).find("data") + 8;
    Waveform sound{48'000, 2, std::vector<float>((file.size() - first) / sizeof(float))};
    std::memcpy(sound.samples.data(), &file[first], sound.samples.size() * sizeof(float));
    CHECK(loudness_decibels(sound) > -35);
    CHECK(peak_of(sound.samples) < 0.9);
    CHECK(peak_of(std::span(sound.samples).last(4800)) < 0.02);
}

TEST_CASE("with no sound device the game plays on and says so once") {
    const TemporaryFolder data;
    Scripted game(game_command(data.path(), {"arena", "--size", "320x240"}, {"SDL_VIDEODRIVER=offscreen"}));
    game.run("+fire; wait 1");
    CHECK(game.query("sound.status")["device"].is_null());
    CHECK_MENTIONS(game.ask("sound.restart"), "no sound device");
    CHECK(times_in(game.log(), "no sound device") == 1);
}

TEST_CASE("a sound device that fails does not end the game") {
    const TemporaryFolder data;
    Scripted game(game_playing_into(data, "/dev/full", {"arena", "--size", "320x240"}));
    CHECK(eventually([&] { return times_in(game.log(), "sound device is gone") > 0; }));
    game.run("+fire; wait 3.5");
    CHECK(game.query("status")["connected"] == true);
    CHECK(times_in(game.log(), "sound device is gone") == 1);
}

}  // namespace

}  // namespace cinder
