#include "engine/console/basic_commands.hpp"
#include "engine/core/text.hpp"
#include "game/builder/hotbar.hpp"
#include "game/client/key_scripts.hpp"
#include "game/ui/gamepads.hpp"
#include "game/ui/line_editor.hpp"
#include "game/ui/pins.hpp"
#include "game/view/painter.hpp"
#include "game/view/sparks.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

TEST_CASE("the line editor works by characters and by words") {
    LineEditor editor;
    editor.insert("say Иван  李");
    editor.move(-1);
    editor.erase(editor.word_length(-1));
    CHECK(editor.text() == "say 李");
    editor.erase(5);
    editor.erase(-1);
    CHECK(editor.text() == "say");
}

TEST_CASE("history gives earlier lines and then the draft back") {
    LineEditor editor;
    for (const char* line : {"one", "two", "two"}) {
        editor.insert(line);
        editor.submit();
    }
    editor.insert("draft");
    for (const auto& [direction, expected] :
         {std::pair(-1, "two"), {-1, "one"}, {-1, "one"}, {1, "two"}, {1, "draft"}, {1, "draft"}}) {
        editor.recall(direction);
        CHECK(editor.text() == expected);
    }
}

TEST_CASE("the hotbar wraps round and picking finds a block or takes it") {
    Hotbar hotbar(*shipped_kinds());
    hotbar.select_tab(-1);
    hotbar.select_slot(10);
    CHECK(hotbar.held() == block_of("lamp"));
    hotbar.pick(block_of("brick"));
    CHECK(std::pair(hotbar.tab(), hotbar.slot()) == std::pair(0, 1));
    hotbar.pick(block_of("brick", Rgb{0x123456}));
    CHECK(hotbar.tabs()[0].slots[1].tint() == Rgb{0x123456});
}

TEST_CASE("sparks leave the face that was hit and bounce and fade") {
    World world(shipped_kinds());
    fill(world, {0, -1, -30}, {0, 30, 30}, "stone");
    fill(world, {-30, -1, -30}, {0, -1, 30}, "stone");
    Sparks sparks;
    sparks.burst({0, 0.5, 0}, {-1, 0, 0}, {1, 0, 0}, glm::vec3(1), 200);
    for (int frame = 0; frame < 20; ++frame) {
        sparks.advance(world, 0.025);
        for (const Spark& spark : sparks.all()) REQUIRE((spark.position.x < 0 && spark.position.y > 0));
    }
    // By now nearly all would be falling, had none bounced.
    CHECK(std::ranges::count_if(sparks.all(), [](const Spark& spark) { return spark.velocity.y > 0; }) > 40);
    sparks.advance(world, 1);
    CHECK(sparks.all().empty());
}

TEST_CASE("a figure half in the light is half lit") {
    World world(shipped_kinds());
    fill(world, {-20, -1, -20}, {20, 6, 20}, "stone");
    fill(world, {-19, 0, -19}, {19, 5, 19}, "air");
    fill(world, {0, 0, -19}, {0, 5, 0}, "stone");
    put(world, {-1, 1, -5}, "lamp_small");
    Scenery scenery;
    scenery.set_world(world);
    scenery.update({{0, 0, 0}, 64}, {}, 1min);

    const FigureLight light = FigureLight::sample(scenery, {-0.3, 0, 1.2}, {0.3, 1.8, 1.8}, glm::dvec3(0));
    const float toward_lamp = light.on_surface({-0.3, 1, 1.2}, {0, 1, 0}).r;
    CHECK(toward_lamp > 0.15f);
    CHECK(light.on_surface({0.3, 1, 1.8}, {0, 1, 0}).r < 0.8f * toward_lamp);
}

TEST_CASE("a selection is replaced by typing and history can be searched") {
    LineEditor editor;
    editor.set_history({"char.speed 9", "say hi", "char.speed 9", "Char.Gravity 3"});
    editor.insert("one two");
    editor.move(editor.word_length(-1), true);
    CHECK(editor.selection() == "two");
    editor.insert("2");
    CHECK(editor.text() == "one 2");
    CHECK(editor.search("char.", false));
    CHECK(editor.text() == "Char.Gravity 3");
    CHECK(editor.search("char.", true));
    CHECK(editor.text() == "char.speed 9");
    CHECK_FALSE(editor.search("char.", true));
}

TEST_CASE("no two usual actions share a key and every key has a name") {
    const Bindings bindings;
    for (const Action& action : actions()) {
        for (const KeyContext context : key_contexts) {
            for (const std::string& key : split(action.keys_in(context), ' '))
                CHECK(bindings.line_of(context, must(key_named(key))) == action.line);
        }
    }
    for (const auto& [name, code] : {std::pair("w", SDL_SCANCODE_W),
                                     {"grave", SDL_SCANCODE_GRAVE},
                                     {"backslash", SDL_SCANCODE_BACKSLASH},
                                     {"f12", SDL_SCANCODE_F12},
                                     {"up", SDL_SCANCODE_UP},
                                     {"less", SDL_SCANCODE_NONUSBACKSLASH},
                                     {"ralt", SDL_SCANCODE_RALT}})
        CHECK(key_with_code(code) == name);
}

TEST_CASE("what a key pressed is let go when the last key for it is up") {
    Console console;
    Time now;
    add_basic_commands(console, [&] { return now; }, [] {});
    bool is_down = false;
    for (const bool press : {true, false})
        console.add_command(press ? "+go" : "-go", "", "", [&is_down, press]() -> Reply {
            is_down = press;
            return "";
        });
    must(console.set_alias("walk", "+go"));
    KeyScripts keys(console, [](const Reply& reply) { CHECK(reply); });
    keys.press("walk", "w");
    keys.press("+go", "up");
    keys.release("up");
    CHECK(is_down);
    keys.release("w");
    CHECK_FALSE(is_down);

    keys.press("wait 1; +go", "j");
    keys.release("j");
    now += 2s;
    for (int frame = 0; frame < 2; ++frame) keys.advance();
    CHECK_FALSE(is_down);
}

TEST_CASE("a gamepad's sticks and triggers become keys and turning") {
    const Preferences preferences;
    Gamepads pads(preferences);
    const auto tilt = [&](SDL_GameControllerAxis axis, double share) {
        return pads.handle({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                      .axis = static_cast<Uint8>(axis),
                                      .value = static_cast<Sint16>(share * 32'767)}});
    };
    CHECK(tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.2).empty());
    CHECK(tilt(SDL_CONTROLLER_AXIS_LEFTY, -1) == std::vector<KeyChange>{{"pad_stickup", true}});
    CHECK(tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.3).empty());
    CHECK(tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.5) == std::vector<KeyChange>{{"pad_rt", true}});
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.1);
    CHECK(pads.turn_degrees_per_second() == glm::dvec2(0));
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    CHECK(pads.turn_degrees_per_second().x == doctest::Approx(220));
    CHECK(pads.handle({.type = SDL_CONTROLLERDEVICEREMOVED}) ==
          std::vector<KeyChange>{{"pad_rt", false}, {"pad_stickup", false}});
}

TEST_CASE("a pinned slider moves in round steps and stops at the ends") {
    double gravity = 26;
    Console console;
    console.add_variables({number_variable("gravity", gravity, {0, 31}, "")});
    Pins pins(console, [&](const Statement& statement) { console.run(statement); });
    CHECK_FALSE(pins.slide(1));
    console.run({"tweak", {"gravity"}});
    for (const auto& [steps, expected] : {std::pair(1, 28), {5, 31}, {-99, 0}}) {
        CHECK(pins.slide(steps));
        CHECK(gravity == expected);
    }
}

}  // namespace
}  // namespace cinder
