#include "game/sim/pickups.hpp"

namespace cinder {

std::optional<Weapon> weapon_in(EntityKind kind) {
    switch (kind) {
        case EntityKind::scatter: return Weapon::scatter;
        case EntityKind::rail: return Weapon::rail;
        case EntityKind::rocket: return Weapon::rocket;
        default: return std::nullopt;
    }
}

PlayerState with_pickup(PlayerState player, EntityKind kind, const Rules& rules) {
    const auto raise = [](std::uint8_t& value, int by, int most) {
        value = static_cast<std::uint8_t>(std::max<int>(value, std::min(value + by, most)));
    };
    const auto restock = [&](Stock stock) {
        raise(player.body.stock(stock), rules.of(stock).in_pickup, rules.of(stock).most);
    };
    if (kind == EntityKind::health) raise(player.health, rules.health_in_pickup, full_health);
    if (kind == EntityKind::armour) raise(player.armour, rules.armour_in_pickup, full_armour);
    if (const auto weapon = weapon_in(kind)) restock(*type_of(type_of(*weapon).first).stock);
    if (kind != EntityKind::ammo) return player;

    // A weapon is carried for as long as it has rounds.
    for (const WeaponType& weapon : weapon_types) {
        const auto stock = type_of(weapon.first).stock;
        if (stock && player.body.stock(*stock) > 0) restock(*stock);
    }
    for (const Stock stock : {Stock::flares, Stock::smokes, Stock::covers}) restock(stock);
    return player;
}

void Pickups::lay_out() {
    pickups_.clear();
    for (const Item& item : fight_.items) {
        if (!item.is_flag() && !fight_.rules.rail_only) pickups_.push_back({item});
    }
    returns_at_.assign(pickups_.size(), 0);
    fight_.events.emplace_back(AllPickups{pickups_});
}

void Pickups::step() {
    for (std::size_t i = 0; i < pickups_.size(); ++i) {
        if (pickups_[i].is_there || fight_.clock < returns_at_[i]) continue;
        pickups_[i].is_there = true;
        fight_.events.emplace_back(PickupChange{static_cast<std::uint8_t>(i), true});
    }
    for (auto& [id, fighter] : fight_.fighters) {
        for (std::size_t i = 0; i < pickups_.size(); ++i) {
            auto& [item, is_there] = pickups_[i];
            if (!is_there || !touches(fighter.state, feet_in(item.cell)) ||
                with_pickup(fighter.state, item.kind, fight_.rules) == fighter.state)
                continue;
            fighter.state = with_pickup(fighter.state, item.kind, fight_.rules);
            ++fighter.state.nudges;
            is_there = false;
            returns_at_[i] = fight_.clock + to_ticks(fight_.rules.pickup_seconds *
                                                     (item.kind == EntityKind::armour ? 2 : 1));
            fight_.events.emplace_back(PickupChange{static_cast<std::uint8_t>(i), false, id});
        }
    }
}

}  // namespace cinder
