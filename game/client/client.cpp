#include "game/client/client.hpp"

#include "engine/core/overloaded.hpp"
#include "engine/core/text.hpp"
#include "game/sim/arms.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_waiting_events = 10'000;

}  // namespace

std::vector<OtherPlayer> Client::others_at(double tick) const {
    std::vector<OtherPlayer> others;
    for (const RosterEntry& entry : replica_.roster.players) {
        const PlayerHistory& history = replica_.histories[entry.player];
        if (entry.player == id() || history.empty() || !history.newest().is_present()) continue;
        const Pose pose = replica_.machines.carried(history.pose_at(tick), tick);
        if (pose.state.is_present()) others.push_back({entry.player, pose});
    }
    return others;
}

std::optional<OtherPlayer> Client::killer() const {
    const PlayerId killer = killers_[id_ % most_players];
    if (self().is_alive() || self().deaths == 0 || killer == id_ || !replica_.entry_of(killer) ||
        replica_.histories[killer].empty())
        return std::nullopt;
    return OtherPlayer{killer, replica_.histories[killer].pose_at(shown_tick())};
}

double Client::zoom() const {
    const bool has_sight = self().is_alive() && self().is_armed() && !type_of(self().body.weapon).second;
    return has_sight && controls_.holds(Button::second_fire) ? replica_.rules.rail_zoom : 1;
}

void Client::cycle_weapon(int direction) {
    constexpr auto count = static_cast<int>(weapon_types.size());
    for (int step = 1; step <= count; ++step) {
        const auto weapon = static_cast<Weapon>(
            (static_cast<int>(self().body.weapon) + count + (direction < 0 ? -step : step)) % count);
        if (can_wield(self().body, weapon, replica_.rules)) return void(controls_.wanted_weapon = weapon);
    }
}

FlyingShots::Scene Client::scene_for_shots() const {
    // Most shots in a frame ask for the same moment.
    const auto targets_at = [this, moment = -1.0, players = std::vector<OtherPlayer>()](PlayerId owner,
                                                                                        double tick) mutable {
        if (std::exchange(moment, tick) != tick) {
            players = others_at(tick);
            if (is_playing() && self().is_present())
                players.push_back({id(), {.feet = self().body.feet(), .state = self()}});
        }
        const PlayerHistory& shooter = replica_.histories[owner];
        std::vector<Obstacle> targets;
        for (const auto& [other, pose] : players) {
            if (other != owner && (shooter.empty() || are_enemies(shooter.newest(), pose.state)))
                targets.push_back(player_target(other, pose.feet, pose.state.body.crouched));
        }
        return targets;
    };
    return {replica_.world, replica_.machines.boxes_mm(shown_tick()), replica_.rules, targets_at,
            shown_tick()};
}

void Client::report(ClientEvent event) {
    if (events_.size() < most_waiting_events) events_.push_back(std::move(event));
}

void Client::report(const Notice& notice) {
    report(ClientEvent(Notice{printable(notice.text, longest_notice), notice.is_warning,
                              printable(notice.speaker, longest_notice)}));
}

bool Client::take(const SimEvent& event, Time happened) {
    if (!replica_.apply(event)) return false;
    std::visit(Overloaded{
                   [&](const Launch& launch) { shots_.launch(launch, scene_for_shots(), happened); },
                   [&](const Hit& hit) { shots_.end(hit.owner, hit.shot); },
                   [&](const Blast& blast) { shots_.end(blast.owner, blast.shot); },
                   [&](const AllPickups&) { shots_ = {}; },  // A match starts afresh.
                   [&](const Death& death) {
                       if (death.victim < most_players) killers_[death.victim] = death.killer;
                   },
                   [](const auto&) {},
               },
               event);
    std::visit([this](const auto& news) { this->report(ClientEvent(news)); }, event);
    return true;
}

void Client::fly_shots() {
    shots_.advance(scene_for_shots(), game_now_);
    const auto [impacts, beams] = shots_.take_sights();
    for (const WallImpact& impact : impacts) report(impact);
    for (const Beam& beam : beams) report(beam);
}

Status Client::status() const {
    return {.connected = true,
            .mode = replica_.rules.mode,
            .tick = replica_.newest_tick,
            .roster = replica_.roster,
            .players = replica_.players(),
            .bolts = shots_.all().size(),
            .match_mode = replica_.rules.match_mode,
            .match = replica_.match};
}

}  // namespace cinder
