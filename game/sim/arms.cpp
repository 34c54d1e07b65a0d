#include "game/sim/arms.hpp"

namespace cinder {
namespace {

bool is_free(ShotKind kind, const Rules& rules) {
    return !type_of(kind).stock || (rules.rail_only && kind == ShotKind::rail);
}

std::optional<ShotKind> wanted_shot(const Body& body, const Input& input, const Rules& rules) {
    const WeaponType& weapon = type_of(body.weapon);
    const std::array<std::pair<Button, std::optional<ShotKind>>, 6> triggers = {
        {{Button::punch, ShotKind::punch},
         {Button::cover, ShotKind::cover},
         {Button::flare, ShotKind::flare},
         {Button::smoke, ShotKind::smoke},
         {Button::second_fire, weapon.second},
         {Button::fire, weapon.first}}};
    for (const auto& [button, kind] : triggers) {
        if (input.holds(button) && kind && can_fire(body, *kind, rules)) return kind;
    }
    return std::nullopt;
}

}  // namespace

bool can_fire(const Body& body, ShotKind kind, const Rules& rules) {
    if (kind == ShotKind::punch) return !body.winded;
    return is_free(kind, rules) || body.stock(*type_of(kind).stock) >= type_of(kind).cost;
}

bool can_wield(const Body& body, Weapon weapon, const Rules& rules) {
    return rules.rail_only ? weapon == Weapon::rail : can_fire(body, type_of(weapon).first, rules);
}

void spend_stamina(Body& body, int amount) {
    body.stamina = static_cast<std::uint16_t>(std::clamp(body.stamina - amount, 0, full_stamina));
    body.winded = body.stamina == 0 || (body.winded && body.stamina < full_stamina / 4);
}

std::optional<Launch> use_arms(PlayerId id, Body& body, const Input& input, const Rules& rules) {
    if (body.reload_ticks > 0) --body.reload_ticks;
    const Weapon always_there = rules.rail_only ? Weapon::rail : Weapon::blaster;
    const Weapon weapon = can_wield(body, input.weapon, rules)  ? input.weapon
                          : can_wield(body, body.weapon, rules) ? body.weapon
                                                                : always_there;
    if (std::exchange(body.weapon, weapon) != weapon)
        body.reload_ticks =
            std::max(body.reload_ticks, static_cast<std::uint8_t>(to_ticks(rules.switching_seconds)));

    body.guarding = input.holds(Button::guard) && !body.winded;
    const auto kind = body.reload_ticks > 0 || body.guarding ? std::nullopt : wanted_shot(body, input, rules);
    if (!kind) return std::nullopt;
    if (*kind == ShotKind::punch) spend_stamina(body, rules.stamina.punch * full_stamina / 100);
    if (!is_free(*kind, rules))
        body.stock(*type_of(*kind).stock) -= static_cast<std::uint8_t>(type_of(*kind).cost);
    body.reload_ticks = static_cast<std::uint8_t>(to_ticks(1 / rules.of(*kind).per_second));
    return Launch{id, ++body.shots, *kind, body.eye_mm(), body.look};
}

}  // namespace cinder
