#include <thread>

#include "engine/core/compression.hpp"
#include "game/level/level_file.hpp"
#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

// A changed client, which says whatever the test likes.
struct Forger {
    LocalParty& party;
    std::unique_ptr<Host> host = must(Host::connect(party.server().address(), 1 << 20));
    Credentials credentials{{"forger"}};
    std::optional<LinkId> link;
    bool is_dropped = false;
    bool has_entered = false;
    bool plays_along = true;
    std::string refusal;
    WorldNumber world = 0;
    Tick newest_tick = 0;
    SnapshotReader snapshots;
    PlayerStates players;

    explicit Forger(LocalParty& joined, bool joins = true) : party(joined), plays_along(joins) {
        party.run_until([&] { return listen() || (joins ? has_entered : link.has_value()); });
    }
    void send(const Bytes& bytes) const { host->send_message(link.value(), std::make_shared<Bytes>(bytes)); }
    void send(const ToServer& message) const { send(encode(message)); }

    // True once it has been dropped.
    bool listen() {
        for (const NetEvent& event : host->receive()) {
            is_dropped |= event.type == NetEvent::Type::disconnected;
            link = event.link;
            if (event.type == NetEvent::Type::connected && plays_along) send(Hello());
            if (const auto message = decode<ToClient>(event.bytes)) follow(*message);
        }
        host->flush();
        std::this_thread::yield();
        return is_dropped;
    }
    void follow(const ToClient& message) {
        if (const auto* refused = std::get_if<Refusal>(&message)) refusal = refused->reason;
        if (!plays_along) return;
        if (const auto* challenge = std::get_if<Challenge>(&message))
            send(must(credentials.answer(*challenge, *shipped_kinds())));
        if (const auto* change = std::get_if<LevelChange>(&message)) world = change->world;
        if (std::holds_alternative<LevelOffer>(message)) send(LevelReady{world});
        if (const auto* snapshot = std::get_if<Snapshot>(&message)) {
            has_entered = true;
            players = must(snapshots.read(newest_tick = snapshot->tick, snapshot->packed_players));
        }
    }
};

Bytes mangled(Bytes bytes, Dice& dice) {
    for (int change = dice.between(0, 3); change > 0 && !bytes.empty(); --change) {
        const auto at = bytes.begin() + dice.between(0, static_cast<int>(bytes.size()) - 1);
        switch (dice.between(0, 3)) {
            case 0: bytes.erase(at); break;
            case 1: bytes.insert(at, dice.between(1, 4), 0xff); break;
            default: *at = static_cast<std::uint8_t>(dice.between(0, 255));
        }
    }
    return bytes.empty() ? Bytes{0} : bytes;
}

TEST_CASE_FIXTURE(LocalParty, "a changed client cannot move faster or fire faster or hit through a wall") {
    command("global.mode create; edit.fill 30 0 -20 30 9 20 stone; global.mode play");
    const Client& victim = join("victim");
    Forger forger(*this);
    command("player.teleport victim 31.3 0 0.5; player.teleport forger -20 0 0.5 90 0");
    run_ticks(2);
    forger.listen();
    const PlayerState start = forger.players.at(1);
    InputNumber number = 1;
    const auto cheat = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick, run_ticks(1), forger.listen(), number += 20) {
            const Input input{button_bit(Button::forward) | button_bit(Button::fire),
                              Look::from_degrees({90, 0}), start.forced_moves, start.forced_turns,
                              tick % 2 == 0 ? 0 : ~std::uint64_t{0}};
            forger.send(Inputs{0, number, std::vector(20, input)});
        }
    };
    cheat(5 * ticks_per_second);
    const Body body = forger.players.at(1).body;
    CHECK(body.position_mm.x > 10'000);
    CHECK(body.position_mm.x < -20'000 + 5100 * 7);
    CHECK(body.shots <= 31);
    cheat(5 * ticks_per_second);
    CHECK(forger.players.at(1).body.position_mm.x == 29'700);
    CHECK(victim.self().health == full_health);
}

TEST_CASE_FIXTURE(LocalParty, "another version and a silent link are each told and let go") {
    Forger newer(*this, false);
    newer.send(Hello{protocol_version + 1});
    run_until([&] { return newer.listen(); });
    CHECK_MENTIONS(newer.refusal, "another version");

    const Time start = now();
    Forger silent(*this, false);
    run_until([&] { return silent.listen(); });
    CHECK(now() - start < 7s);
}

TEST_CASE_FIXTURE(LocalParty,
                  "a request that is replayed or unsealed and a flood of messages each drop the sender") {
    for (const int trick : {0, 1, 2}) {
        Forger forger(*this);
        const Request request = forger.credentials.seal({"say", {"hello"}});
        forger.send(request);
        if (trick < 2)
            forger.send(trick == 0 ? request : Request{encode(Statement{"say", {"hello there, everybody"}})});
        run_until([&] {
            for (int count = 0; trick == 2 && count < 1000; ++count) forger.send(LevelWanted{});
            return forger.listen();
        });
        CHECK_MENTIONS(forger.refusal, trick == 2 ? "too many messages" : "did not understand");
    }
}

TEST_CASE_FIXTURE(LocalParty, "a client's forged messages change nothing and disturb nobody") {
    Dice dice(44);
    const Client& bystander = join("bystander", true);
    command("match.destruction none");
    const auto state = [&] {
        return fmt::format("{} {}", as_text(encode(server().console().listings())), command("world.hash"));
    };
    const std::string before = state();
    const std::vector<Listing> names = server().console().listings();
    const auto junk_sender = must(Socket::open(loopback_address(0)));
    for (int round = short_or_long(60, 3000); round > 0; --round) {
        Forger forger(*this, !dice.one_in(4));
        forger.plays_along = false;
        for (int count = 0; count < 40 && !forger.listen(); ++count, run_ticks(1)) {
            const std::array<ToServer, 6> models = {
                Hello(),
                Join{dice.bytes(32), shipped_kinds()->fingerprint(), "x"},
                LevelWanted{forger.world},
                LevelReady{forger.world},
                RepairWanted{{dice.cell(Box::around(glm::ivec3(0), dice.one_in(2) ? 2 : 2'000'000'000 / 2))}},
                Inputs{static_cast<Tick>(dice.between(0, 9999)),
                       static_cast<InputNumber>(dice.between(-9, 99)),
                       {3,
                        {static_cast<Buttons>(dice.between(0, 0xffff) & ~button_bit(Button::cover)),
                         {1, -32768}}}}};
            const Statement statement{names[dice.between(0, static_cast<int>(names.size()) - 1)].name,
                                      {std::string(as_text(dice.bytes(dice.between(1, 9))))}};
            dice.one_in(2)
                ? forger.send(forger.credentials.seal(statement))
                : forger.send(mangled(
                      encode(models[dice.one_in(8) ? dice.between(0, 1) : dice.between(2, 5)]), dice));
            junk_sender->send({server().address(), dice.one_in(2) ? mangled(encode_probe({}), dice)
                                                                  : dice.bytes(dice.between(1, 5000))});
        }
    }
    CHECK(bystander.is_playing());
    CHECK(bystander.status().corrections == 0);
    CHECK(state() == before);
}

// What a real server says to a client that joins and sees a fight.
std::vector<Bytes> speech_of_a_server(Dice& dice) {
    const Level level = starter_level(shipped_kinds());
    const Bytes file = must(encode_level(level));
    SnapshotWriter writer;
    std::vector<ToClient> messages = {
        Challenge{SecretChannel().public_key(), random_secret()},
        Welcome{0},
        Catalogue{{{"render.fov", "", "", "5", "5"}, {"char.speed", "", "", "9", "7"}}},
        LevelChange{1},
        LevelOffer{digest(file), static_cast<std::uint32_t>(file.size())},
        LevelData{1, file},
        Roster{"level", {{0, "a", 1}, {1, "b", 2}}}};
    for (Tick tick = 1; tick < 12; ++tick) {
        const PlayerState other{.body = {.position_mm = to_mm(dice.point(9))}};
        messages.insert(
            messages.end(),
            {Snapshot{1, tick, 0, 0, writer.write(tick, 0, {{0, {}}, {1, other}})},
             Events{tick,
                    {Launch{1, 1, static_cast<ShotKind>(tick - 1), to_mm(dice.point(9))}, Hit{1, 1, 0},
                     Blast{1, 1}, AllPickups{{{}}}, PickupChange{}, MatchState{.flags = {{}}}, Breakage{},
                     Death{0, 1}}},
             Edit{compress(encode_diff(
                 fill_diff(Box::around(dice.cell(Box::around({}, 9))), block_of("lamp")), *shipped_kinds()))},
             Notice{"\x1b[2Jhello"}, Checkup{1, {1, 2, 3}}, ChunkSums{{{{0, 0, 0}, 5}}}});
        writer.confirm(tick);
    }
    std::vector<Bytes> speech(messages.size());
    std::ranges::transform(messages, speech.begin(), [](const ToClient& message) { return encode(message); });
    return speech;
}

void check_what_is_shown(Client& client) {
    if (client.is_playing())
        CHECK(std::isfinite(client.eye().x + static_cast<double>(client.others().size())));
    for (const ClientEvent& event : client.take_events()) {
        if (const auto* notice = std::get_if<Notice>(&event))
            CHECK(notice->line().find('\x1b') == std::string::npos);
    }
}

void check_and_empty_cache(const Path& folder) {
    for (const Path& path : list_files(folder, level_extension)) {
        CHECK(path.stem() == to_hex(digest(must(read_file(path)))));
        discard_file(path);
    }
}

TEST_CASE_FIXTURE(TemporaryFolder,
                  "a server's forged messages crash nothing and write no file of its choosing") {
    Dice dice(45);
    int games_entered = 0;
    for (int round = short_or_long(100, 4000); round > 0; --round) {
        const auto server = must(Host::listen(loopback_address(0), 1, 1 << 20));
        Time now;
        const auto client =
            must(OnlineClient::connect(server->address(), {"a"}, shipped_kinds(), now, path()));
        const auto exchange = [&] {
            server->flush();
            client->update(now += 1ms);
            server->receive();
        };
        for (int step = 0; step < 4; ++step) exchange();
        for (const Bytes& honest : speech_of_a_server(dice)) {
            const ToClient message = must(decode<ToClient>(honest));

            server->send_message(
                1, std::make_shared<Bytes>(dice.one_in(client->is_playing() ? 4 : 30) ? mangled(honest, dice)
                                                                                      : honest));
            now += 5ms;
            const bool unpacks =
                std::holds_alternative<LevelOffer>(message) || std::holds_alternative<LevelData>(message);
            for (int step = unpacks ? 10 : 1; step > 0 && !client->ending(); --step, exchange())
                std::this_thread::sleep_for(unpacks ? 1ms : 0ms);
            check_what_is_shown(*client);
        }
        games_entered += client->replica().newest_tick > 0;
        check_and_empty_cache(path());
    }
    CHECK(games_entered > 20);
}

}  // namespace

}  // namespace cinder
