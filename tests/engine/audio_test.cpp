#include <numeric>

#include "tests/support/fixtures.hpp"
#include "tests/support/listening.hpp"

namespace cinder {
namespace {

Recipes plain_sounds() {
    return must(parse_recipes(R"(
        [burst]
        range = 100
        vary = 0
        layers = [{ wave = "noise", seconds = 0.1, fade = 0 }]
        [tone]
        loop = 1
        range = 100
        vary = 0
        layers = [{ hz = 1000, seconds = 1.1, attack = 0.1, release = 0.1, fade = 0 }]
        [alarm]
        priority = 50
        layers = [{ hz = 500, seconds = 1 }])",
                              "test"));
}

// By how many samples `late` follows `early`.
int lag_between(std::span<const float> early, std::span<const float> late) {
    constexpr int most = 60;
    std::map<double, int> by_likeness;
    for (int lag = -most; lag <= most; ++lag)
        by_likeness[std::inner_product(early.begin() + most, early.end() - most, late.begin() + most + lag,
                                       0.0)] = lag;
    return by_likeness.rbegin()->second;
}

double pitch_hz_of(std::span<const float> samples) {
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] < 0 && samples[i] >= 0;
    return rises * 48'000.0 / static_cast<double>(samples.size());
}

World hollow_cube(int reach) {
    World world(shipped_kinds());
    fill(world, glm::ivec3(-reach - 1), glm::ivec3(reach), "stone");
    fill(world, glm::ivec3(-reach), glm::ivec3(reach - 1), "air");
    return world;
}

TEST_CASE("a sound on the left is louder and earlier in the left ear") {
    ListeningRoom room(plain_sounds());
    REQUIRE(room.mixer.device().uses_hrtf());
    const Waveform left = room.hear({"burst", glm::dvec3(-5, 0, 0)}, 0.2);
    CHECK(energy_of(ear_of(left, 0)) > 5 * energy_of(ear_of(left, 1)));
    CHECK(lag_between(ear_of(left, 0), ear_of(left, 1)) > 15);

    // Turned to face +X, the listener has -Z on the left.
    room.listener.axes = glm::mat3({0, 0, 1}, {0, 1, 0}, {-1, 0, 0});
    const Waveform turned = room.hear({"burst", glm::dvec3(0, 0, -5)}, 0.2);
    CHECK(energy_of(ear_of(turned, 0)) == doctest::Approx(energy_of(ear_of(left, 0))).epsilon(0.01));
}

TEST_CASE("front differs from back with HRTF and not without") {
    ListeningRoom room(plain_sounds());
    const auto front_over_back = [&] {
        const double front = brightness_of(ear_of(room.hear({"burst", glm::dvec3(0, 0, -5)}, 0.2), 0));
        return std::abs(
            std::log(front / brightness_of(ear_of(room.hear({"burst", glm::dvec3(0, 0, 5)}, 0.2), 0))));
    };
    CHECK(front_over_back() > 0.15);
    room.mixer.device().set_hrtf(Hrtf::off);
    CHECK(front_over_back() < 0.02);
}

TEST_CASE("distance and walls make a sound duller and weaker") {
    ListeningRoom room(plain_sounds());
    World world(shipped_kinds());
    const auto hear = [&](double distance) {
        const Solids solids(world);
        return ear_of(room.hear({"burst", glm::dvec3(0.5, 0.5, -distance)}, 0.2, &solids), 0);
    };
    const std::vector<float> near = hear(8);
    const std::vector<float> far = hear(60);
    fill(world, {-1, -1, -4}, {1, 1, -4}, "stone");
    const std::vector<float> behind_pillar = hear(8);
    fill(world, {-20, -20, -4}, {20, 20, -4}, "stone");
    const std::vector<float> behind_wall = hear(8);

    CHECK(brightness_of(far) < 0.8 * brightness_of(near));
    CHECK(energy_of(far) < energy_of(near) / 10);
    CHECK(brightness_of(behind_pillar) < 0.8 * brightness_of(near));
    CHECK(brightness_of(behind_wall) < 0.5 * brightness_of(behind_pillar));
    CHECK(energy_of(behind_wall) < energy_of(behind_pillar) / 2);
    CHECK(energy_of(behind_wall) > energy_of(near) / 1000);
}

TEST_CASE("a passing source falls in pitch and ends without a click") {
    ListeningRoom room(plain_sounds());
    for (int frame = 0; frame < 60; ++frame)
        room.frame(std::array{Cue{"tone", glm::dvec3(1, 0, frame - 30), 1, 7, {0, 0, 60}}});
    CHECK(pitch_hz_of(ear_of(room.heard, 1, 0.15, 0.35)) ==
          doctest::Approx(1000 * 343.3 / 283.3).epsilon(0.02));
    CHECK(pitch_hz_of(ear_of(room.heard, 1, 0.65, 0.85)) ==
          doctest::Approx(1000 * 343.3 / 403.3).epsilon(0.02));

    for (int frame = 0; frame < 12; ++frame) room.frame({});
    CHECK(room.mixer.playing().empty());
    CHECK(brightness_of(ear_of(room.heard, 1, 0.99)) < 1.2 * brightness_of(ear_of(room.heard, 1, 0.9, 0.99)));
    CHECK(peak_of(ear_of(room.heard, 1, 1.15)) < 1e-4);
}

TEST_CASE("a hall rings longer than a cupboard and open air not at all") {
    ListeningRoom room(plain_sounds());
    const auto ringing_in = [&](const World& world) {
        const Solids solids(world);
        const Waveform sound = room.hear({"burst"}, 1, &solids);
        return energy_of(ear_of(sound, 0, 0.4)) / energy_of(ear_of(sound, 0));
    };
    const double hall = ringing_in(hollow_cube(12));
    CHECK(hall > 0.005);
    CHECK(ringing_in(hollow_cube(1)) < hall / 100);
    CHECK(ringing_in(World(shipped_kinds())) < hall / 100);
}

TEST_CASE("when voices run out the least important goes") {
    ListeningRoom room(plain_sounds());
    std::vector<Cue> crowd(Mixer::most_voices - 1, {"alarm"});
    crowd.push_back({"burst", glm::dvec3(0, 0, 50)});
    room.frame(crowd);
    const auto playing = [&](const char* name) { return std::ranges::count(room.mixer.playing(), name); };
    REQUIRE(playing("burst") == 1);
    room.frame(std::array{Cue{"alarm"}});
    CHECK(playing("burst") == 0);
    room.frame(std::array{Cue{"burst"}});
    CHECK(std::cmp_equal(playing("alarm"), Mixer::most_voices));
}

TEST_CASE("every shipped sound has its loudness and neither clips nor clicks") {
    for (const auto& [name, recipe] : shipped_recipes()) {
        INFO(std::string(name));
        const Waveform sound = synthesise(recipe, 0);
        const std::vector<float> samples = ear_of(sound, 0);
        CHECK(std::abs(loudness_decibels(sound) - recipe.loudness_decibels) < 1.5);
        CHECK(peak_of(sound.samples) < 0.91);
        CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0)) <
              0.005 * static_cast<double>(samples.size()));
        const double usual_step =
            std::sqrt(brightness_of(samples) * energy_of(samples) / static_cast<double>(samples.size()));
        if (recipe.loops()) {
            CHECK(std::abs(samples.front() - samples.back()) < 4 * usual_step);
        } else {
            CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 0.002);
            if (recipe.variation > 0) CHECK(synthesise(recipe, 1).samples != sound.samples);
        }
    }
}

TEST_CASE("a bad recipe is refused with its line and its cause") {
    for (const auto& [text, cause] :
         std::map<std::string, std::string>{{"layers = [{ hz = 0 }]", "hz must be"},
                                            {"layers = [{ hz = [1, 2, 3] }]", "hz must be"},
                                            {"layers = [{ seconds = nan }]", "seconds must be"},
                                            {"layers = [{ wave = 'flute' }]", "wave must be"},
                                            {"layers = [{ notes = '0 c' }]", "a note is"},
                                            {"layers = [{ notes = '0 0', step = 60 }]", "past the limit"},
                                            {"layers = [7]", "braces"},
                                            {"volume = 1", "no property named volume"}}) {
        const std::string error = error_of(parse_recipes("[beep]\n" + text, "sounds.toml"));
        CHECK_MENTIONS(error, "sounds.toml line 2");
        CHECK_MENTIONS(error, cause);
    }
}

}  // namespace

}  // namespace cinder
