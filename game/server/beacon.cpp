#include "game/server/beacon.hpp"

namespace cinder {

void Beacon::answer(Host& host, Time now, const std::function<ServerCard()>& describe) {
    // 20 replies a second to one machine, and 500 in all.
    constexpr Duration cost_to_asker = 50ms;
    constexpr Duration cost_to_everybody = 2ms;
    std::erase_if(askers_, [&](const auto& asker) { return asker.second.is_rested(now); });
    for (const Datagram& stray : host.take_strays()) {
        const auto probe = decode_probe(stray.bytes);
        if (!probe || !everybody_.allows(now) ||
            !askers_.try_emplace(stray.address.host, 1s).first->second.try_charge(cost_to_asker, now))
            continue;
        everybody_.charge(cost_to_everybody, now);

        ServerCard card = describe();
        card.nonce = probe->nonce;
        card.server_id = server_id_;
        card.players.erase(card.players.begin(),
                           card.players.begin() + std::min(probe->first_player, card.player_count));
        if (const auto reply = encode_card(card, std::min(stray.bytes.size(), largest_datagram_bytes)))
            host.send_stray({stray.address, *reply});
    }
}

ServerCard card_of(const Status& status, const std::string& name, bool is_locked) {
    ServerCard card{.name = name,
                    .level = status.roster.level_name,
                    .mode = status.mode == Mode::play ? "play" : "create",
                    .is_locked = is_locked,
                    .player_count = static_cast<std::uint8_t>(status.roster.players.size()),
                    .most_players = most_players};
    for (const RosterEntry& entry : status.roster.players) {
        const PlayerState& state = status.players.at(entry.player);
        card.players.push_back({entry.name, state.kills, state.deaths, entry.ping_ms});
    }
    return card;
}

}  // namespace cinder
