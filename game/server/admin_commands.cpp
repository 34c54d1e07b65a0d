#include "engine/core/log.hpp"
#include "engine/core/text.hpp"
#include "game/protocol/passwords.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

Result<PlayerId> find_guest(Game& game, std::string_view name) {
    auto player = game.seats().find(name);
    if (player && game.seats()[*player].is_host)
        return fail("{} is the host", game.seats()[*player].entry.name);
    if (player && game.seats()[*player].entry.is_bot)
        return fail("{} is a bot; bots.count says how many there are", game.seats()[*player].entry.name);
    return player;
}

Reply remove_guest(Game& game, Door* banning_door, const std::string& name, const RestOfLine& why) {
    const auto player = find_guest(game, name);
    CINDER_TRY(player);
    const Seat& seat = game.seats()[*player];
    if (banning_door) CINDER_TRY(banning_door->ban(seat.address, seat.entry.name));
    const char* done = banning_door ? "banned" : "kicked";
    game.kick(*player,
              why.text.empty() ? done : fmt::format("{}: {}", done, printable(why.text, longest_chat_line)));
    return fmt::format("{} {}", done, seat.entry.name);
}

Reply set_muted(Game& game, const std::string& name, bool muted) {
    const auto player = find_guest(game, name);
    CINDER_TRY(player);
    RosterEntry& entry = game.seats()[*player].entry;
    game.seats().set_muted(*player, muted);
    game.roster_changed();
    game.announce(fmt::format("{} {}", entry.name, muted ? "is muted" : "may chat again"));
    return fmt::format("{} {}", muted ? "muted" : "unmuted", entry.name);
}

Reply log_in(Game& game, Door& door, PlayerId player, const std::string& proof, Time now) {
    Seat& seat = game.seats()[player];
    if (seat.entry.is_admin) return "you are an admin already";
    const Result<> accepted = door.check_login(proof, seat.address, seat.binding, now);
    log_event("{} at {} {} as an admin", seat.entry.name, seat.address.text(),
              accepted ? "logged in" : "failed to log in");
    CINDER_TRY(accepted);
    seat.entry.is_admin = true;
    game.roster_changed();
    return "you are an admin now";
}

Reply list_bans(const Door& door) {
    auto lines = door.ban_lines();
    CINDER_TRY(lines);
    for (std::string& line : *lines) line = printable(line);
    return lines->empty() ? "nobody is banned" : fmt::to_string(fmt::join(*lines, "\n"));
}

}  // namespace

void add_admin_commands(Console& console, Game& game, Door& door, const Caller& caller, const Time& now) {
    console.add_variables(door.variables());
    console.add_command(std::string(login_command), "PASSWORD",
                        "Makes you an admin, with the rights of the host.",
                        [&](const RestOfLine& proof) -> Reply {
                            if (!caller) return "the server's own console has every right already";
                            return log_in(game, door, *caller, proof.text, now);
                        });
    console.add_command("player.kick", "PLAYER [REASON]", "Removes a guest, who may come back.",
                        [&](const std::string& name, const RestOfLine& why) {
                            return remove_guest(game, nullptr, name, why);
                        });
    console.add_command(
        "player.ban", "PLAYER [REASON]", "Removes a guest, and refuses their address from now on.",
        [&](const std::string& name, const RestOfLine& why) { return remove_guest(game, &door, name, why); });
    console.add_command("player.unban", "NAME|ADDRESS", "Lifts a ban.", [&](const RestOfLine& who) {
        return door.unban(who.text).map([&] { return "unbanned " + printable(who.text); });
    });
    console.add_command("player.bans", "", "Lists the bans.", [&] { return list_bans(door); });
    console.add_command("player.mute", "PLAYER", "Keeps a guest from chatting and from changing their name.",
                        [&](const std::string& name) { return set_muted(game, name, true); });
    console.add_command("player.unmute", "PLAYER", "Lets a muted guest chat again.",
                        [&](const std::string& name) { return set_muted(game, name, false); });
}

}  // namespace cinder
