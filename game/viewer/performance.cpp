#include "game/viewer/performance.hpp"

#include "engine/core/compression.hpp"
#include "game/bots/squad.hpp"
#include "game/replay/recorder.hpp"

namespace cinder {
namespace {

constexpr Tick spare_ticks = 5 * ticks_per_second;

// Nothing ends a scene or shields anybody in it.
Rules staged(Rules rules) {
    rules.mode = Mode::play;
    rules.frag_limit = rules.capture_limit = 0;
    rules.time_limit_minutes = rules.warmup_seconds = rules.protection_seconds = 0;
    return rules;
}

Roster roster_of(const Scene& scene) {
    Roster roster{scene.level_name};
    for (PlayerId id = 0; const Character& character : scene.cast) {
        roster.players.push_back(
            {id, character.name,
             static_cast<std::uint8_t>(1 + character.number % (armour_colour_names.size() - 1))});
        ++id;
    }
    return roster;
}

}  // namespace

Tick Performance::last_tick() const {
    return scene_start +
           (take ? longest_scene
                 : std::min(std::max(scene.length() + spare_ticks, farthest_seek), longest_scene));
}

Tick Performance::rewind(Replica& replica, Tick /*tick*/) {
    replica = Replica(scene.level->world.shared_kinds());
    camera = scene.camera;
    return scene_start - 1;
}

void Performance::begin() {
    rules_ = staged(scene.rules.read().first);
    const Rules shown_rules = rules_;
    // The dead stay dead, since their parts would make no sense anywhere else.
    rules_.respawn_seconds = 2.0 * longest_scene / ticks_per_second;
    Simulation& simulation = simulation_.emplace(*scene.level, rules_, 0);
    simulation.level_replaced();
    for (PlayerId id = 0; const Character& character : scene.cast) {
        simulation.add_player(id, false, 0, 0,
                              !rules_.has_teams()         ? Team::none
                              : character.number % 2 == 0 ? Team::red
                                                          : Team::blue);
        simulation.teleport(id, character.start_mm, character.start_look);
        for (const EntityKind kind :
             {EntityKind::scatter, EntityKind::rail, EntityKind::rocket, EntityKind::ammo})
            simulation.give(id, kind);
        ++id;
    }
    simulation.take_damage();
    simulation.take_events();
    const Level level{simulation.fight().world(), scene.level->settings, scene.level->entities};
    for (ReplayNews& news : opening_news(level, shown_rules, roster_of(scene), simulation.events_so_far()))
        news_.push_back({scene_start, std::move(news)});
    news_.push_back({scene_start, scene.camera});
}

std::span<const DatedNews> Performance::advance_to(Tick tick) {
    news_.clear();
    if (tick == scene_start) {
        begin();
        return news_;
    }
    if (take)
        write_deed(take->actor,
                   {take->controls->take_buttons(), Look::from_degrees(take->controls->look_degrees()),
                    take->controls->wanted_weapon});
    const std::uint8_t turns_before = take ? simulation_->player(take->actor).forced_turns : 0;
    for (std::size_t id = 0; id < scene.cast.size(); ++id) act(static_cast<PlayerId>(id));
    end_tick();
    if (take && simulation_->player(take->actor).forced_turns != turns_before)
        take->controls->look(simulation_->player(take->actor).body.look.degrees());
    return news_;
}

void Performance::write_deed(PlayerId id, const Deed& deed) {
    const Body& body = simulation_->player(id).body;
    std::vector<Deed>& part = scene.cast[id].part;
    const std::size_t index = simulation_->tick() - scene_start;
    if (take || part.size() <= index) part.resize(index + 1, {0, body.look, body.weapon});
    part[index] = deed;
}

void Performance::act(PlayerId id) {
    const PlayerState& state = simulation_->player(id);
    const std::vector<Deed>& part = scene.cast[id].part;
    const std::size_t index = simulation_->tick() - scene_start;
    const Deed deed = index < part.size() ? part[index] : Deed{0, state.body.look, state.body.weapon};
    simulation_->apply_input(id, {deed.buttons, deed.look, state.forced_moves, state.forced_turns,
                                  std::uint64_t{16} * simulation_->tick(), deed.weapon});
}

void Performance::end_tick() {
    simulation_->step();
    const Tick tick = simulation_->tick();
    Events events{tick, simulation_->take_events()};
    if (!events.events.empty()) news_.push_back({tick, std::move(events)});
    for (const BlockDiff& diff : simulation_->take_damage())
        news_.push_back({tick, Edit{compress(encode_diff(diff, scene.level->world.kinds())), true}});
}

void Performance::find_kills() {
    kills.clear();
    for (Tick tick = scene_start; tick <= last_tick(); ++tick) {
        for (const DatedNews& item : advance_to(tick)) note_kills(item);
    }
}

void Performance::improvise(std::span<const PlayerId> actors, Tick ticks) {
    Squad squad(simulation_->tick());
    for (const PlayerId id : actors) squad.add(id);
    const BotRules bots;
    for (const Tick end = std::min(simulation_->tick() + ticks, scene_start + longest_scene);
         simulation_->tick() < end; end_tick()) {
        for (const auto& [id, fighter] : simulation_->fight().fighters) {
            if (!squad.bots().contains(id)) act(id);
            if (id != actors.front()) continue;
            squad.play(*simulation_, bots, [this](PlayerId actor, const Input& input) {
                write_deed(actor, {input.buttons, input.look, input.weapon});
            });
        }
    }
}

Result<> export_scene(Scene scene, const Path& replay) {
    Performance performance(std::move(scene));
    Recorder recorder(replay, 0);
    for (Tick tick = scene_start; tick <= scene_start + performance.scene.length(); ++tick) {
        for (const DatedNews& item : performance.advance_to(tick)) recorder.add(item.news);
        recorder.add_tick(tick, performance.players_at(tick).value());
    }
    return recorder.finish().get();
}

}  // namespace cinder
