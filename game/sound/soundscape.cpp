#include "game/sound/soundscape.hpp"

#include "game/sound/event_sounds.hpp"

namespace cinder {
namespace {

// An edit that is farther off sounds as if it were this near.
constexpr double farthest_edit = 30;

std::int64_t solid_blocks_around(const World& world, const Box& cells) {
    std::int64_t count = 0;
    for (const glm::ivec3 position : chunks_of(cells))
        count += world.chunk(position) ? world.chunk(position)->solid_count() : 0;
    return count;
}

PlayerId hearer_of(const Client& client) {
    return client.watched().value_or(OtherPlayer{client.id()}).id;
}

}  // namespace

std::string ambience_of(const LevelSettings& settings) {
    const LevelSound by_sky = settings.sky == Sky::nebula  ? LevelSound::machines
                              : settings.sky == Sky::night ? LevelSound::night
                                                           : LevelSound::wind;
    const LevelSound sound = settings.sound == LevelSound::automatic ? by_sky : settings.sound;
    return sound == LevelSound::none ? "" : "ambience_" + level_sound_names[static_cast<std::size_t>(sound)];
}

void Soundscape::handle(const ClientEvent& event, const Client& client) {
    if (!client.is_playing()) return;
    sheet_.hearer = hearer_of(client);
    add_sounds(sheet_, event, client);
}

std::vector<Cue> Soundscape::advance(const Client& client, double seconds) {
    if (!client.is_playing()) return sheet_.take();
    const std::pair stretch(client.replica().world_number, client.cuts());
    if (stretch_ != stretch) *this = {};
    stretch_ = stretch;
    sheet_.hearer = hearer_of(client);
    if (const std::string ambience = ambience_of(client.replica().settings); !ambience.empty())
        sheet_.hold({ambience});
    footfalls_.advance(sheet_, client, seconds);
    if (client.pace() > 0) {
        follow_shots(client);
        follow_movers(client);
    }
    follow_match(client);
    follow_building(client);
    return sheet_.take();
}

void Soundscape::follow_shots(const Client& client) {
    const auto velocities_before = std::exchange(thrown_velocities_, {});
    for (const FlyingShot& shot : client.shots().all()) {
        const Launch& launch = shot.projectile.launch;
        const glm::dvec3 velocity = shot.projectile.velocity;
        const std::uint64_t holder = std::uint64_t{launch.owner} << 8 | launch.shot;
        const auto hold = [&](const char* sound) {
            sheet_.hold({sound, shot.shown_position, 1, holder, velocity});
        };
        if (launch.kind <= ShotKind::bank_shot && launch.owner != sheet_.hearer) hold("fly_bolt");
        if (launch.kind == ShotKind::rocket) hold("fly_rocket");
        if (launch.kind == ShotKind::flare) hold("burn_flare");
        if (shot.projectile.cloud()) hold("hiss_smoke");
        if (!type_of(launch.kind).falls) continue;
        thrown_velocities_[holder] = velocity;
        const glm::dvec3 before =
            velocities_before.contains(holder) ? velocities_before.at(holder) : velocity;
        // Gravity alone never changes it by so much, and never upward.
        const glm::dvec3 jolt = velocity - before;
        const double hardness = glm::length(glm::dvec3(jolt.x, std::max(jolt.y, 0.0), jolt.z));
        if (hardness > 2)
            sheet_.at(shot.shown_position, "bounce", static_cast<float>(std::min(hardness / 12, 1.0)));
    }
}

void Soundscape::follow_movers(const Client& client) {
    const std::set<EntityId> moved_before = std::exchange(moving_, {});
    for (const Mover& mover : client.replica().machines.movers()) {
        const int travel_mm = mover.travel_mm(client.shown_tick());
        const Box bounds_mm = mover.bounds_mm(travel_mm).grown(200);
        // From its nearest face, or it would muffle itself.
        const glm::dvec3 place = glm::clamp(client.eye(), to_blocks(bounds_mm.min), to_blocks(bounds_mm.max));
        if (travel_mm != mover.travel_mm(client.shown_tick() - 1)) {
            moving_.insert(mover.id);
            sheet_.hold({mover.entity.name() + "_move", place, 1, mover.id});
        } else if (moved_before.contains(mover.id)) {
            sheet_.at(place, "mover_stop");
        }
    }
}

void Soundscape::follow_match(const Client& client) {
    const Replica& replica = client.replica();
    const MatchState& match = replica.match;
    const MatchState before = std::exchange(match_, match).value_or(match);
    if (replica.rules.mode != Mode::play) return;
    const bool counts_down = match.clock_seconds + 1 == before.clock_seconds && match.phase != Phase::results;
    if (counts_down && match.clock_seconds > 0 && match.clock_seconds <= 5) sheet_.everywhere("match_count");
    if (match.phase == before.phase) return;
    if (match.phase == Phase::overtime) sheet_.everywhere("match_overtime");
    if (match.phase != Phase::results) return;
    const bool won = match.winning_team == Team::none ? match.winner == client.id()
                                                      : match.winning_team == client.self().team;
    sheet_.everywhere(won || client.self().spectating ? "match_won" : "match_lost");
}

// It goes by what is shown, so an edit that was expected sounds at once, and not again when it is confirmed.
void Soundscape::follow_building(const Client& client) {
    const Replica& replica = client.replica();
    if (replica.rules.mode != Mode::create) return workpiece_.reset();
    const std::uint64_t version = client.shown_version() + replica.level_version;
    if (workpiece_ && workpiece_->version == version) return;
    const World& world = client.shown_world();
    const auto before = std::exchange(workpiece_, Workpiece{world, replica.entities, version});
    if (!before) return;
    if (before->entities != replica.entities) sheet_.everywhere("edit_thing");
    Box changed;
    for (const Box& box : changed_boxes(before->world, world, world_cells)) changed = changed.joined(box);
    if (changed.empty()) return;
    const glm::dvec3 way =
        glm::clamp(client.eye(), glm::dvec3(changed.min) - 0.1, glm::dvec3(changed.max) + 0.1) - client.eye();
    const glm::dvec3 place = client.eye() + way * (farthest_edit / std::max(glm::length(way), farthest_edit));
    const std::int64_t gain =
        solid_blocks_around(world, changed) - solid_blocks_around(before->world, changed);
    sheet_.at(place, gain > 0 ? "edit_place" : gain < 0 ? "edit_remove" : "edit_paint");
    if (std::abs(gain) > 30) sheet_.at(place, "edit_large");
    if (gain == 1) sheet_.at(place, "step_" + world.kind_at(changed.min).sound, 0.7f);
}

}  // namespace cinder
