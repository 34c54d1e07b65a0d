#include "game/ui/hud.hpp"

#include <algorithm>

namespace cinder {
namespace {

constexpr std::size_t most_feed_lines = 6;
constexpr double feed_seconds = 6;
constexpr double key_hint_seconds = 12;

void draw_names(Canvas& canvas, const Client& client, const Camera& camera) {
    for (const auto& [id, pose] : client.others()) {
        const float distance = glm::length(camera.relative(pose.feet));
        const auto place = camera.on_screen(pose.feet + glm::dvec3(0, 2.0, 0));
        if (!place || distance > camera.distance()) continue;
        // A name must not give away somebody behind a wall.
        const auto shows = [&](double height) {
            return in_sight(client.replica().world, camera.position(), pose.feet + glm::dvec3(0, height, 0));
        };
        if (!shows(1.6) && !shows(0.9)) continue;
        canvas.text(*place * canvas.size() - glm::vec2(0, 10), client.replica().name_of(id),
                    {distance < 16 ? 15.0f : 12.0f, theme::text, Align::centre, true});
    }
}

}  // namespace

void Hud::handle(const ClientEvent& event, const Client& client) {
    if (const auto* notice = std::get_if<Notice>(&event); notice && notice->speaker.empty())
        announce(notice->text, notice->is_warning ? theme::failure : theme::text);
    if (const auto* death = std::get_if<Death>(&event)) handle_death(*death, client);
    if (const auto* hit = std::get_if<BoltHit>(&event); hit && hit->damage > 0) {
        if (hit->owner == client.id()) hit_at_ = clock_;
        if (hit->victim == client.id()) hurt_at_ = clock_;
    }
}

void Hud::handle_death(const Death& death, const Client& client) {
    const std::string victim = client.replica().name_of(death.victim);
    const std::string killer = client.replica().name_of(death.killer);
    const bool fell = death.killer == death.victim;
    const bool own_death = death.victim == client.id();
    const bool own_kill = death.killer == client.id() && !fell;
    announce(
        fell ? fmt::format("{} fell out of the level", victim) : fmt::format("{} shot {}", killer, victim),
        own_death  ? theme::failure
        : own_kill ? theme::accent
                   : theme::text);
    if (own_death) cause_of_death_ = fell ? "You fell" : fmt::format("Shot by {}", killer);
    if (!own_kill) return;
    kill_at_ = clock_;
    last_victim_ = victim;
}

void Hud::announce(const std::string& text, Colour colour) {
    feed_.push_back({text, colour, clock_});
    if (feed_.size() > most_feed_lines) feed_.pop_front();
}

void Hud::update(const Client& client, double seconds) {
    clock_ += seconds;
    std::erase_if(feed_, [&](const FeedLine& line) { return clock_ - line.shown_at > feed_seconds; });
    if (client.self().spectating) cause_of_death_ = "Joining the fight";
    trailing_health_ = std::max<double>(client.self().health, trailing_health_ - 60 * seconds);
    if (std::exchange(mode_, client.replica().rules.mode) != client.replica().rules.mode)
        mode_changed_at_ = clock_;
}

void Hud::draw(Canvas& canvas, const Client& client, const Camera& camera) const {
    const PlayerState& self = client.self();
    const glm::vec2 middle = canvas.size() / 2.0f;
    draw_names(canvas, client, camera);
    draw_pain(canvas, self);
    if (self.is_present() || client.watched()) draw_reticle(canvas);
    if (client.silence() > 1s)
        theme::draw_label(canvas, middle - glm::vec2(0, 120), "The server is not answering", 18,
                          theme::failure);
    if (!self.flying) draw_health(canvas, self);
    if (!self.is_alive())
        canvas.text({middle.x, 66}, cause_of_death_, {28, theme::failure, Align::centre, true});
    if (const double left = 2 - (clock_ - kill_at_); left > 0) {
        theme::draw_label(canvas, middle + glm::vec2(0, 120), fmt::format("You shot {}", last_victim_), 18,
                          faded(theme::accent, 2 * left));
    }
    draw_feed(canvas);
    draw_mode(canvas, client);
}

void Hud::draw_reticle(Canvas& canvas) const {
    const glm::vec2 middle = glm::round(canvas.size() / 2.0f);
    const Colour marker =
        faded(clock_ - kill_at_ < 0.4 ? theme::failure : theme::text, 2 - (clock_ - hit_at_) * 7);
    for (const glm::vec2 out : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
        const Rect tick = Rect::centred(middle + out * 8.0f, 2.0f + glm::abs(out) * 4.0f);
        canvas.fill(tick.grown(1), {0, 0, 0, 0.5f});
        canvas.fill(tick, theme::text);
        const glm::vec2 diagonal(out.x - out.y, out.x + out.y);
        if (marker.a > 0) canvas.line(middle + diagonal * 8.0f, middle + diagonal * 15.0f, 2.5f, marker);
    }
    canvas.fill(Rect::centred(middle, {2, 2}), theme::text);
}

void Hud::draw_health(Canvas& canvas, const PlayerState& self) const {
    const Rect card{{20, canvas.size().y - 68}, {300, 48}};
    const Rect bar{card.corner + glm::vec2(84, 17), {200, 14}};
    const Colour colour = self.is_protected  ? Colour(0.5f, 0.85f, 1, 1)
                          : self.health > 40 ? theme::accent
                                             : theme::failure;
    const auto share_of_bar = [&](double health) {
        return Rect{bar.corner, {bar.size.x * static_cast<float>(health / full_health), bar.size.y}};
    };
    canvas.fill(card, faded(theme::panel, 0.8));
    canvas.fill(bar, theme::raised);
    canvas.fill(share_of_bar(trailing_health_), theme::text);
    canvas.fill(share_of_bar(self.health), colour);
    for (int health = 20; health < full_health; health += 20)
        canvas.fill({bar.corner + glm::vec2(2 * health - 1, 0), {2, bar.size.y}}, theme::panel);
    canvas.text({card.corner.x + 68, card.centre().y}, std::to_string(self.health),
                {28, colour, Align::right});
    canvas.text({canvas.size().x - 24, card.centre().y + 8},
                fmt::format("{} kill{}", self.kills, self.kills == 1 ? "" : "s"),
                {18, theme::text, Align::right, true});
}

void Hud::draw_pain(Canvas& canvas, const PlayerState& self) const {
    const Colour red =
        faded({0.85f, 0.05f, 0.02f, 0.55f}, self.is_alive() ? 1 - (clock_ - hurt_at_) * 2.2 : 1);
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
        for (const std::string& row : canvas.wrap(line.text, 15, 700)) {
            canvas.text(
                place, row,
                {15, faded(line.colour, feed_seconds - (clock_ - line.shown_at)), Align::right, true});
            place.y += 22;
        }
    }
}

void Hud::draw_mode(Canvas& canvas, const Client& client) const {
    const bool creating = mode_ == Mode::create;
    if (creating) {
        const float width = canvas.text({16, 26}, "CREATION ", {15, theme::accent, Align::left, true});
        canvas.text({16 + width, 26}, client.replica().roster.level_name,
                    {15, theme::text, Align::left, true});
    }
    if (client.self().spectating) {
        const auto watched = client.watched();
        const std::string view = watched ? "Watching " + client.replica().name_of(watched->id) : "Spectating";
        return theme::draw_label(canvas, {canvas.size().x / 2, canvas.size().y - 28},
                                 view + "   Click: next view   Esc: menu", 14, theme::text);
    }
    const double opacity = creating ? 1 : key_hint_seconds - (clock_ - mode_changed_at_);
    if (opacity <= 0) return;
    const char* hint = creating ? "Left removes   Right places   Middle picks   Ctrl+S saves   F2 plays"
                                : "T chat   F2 builds   F1 console   Esc menu";
    theme::draw_label(canvas, {canvas.size().x / 2, canvas.size().y - 28}, hint, 14,
                      faded(theme::text, std::min(opacity, 0.9)));
}

}  // namespace cinder
