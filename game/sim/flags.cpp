#include "game/sim/flags.hpp"

namespace cinder {
void Flags::lay_out() {
    fight_.match.flags.clear();
    for (const Item& item : fight_.items) {
        if (!item.is_flag() || fight_.rules.match_mode != MatchMode::flags) continue;
        fight_.match.flags.push_back({.team = item.kind == EntityKind::red_flag ? Team::red : Team::blue,
                                      .home_mm = feet_in(item.cell),
                                      .position_mm = feet_in(item.cell)});
    }
}

void Flags::step() {
    std::vector<Flag>& flags = fight_.match.flags;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        Flag& flag = flags[i];
        if (flag.place == FlagPlace::carried && !fight_.fighters.at(flag.carrier).state.is_present())
            drop_from(flag.carrier);
        if (flag.place == FlagPlace::dropped &&
            fight_.clock - dropped_at_[static_cast<std::size_t>(flag.team)] >=
                to_ticks(fight_.rules.flag_return_seconds))
            send_home(flag, FlagDeed::returned, 0);
        for (const auto& [id, fighter] : fight_.fighters) {
            if (flag.place != FlagPlace::carried && touches(fighter.state, flag.position_mm))
                touch(flag, flags[1 - i], id, fighter.state.team);
        }
    }
}

void Flags::touch(Flag& flag, Flag& other, PlayerId player, Team team) {
    if (team != flag.team) {
        flag.place = FlagPlace::carried;
        flag.carrier = player;
        fight_.fighters.at(player).protected_until = 0;
        fight_.events.emplace_back(FlagNews{flag.team, FlagDeed::taken, player});
    } else if (flag.place == FlagPlace::dropped) {
        send_home(flag, FlagDeed::returned, player);
    } else if (other.place == FlagPlace::carried && other.carrier == player) {
        if (fight_.is_scored()) ++fight_.match.score_of(team);
        send_home(other, FlagDeed::captured, player);
    }
}

void Flags::drop_from(PlayerId player) {
    constexpr int longest_fall_mm = 64 * mm_per_block;
    for (Flag& flag : fight_.match.flags) {
        if (flag.place != FlagPlace::carried || flag.carrier != player) continue;
        const Body& body = fight_.fighters.at(player).state.body;
        const BoxMove fall = sweep_box(fight_.world(), box_of(body), along(1, -longest_fall_mm));
        if (!fall.blocked.y) return send_home(flag, FlagDeed::returned, player);
        flag.place = FlagPlace::dropped;
        flag.position_mm = body.position_mm + fall.moved_mm;
        dropped_at_[static_cast<std::size_t>(flag.team)] = fight_.clock;
        fight_.events.emplace_back(FlagNews{flag.team, FlagDeed::dropped, player});
    }
}

void Flags::send_home(Flag& flag, FlagDeed deed, PlayerId player) {
    flag.place = FlagPlace::home;
    flag.position_mm = flag.home_mm;
    fight_.events.emplace_back(FlagNews{flag.team, deed, player});
}

}  // namespace cinder
