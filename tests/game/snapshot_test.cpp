#include "game/client/prediction.hpp"
#include "game/protocol/snapshots.hpp"
#include "game/server/input_queue.hpp"
#include "game/sim/player_history.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

TEST_CASE("64 restless players get through a lossy link within the size limit") {
    Dice dice(23);
    SnapshotWriter writer;
    SnapshotReader reader;
    PlayerStates players;
    std::array<Tick, most_players> last_heard{};
    constexpr PlayerId viewer = 40;
    for (Tick tick = 1; tick < 400; ++tick) {
        for (PlayerId id = 0; id < most_players; ++id) {
            players[id].body = {to_mm(dice.point(2000)), to_mm(dice.point(200)),
                                Look::from_degrees({dice.real(0, 360), 0})};
        }
        const Bytes packed = writer.write(tick, viewer, players);
        CHECK(encode(ToClient(Snapshot{~0U, ~0U, ~0U, 255, packed})).size() <= 1200);
        const bool blackout = tick > 100 && tick < 200;
        if (blackout || dice.one_in(5)) continue;
        const PlayerStates states = must(reader.read(tick, packed));
        CHECK(states.at(viewer) == players.at(viewer));
        for (const auto& [id, state] : states) {
            const Body& truth = players.at(id).body;
            REQUIRE(Box::around(truth.position_mm, 10).contains(state.body.position_mm));
            REQUIRE(std::abs(std::remainder(state.body.look.degrees().x - truth.look.degrees().x, 360)) <
                    0.1);
            last_heard[id] = tick;
        }
        if (!dice.one_in(5)) writer.confirm(tick);
    }
    CHECK(std::ranges::min(last_heard) > 385);
}

TEST_CASE("a player who stands still costs a few bytes") {
    SnapshotWriter writer;
    const PlayerStates players = {{0, {.body = {.position_mm = {123'456, 7000, -99'000}}}}};
    const std::size_t first = writer.write(1, 0, players).size();
    writer.confirm(1);
    const std::size_t second = writer.write(2, 0, players).size();
    CHECK(second <= 5);
    CHECK(first > 2 * second);
}

TEST_CASE("inputs are used once and in order and never faster than time") {
    InputQueue queue;
    std::vector<int> used;
    for (InputNumber tick = 0; tick < 100; ++tick) {
        // A client that runs ten times too fast, and repeats itself.
        Inputs message{.first = tick * 10 + 1};
        for (InputNumber i = 0; i < 20; ++i) message.inputs.push_back({.seen_sixteenths = message.first + i});
        queue.receive(message);
        for (const Input& input : queue.take_for_tick({}))
            used.push_back(static_cast<int>(input.seen_sixteenths));
    }
    CHECK(used.size() == 100);
    CHECK(std::ranges::adjacent_find(used, std::greater_equal()) == used.end());
}

TEST_CASE("a wrong prediction is counted and put right and a forced move is only put right") {
    Replica replica(shipped_kinds());
    World& world = replica.world;
    fill(world, {-20, -1, -20}, {20, -1, 20}, "stone");
    const Input forward{button_bit(Button::forward)};
    PlayerState server;
    Prediction prediction(0, server);
    for (int tick = 0; tick < 10; ++tick) prediction.advance(forward, replica);

    step_player(0, server, forward, world, {});
    prediction.reconcile(server, 1, replica);
    CHECK(prediction.corrections() == 0);

    server.body.position_mm.x += 500;
    prediction.reconcile(server, 1, replica);
    CHECK(prediction.corrections() == 1);
    CHECK(prediction.state().body.position_mm.x == 500);
    CHECK(prediction.smooth_feet(1).x == doctest::Approx(0));

    server.body.position_mm.x += 500;
    ++server.forced_moves;
    prediction.reconcile(server, 1, replica);
    CHECK(prediction.corrections() == 1);
    CHECK(prediction.smooth_feet(1).x == doctest::Approx(1));
}

TEST_CASE("a pose lies between two ticks and does not slide across a teleport") {
    PlayerHistory history;
    history.record(10, {.body = {.position_mm = {0, 0, 0}, .look = Look::from_degrees({350, 0})}});
    history.record(12, {.body = {.position_mm = {2000, 0, 0}, .look = Look::from_degrees({10, 0})}});
    history.record(13, {.body = {.position_mm = {90'000, 0, 0}}, .forced_moves = 1});
    CHECK(history.pose_at(10.5).feet.x == doctest::Approx(0.5));
    CHECK(history.pose_at(11).look_degrees.x == doctest::Approx(360).epsilon(0.001));
    CHECK(history.pose_at(12.9).feet.x == 2);
    CHECK(history.pose_at(99).feet.x == 90);
}

}  // namespace
}  // namespace cinder
