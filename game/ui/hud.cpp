#include "game/ui/hud.hpp"

#include <algorithm>

#include "game/ui/gauges.hpp"
#include "game/ui/scoreboard.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_feed_lines = 6;
constexpr double feed_seconds = 6;

void draw_names(Canvas& canvas, const Client& client, const Camera& camera,
                const std::bitset<most_players>& revealed, const HudStyle& style) {
    const std::vector<Box> movers_mm = client.replica().machines.boxes_mm(client.shown_tick());
    for (const auto& [id, pose] : client.others()) {
        const float distance = glm::length(camera.relative(pose.feet));
        const auto place = camera.on_screen(pose.feet + glm::dvec3(0, 2.0, 0));
        if (!revealed[id] || !place || distance > camera.distance()) continue;
        // A name must not give away somebody behind a wall.
        const auto shows = [&](double height) {
            return in_sight({client.replica().world, movers_mm}, camera.position(),
                            pose.feet + glm::dvec3(0, height, 0));
        };
        if (!shows(pose.state.body.crouched ? 0.7 : 1.6) && !shows(0.6)) continue;
        const auto debugged = std::ranges::find(client.replica().bot_views, id, &BotView::bot);
        const std::string token = debugged == client.replica().bot_views.end() || debugged->token.empty()
                                      ? ""
                                      : fmt::format(" [{}]", debugged->token);
        canvas.text(*place * canvas.size() - glm::vec2(0, 10), client.replica().name_of(id) + token,
                    {distance < 16 ? 15.0f : 12.0f, style.colour_of(pose.state.team), Align::centre, true});
    }
}

// Through walls, or a level that was built a moment ago would be a maze.
void draw_flag_marks(Canvas& canvas, const Client& client, const Camera& camera, const HudStyle& style) {
    for (const Flag& flag : client.replica().match.flags) {
        const glm::dvec3 point =
            to_blocks(flag.place == FlagPlace::carried ? flag.home_mm : flag.position_mm) +
            glm::dvec3(0, 2.8, 0);
        const auto place = camera.on_screen(point);
        if (!place) continue;
        const glm::vec2 middle = *place * canvas.size();
        const Colour colour =
            faded(style.colour_of(flag.team), flag.place == FlagPlace::carried ? 0.45 : 0.95);
        canvas.polygon({{middle - glm::vec2(0, 8), middle + glm::vec2(7, 0), middle + glm::vec2(0, 8),
                         middle - glm::vec2(7, 0)}},
                       {colour, colour, colour, colour});
        canvas.text(middle - glm::vec2(0, 18), fmt::format("{:.0f} m", glm::length(camera.relative(point))),
                    {11, colour, Align::centre, true});
    }
}

std::string line_of(const FlagNews& news, const Replica& replica) {
    const std::string& colour = team_names[static_cast<std::size_t>(news.flag)];
    constexpr std::array verbs = {"took", "dropped", "", "captured"};
    if (news.deed == FlagDeed::returned) return fmt::format("the {} flag is home", colour);
    return fmt::format("{} {} the {} flag", replica.name_of(news.player),
                       verbs[static_cast<std::size_t>(news.deed)], colour);
}

}  // namespace

void Hud::handle(const ClientEvent& event, const Client& client) {
    if (const auto* notice = std::get_if<Notice>(&event); notice && notice->speaker.empty())
        announce(notice->text, notice->is_warning ? theme::failure : theme::text);
    if (const auto* death = std::get_if<Death>(&event)) handle_death(*death, client);
    if (const auto* news = std::get_if<FlagNews>(&event))
        announce(line_of(*news, client.replica()), style_.colour_of(news->flag));
    const auto* hit = std::get_if<Hit>(&event);
    if (!hit || hit->damage == 0) return;
    if (hit->victim == client.id()) hurt_at_ = clock_;
    if (hit->owner == hit->victim) return;
    if (hit->owner == client.id()) hit_at_ = clock_;
    const PlayerStates players = hit->victim == client.id() ? client.replica().players() : PlayerStates();
    if (players.contains(hit->owner)) attackers_[hit->owner] = {clock_, players.at(hit->owner).body.feet()};
}

void Hud::handle_death(const Death& death, const Client& client) {
    const std::string victim = client.replica().name_of(death.victim);
    const std::string killer = client.replica().name_of(death.killer);
    const std::string_view means =
        death.fell ? "fall" : type_of(death.kind).name.substr(0, type_of(death.kind).name.find('.'));
    const bool unaided = death.killer == death.victim;
    const bool own_death = death.victim == client.id();
    const bool own_kill = death.killer == client.id() && !unaided;
    announce(fmt::format("{}[{}] {}", unaided ? "" : killer + " ", means, victim), own_death  ? theme::failure
                                                                                   : own_kill ? theme::accent
                                                                                              : theme::text);
    if (own_death)
        cause_of_death_ = !unaided     ? fmt::format("{} got you [{}]", killer, means)
                          : death.fell ? "You are out"
                                       : "Your own blast got you";
    if (!own_kill) return;
    kill_at_ = clock_;
    last_victim_ = victim;
}

void Hud::announce(const std::string& text, Colour colour) {
    feed_.push_back({text, colour, clock_});
    if (feed_.size() > most_feed_lines) feed_.pop_front();
}

void Hud::update(const Client& client, double seconds) {
    if (std::exchange(cuts_, client.cuts()) != client.cuts()) hit_at_ = hurt_at_ = kill_at_ = long_ago;
    clock_ += seconds;
    std::erase_if(feed_, [&](const FeedLine& line) { return clock_ - line.shown_at > feed_seconds; });
    if (client.self().is_alive() && clock_ - hurt_at_ > 1)
        cause_of_death_ = client.is_replay() ? "Dead" : "Joining the fight";
    std::erase_if(attackers_, [&](const auto& attacker) { return clock_ - attacker.second.first > 1.2; });
    trailing_health_ = std::max<double>(client.self().health, trailing_health_ - 60 * seconds);
}

void Hud::draw(Canvas& canvas, const Client& client, const Camera& camera,
               const std::bitset<most_players>& revealed, float covered_below) const {
    const PlayerState& self = client.self();
    const glm::vec2 middle = canvas.size() / 2.0f;
    const bool in_match = client.replica().rules.mode == Mode::play;
    draw_names(canvas, client, camera, revealed, style_);
    if (in_match) draw_flag_marks(canvas, client, camera, style_);
    if (in_match) draw_match_bar(canvas, client, style_);
    draw_attackers(canvas, client);
    draw_pain(canvas, self);
    if (self.is_present() || client.watched()) draw_reticle(canvas);
    if (client.silence() > 1s)
        theme::draw_label(canvas, middle - glm::vec2(0, 120), "The server is not answering", 18,
                          theme::failure);
    canvas.offset.y = -covered_below;
    if (self.is_armed()) draw_vitals(canvas, self, trailing_health_);
    if (self.is_armed() && covered_below == 0) draw_belt(canvas, self.body, client.replica().rules, style_);
    canvas.offset.y = 0;
    if (!self.is_alive() && !self.frozen)
        theme::draw_label(canvas, middle + glm::vec2(0, 180), cause_of_death_, 24, theme::failure);
    if (const double left = 2 - (clock_ - kill_at_); left > 0) {
        theme::draw_label(canvas, middle + glm::vec2(0, 120), fmt::format("You got {}", last_victim_), 18,
                          faded(theme::accent, 2 * left));
    }
    draw_mode(canvas, client);
}

void Hud::draw_reticle(Canvas& canvas) const {
    const glm::vec2 middle = glm::round(canvas.size() / 2.0f);
    const Colour marker =
        faded(clock_ - kill_at_ < 0.4 ? theme::failure : theme::text, 2 - (clock_ - hit_at_) * 7);
    const Preferences& preferences = style_.preferences;
    const auto size = static_cast<float>(preferences.reticle_size);
    const auto draw_patch = [&](glm::vec2 offset, glm::vec2 extent) {
        const Rect patch = Rect::centred(middle + offset * size, extent * size);
        canvas.fill(patch.grown(1), {0, 0, 0, 0.5f});
        canvas.fill(patch, {preferences.reticle_colour.unit(), 1});
    };
    for (const glm::vec2 out : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
        if (preferences.reticle == Reticle::cross) draw_patch(out * 8.0f, 2.0f + glm::abs(out) * 4.0f);
        const glm::vec2 diagonal(out.x - out.y, out.x + out.y);
        if (marker.a > 0)
            canvas.line(middle + diagonal * (8 * size), middle + diagonal * (15 * size), 2.5f, marker);
    }
    constexpr int ring_pieces = 24;
    const auto on_ring = [&](int piece) {
        const double angle = glm::radians(360.0 * piece / ring_pieces);
        return middle + glm::vec2(std::sin(angle), std::cos(angle)) * (10 * size);
    };
    for (int piece = 0; piece < ring_pieces && preferences.reticle == Reticle::ring; ++piece)
        canvas.line(on_ring(piece), on_ring(piece + 1), 2 * size, {preferences.reticle_colour.unit(), 1});
    if (preferences.reticle != Reticle::none)
        draw_patch({0, 0}, glm::vec2(preferences.reticle == Reticle::dot ? 4 : 2));
}

// A wedge round the reticle for each, with straight ahead at the top.
void Hud::draw_attackers(Canvas& canvas, const Client& client) const {
    for (const auto& [id, attack] : attackers_) {
        const double bearing =
            glm::radians(Look::toward(attack.second - client.self().body.feet()).degrees().x -
                         client.controls().look_degrees().x);
        const auto point = [&](double turn, float radius) {
            return canvas.size() / 2.0f +
                   glm::vec2(std::sin(bearing + turn), -std::cos(bearing + turn)) * radius;
        };
        const Colour red = faded(theme::failure, 1.2 - (clock_ - attack.first));
        canvas.polygon({point(0, 104), point(0.2, 98), point(0, 126), point(-0.2, 98)},
                       {red, faded(red, 0.3), red, faded(red, 0.3)});
    }
}

void Hud::draw_pain(Canvas& canvas, const PlayerState& self) const {
    const Colour red = faded({0.85f, 0.05f, 0.02f, 0.55 * style_.preferences.flashes},
                             1 - (clock_ - hurt_at_) * (self.is_alive() ? 2.2 : 0.7));
    if (red.a == 0) return;
    const Colour clear = faded(red, 0);
    const std::array<glm::vec2, 4> corners = {
        {{0, 0}, {canvas.size().x, 0}, canvas.size(), {0, canvas.size().y}}};
    const auto inner = [&](glm::vec2 corner) { return glm::mix(corner, canvas.size() / 2.0f, 0.3f); };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 next = corners[(i + 1) % corners.size()];
        canvas.polygon({corners[i], next, inner(next), inner(corners[i])}, {red, red, clear, clear});
    }
}

void Hud::draw_feed(Canvas& canvas) const {
    glm::vec2 place(canvas.size().x - 20, 26);
    for (const FeedLine& line : feed_) {
        for (const std::string& row : canvas.wrap(line.text, 13, 330)) {
            theme::draw_label(canvas, place - glm::vec2(canvas.text_width(row, 13) / 2, 0), row, 13,
                              faded(line.colour, feed_seconds - (clock_ - line.shown_at)));
            place.y += 25;
        }
    }
}

void Hud::draw_mode(Canvas& canvas, const Client& client) const {
    if (client.is_replay()) return;
    const bool creating = client.replica().rules.mode == Mode::create;
    if (creating) {
        const Colour shade(0, 0, 0, 0.55f);
        canvas.polygon({{{0, 0}, {460, 0}, {460, 80}, {0, 80}}},
                       {shade, faded(shade, 0), faded(shade, 0), faded(shade, 0.6)});
        const float width = canvas.text({16, 26}, "CREATION ", {15, theme::accent, Align::left, true});
        const Roster& roster = client.replica().roster;
        canvas.text({16 + width, 26},
                    roster.level_name + (roster.is_locked          ? " (locked)"
                                         : roster.has_unsaved_work ? " *"
                                                                   : ""),
                    {15, theme::text, Align::left, true});
    }
    if (client.self().spectating) {
        const auto watched = client.watched();
        const std::string view = watched ? "Watching " + client.replica().name_of(watched->id) : "Spectating";
        return theme::draw_label(canvas, {canvas.size().x / 2, canvas.size().y - 28},
                                 view + style_.with_keys("   {+fire}: next view   {menu}: menu"), 14,
                                 theme::text);
    }
    if (creating && !client.is_building())
        theme::draw_label(canvas, {canvas.size().x / 2, canvas.size().y - 98},
                          style_.with_keys("Trying the weapons   {build.try} builds again"), 14, theme::text);
}

}  // namespace cinder
