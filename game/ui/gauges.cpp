#include "game/ui/gauges.hpp"

#include "engine/core/text.hpp"
#include "game/sim/arms.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void draw_vitals(Canvas& canvas, const PlayerState& self, double trailing_health) {
    const Rect card{{20, canvas.size().y - 76}, {280, 56}};
    const auto bar = [&](float top, float height, double share, Colour colour) {
        canvas.fill({card.corner + glm::vec2(76, top), {190 * static_cast<float>(share), height}}, colour);
    };
    const Colour colour = self.is_protected  ? Colour(0.5f, 0.85f, 1, 1)
                          : self.health > 40 ? theme::accent
                                             : theme::failure;
    canvas.fill(card, faded(theme::panel, 0.8));
    for (const auto& [top, height] :
         {std::pair(10.0f, 6.0f), std::pair(20.0f, 16.0f), std::pair(40.0f, 6.0f)})
        bar(top, height, 1, theme::raised);
    bar(10, 6, 1.0 * self.armour / full_armour, theme::cool);
    bar(20, 16, trailing_health / full_health, theme::text);
    bar(20, 16, 1.0 * self.health / full_health, colour);
    bar(40, 6, std::min(1.0 * self.body.stamina / full_stamina, 1.0),
        self.body.winded ? theme::failure : theme::success);
    canvas.text({card.corner.x + 64, card.centre().y}, std::to_string(self.health),
                {28, colour, Align::right});
}

void draw_belt(Canvas& canvas, const Body& body, const Rules& rules, const HudStyle& style) {
    struct Slot {
        const char* line = "";
        ShotKind kind = ShotKind::bolt;
        std::optional<Weapon> weapon;
    };
    constexpr std::array slots = {Slot{"slot 1", ShotKind::bolt, Weapon::blaster},
                                  Slot{"slot 2", ShotKind::pellets, Weapon::scatter},
                                  Slot{"slot 3", ShotKind::rail, Weapon::rail},
                                  Slot{"slot 4", ShotKind::rocket, Weapon::rocket},
                                  Slot{"+flare", ShotKind::flare},
                                  Slot{"+smoke", ShotKind::smoke},
                                  Slot{"+cover", ShotKind::cover}};
    Rect box{{canvas.size().x - 30 - 66 * slots.size() + 4, canvas.size().y - 76}, {62, 56}};
    for (const Slot& slot : slots) {
        const ShotType& type = type_of(slot.kind);
        const bool is_there =
            slot.weapon ? can_wield(body, *slot.weapon, rules) : can_fire(body, slot.kind, rules);
        const bool is_endless = is_there && (!type.stock || body.stock(*type.stock) == 0);
        const Colour colour = slot.weapon == body.weapon ? theme::accent
                              : is_there                 ? theme::text
                                                         : faded(theme::quiet, 0.45);
        if (slot.kind == ShotKind::flare) box.corner.x += 10;
        canvas.fill(box, faded(theme::panel, is_there ? 0.85 : 0.45));
        if (slot.weapon == body.weapon) canvas.outline(box, 2, theme::accent);
        canvas.text(box.corner + glm::vec2(6, 11), printable(style.key_for(slot.line), 7),
                    {11, theme::quiet});
        canvas.text(box.centre() - glm::vec2(0, 4),
                    is_endless   ? "∞"
                    : type.stock ? std::to_string(body.stock(*type.stock))
                                 : "",
                    {20, colour, Align::centre});
        canvas.text(box.centre() + glm::vec2(0, 17), type.name, {11, colour, Align::centre});
        box.corner.x += 66;
    }
}

}  // namespace cinder
