#include "game/builder/hotbar.hpp"
#include "game/ui/line_editor.hpp"
#include "game/view/figures.hpp"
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

}  // namespace
}  // namespace cinder
