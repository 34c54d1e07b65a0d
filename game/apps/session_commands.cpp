#include "game/apps/session_commands.hpp"

#include <fmt/format.h>

#include "game/client/server_search.hpp"
#include "game/editor/prefab_commands.hpp"
#include "game/protocol/passwords.hpp"

namespace cinder {
namespace {

// What stands in for a server's names while there is no server to ask.
Listing password_listing(const std::string& password) {
    return {"server.password", R"(any text, or "" for none)",
            "For the games that you join or host from now on.",
            std::string(password.empty() ? no_password : "(set)"), std::string(no_password)};
}

std::vector<Listing> listings_outside_a_game(Session& session) {
    std::vector<Listing> listings = session.shelf_listings();
    listings.insert(listings.end(), {{"level.load", "LEVEL|FILE", "Starts a solo game on a level."},
                                     {"level.new", "[empty]", "Starts building a level alone."},
                                     {"level.recover", "[NAME]", "Takes back unsaved work."},
                                     {"level.restore", "LEVEL [NUMBER]", "Opens an earlier save of a level."},
                                     password_listing(session.standing_password())});
    if (session.viewer())
        listings.push_back({"char.teleport", "X Y Z [YAW PITCH]", "Moves the free camera."});
    return listings;
}

Reply teleport_camera(Viewer& viewer, const Statement& statement) {
    glm::dvec3 feet(0);
    std::optional<glm::dvec2> look;
    Arguments arguments(statement.words);
    arguments.read(feet);
    arguments.read(look);
    CINDER_TRY(arguments.finish());
    if (viewer.is_acting()) return fail("the camera stays in the actor's eyes while a part is recorded");
    CINDER_TRY(check_pitch(look.value_or(glm::dvec2(0)).y));
    if (glm::any(glm::greaterThan(glm::abs(feet), glm::dvec3(world_reach))))
        return fail("that is past the limit of {} blocks from the middle", world_reach);
    viewer.place_camera(feet + to_blocks(along(1, eye_height_mm)), look);
    return "";
}

Outcome run_outside_a_game(Session& session, const Statement& statement, std::string& password) {
    if (std::ranges::count(session.shelf_listings(), statement.name, &Listing::name) > 0)
        return session.run_on_shelf(statement);
    if (statement.name == "char.teleport") return teleport_camera(*session.viewer(), statement);
    if (statement.name != "server.password")
        return session.play(statement, statement.name == "level.load" ? Mode::play : Mode::create);
    if (sets_password(statement)) password = password_in(statement);
    return password_listing(password).heading();
}

ClipboardAccess clipboard_of(Session& session) {
    return {[&session] { return session.client() ? session.client()->replica().clipboard : nullptr; },
            [&session](const Piece& piece) -> Outcome {
                if (!session.client()) return fail("you are not in a game; level.new starts building");
                return session.client()->request({"edit.receive"},
                                                 encode_piece(piece, *session.store().kinds()));
            }};
}

std::string where_to_join(const Session& session) {
    std::vector<std::string> addresses;
    for (const Address& address : session.shared_addresses()) addresses.push_back(address.text());
    return fmt::format("others can join at {}", fmt::join(addresses, " or "));
}

Outcome host(Session& session) {
    if (session.online()) return session.share().map([&] { return where_to_join(session); });
    Outcome started = session.play({}, Mode::play, true);
    if (std::holds_alternative<Reply>(started)) return started;
    return Pending([&session, done = std::get<Pending>(started)]() -> std::optional<Reply> {
        const std::optional<Reply> reply = done();
        return reply && *reply ? where_to_join(session) : reply;
    });
}

Outcome search() {
    auto started = ServerSearch::start();
    CINDER_TRY(started);
    return Pending([search = std::make_shared<ServerSearch>(std::move(*started)),
                    until = Clock::now() + 1s]() -> std::optional<Reply> {
        search->update();
        if (Clock::now() < until) return std::nullopt;
        std::vector<std::string> lines;
        for (const auto& [address, ping_ms, card] : search->servers()) {
            lines.push_back(fmt::format("{:<22} {}: {}, {}, {}/{} players, {} ms{}{}", address.text(),
                                        card.name, card.level, card.mode, card.player_count,
                                        card.most_players, ping_ms, card.is_locked ? ", locked" : "",
                                        card.version == protocol_version ? "" : ", another version"));
        }
        return lines.empty() ? "no servers were found" : fmt::to_string(fmt::join(lines, "\n"));
    });
}

}  // namespace

Completer completer_for(Session& session) {
    Completer completer(session.console());
    const auto blocks = [&session] {
        std::vector<std::string> names;
        for (const BlockKind& kind : session.store().kinds()->all()) names.push_back(kind.name);
        return names;
    };
    completer.add_source("BLOCK", blocks);
    completer.add_source("NEW_BLOCK", blocks);
    completer.add_source("KEY", key_names);
    completer.add_source("COLOUR", [] { return armour_colour_names; });
    completer.add_source("ITEM", [] {
        return std::vector(entity_names.begin(), entity_names.begin() + static_cast<int>(EntityKind::spawn));
    });
    completer.add_source("LEVEL", [&session] { return session.store().names(); });
    completer.add_source("PREFAB", [&session] { return session.store().prefabs().names(); });
    completer.add_source("REPLAY", [&session] { return session.replays().names(false); });
    completer.add_source("SCENE", [&session] { return session.replays().names(true); });
    completer.add_source("PRESET", [&session] { return Presets(session.store()).names(); });
    completer.add_source("PLAYER", [&session] {
        std::vector<std::string> names;
        for (const RosterEntry& entry :
             session.client() ? session.client()->replica().roster.players : std::vector<RosterEntry>())
            names.push_back(entry.name);
        return names;
    });
    return completer;
}

void add_session_commands(Session& session) {
    Console& console = session.console();

    console.set_remote({
        .listings = [&session, outside = std::vector<Listing>()]() mutable -> std::span<const Listing> {
            return session.online() ? session.client()->replica().listings
                                    : outside = listings_outside_a_game(session);
        },
        .run = [&session](const Statement& statement) -> Outcome {
            return session.online() ? session.client()->request(statement)
                                    : run_outside_a_game(session, statement, session.standing_password());
        },
        .hint =
            [&session] {
                return session.online()
                           ? ""
                           : "some exist only in a game, which level.load or global.connect starts";
            },
    });
    console.add_command("global.connect", "HOST[:PORT] [PASSWORD]",
                        "Leaves this game for another, once that one has answered.",
                        [&session](const std::string& address, const RestOfLine& given) {
                            return session.join(address, given.text);
                        });
    console.add_command("global.disconnect", "", "Leaves the game.", [&session]() -> Reply {
        if (!session.client()) return fail("you are not in a game");
        return session.leave_game().map([] { return std::string("left the game"); });
    });
    console.add_command("global.host", "",
                        "Opens your game to the network as it stands, or else hosts the arena.",
                        [&session] { return host(session); });
    add_prefab_commands(console, session.store().prefabs(), clipboard_of(session));
    console.add_command("net.search", "", "Lists the servers on your network.", search);
}

}  // namespace cinder
