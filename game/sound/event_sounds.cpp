#include "game/sound/event_sounds.hpp"

#include "engine/core/overloaded.hpp"

namespace cinder {
namespace {

Team team_of(PlayerId player, const Replica& replica) {
    return player >= most_players || replica.histories[player].empty()
               ? Team::none
               : replica.histories[player].newest().team;
}

void add_hit(CueSheet& sheet, const Hit& hit) {
    if (hit.damage == 0) return sheet.at(to_blocks(hit.point_mm), "hit_shield");
    if (hit.victim == sheet.hearer) return sheet.everywhere("hit_taken");
    sheet.at(to_blocks(hit.point_mm), "hit_body");
    if (hit.owner == sheet.hearer) sheet.everywhere("hit_given");
}

void add_pickup(CueSheet& sheet, const PickupChange& change, const Replica& replica) {
    if (change.index >= replica.pickups.size()) return;
    const Item& item = replica.pickups[change.index].item;
    const glm::dvec3 place = glm::dvec3(item.cell) + 0.5;
    if (change.is_there) return sheet.at(place, "pickup_return");
    sheet.from(change.taker, place,
               item.kind <= EntityKind::ammo ? "pickup_" + Entity{item.kind}.name() : "pickup_weapon");
}

std::string sound_of(const FlagNews& news, Team own_team) {
    const bool is_ours = news.flag == own_team;
    switch (news.deed) {
        case FlagDeed::taken: return is_ours ? "flag_stolen" : "flag_taken";
        case FlagDeed::dropped: return "flag_dropped";
        case FlagDeed::returned: return "flag_returned";
        case FlagDeed::captured: break;
    }
    return is_ours ? "flag_lost" : "flag_captured";
}

std::string sound_of_breaking(const BlockKind& kind) {
    return kind.is_lamp() ? "break_lamp" : kind.sound == "glass" ? "break_glass" : "break_block";
}

}  // namespace

std::string sound_of(ShotKind kind) {
    std::string name = fmt::format("fire_{}", type_of(kind).name);
    std::ranges::replace(name, '.', '_');
    return name;
}

void add_sounds(CueSheet& sheet, const ClientEvent& event, const Client& client) {
    const Replica& replica = client.replica();
    std::visit(
        Overloaded{
            [&](const Launch& launch) {
                if (launch.age_ticks == 0)
                    sheet.from(launch.owner, to_blocks(launch.origin_mm), sound_of(launch.kind));
            },
            [&](const WallImpact& impact) {
                const glm::dvec3 out = glm::dvec3(impact.normal) * 0.3;
                sheet.at(impact.point + out,
                         "impact_" + replica.world.kind_at(cell_at(impact.point - out)).sound);
            },
            [&](const Hit& hit) { add_hit(sheet, hit); },
            [&](const Blast& blast) { sheet.at(to_blocks(blast.point_mm), "blast"); },
            [&](const Death& death) {
                sheet.from(death.victim, to_blocks(death.feet_mm) + glm::dvec3(0, 0.9, 0), "death");
                if (death.killer == sheet.hearer && death.victim != sheet.hearer) sheet.everywhere("kill");
            },
            [&](const Breakage& breakage) {
                sheet.at(glm::dvec3(breakage.cell) + 0.5,
                         sound_of_breaking(replica.world.kinds()[breakage.block]));
            },
            [&](const AllPickups&) {
                if (replica.rules.mode == Mode::play && replica.match.phase != Phase::warmup)
                    sheet.everywhere("match_start");
            },
            [&](const PickupChange& change) { add_pickup(sheet, change, replica); },
            [&](const FlagNews& news) { sheet.everywhere(sound_of(news, team_of(sheet.hearer, replica))); },
            [&](const Notice& notice) {
                if (!notice.speaker.empty()) sheet.everywhere("chat");
            },
            [](const auto&) {},
        },
        event);
}

}  // namespace cinder
