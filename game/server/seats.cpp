#include "game/server/seats.hpp"

#include "engine/core/text.hpp"

namespace cinder {

Result<PlayerId> Seats::take(Seat seat) {
    if (seats_.size() == most_players)
        return fail("the server is full: its limit is {} players", most_players);
    const auto same_machine = [&](const Seat& old) { return old.address.host == seat.address.host; };
    // A new name is no way out of being muted.
    seat.entry.is_muted = !seat.is_host && std::ranges::any_of(vacated_, [&](const Seat& old) {
        return same_machine(old) && old.entry.is_muted;
    });
    const auto earlier = std::ranges::find_if(
        vacated_, [&](const Seat& old) { return same_machine(old) && old.wanted_name == seat.wanted_name; });
    seat.builder = earlier != vacated_.end() ? earlier->builder : ++last_builder_;
    if (earlier != vacated_.end()) {
        seat.kills = earlier->kills;
        seat.deaths = earlier->deaths;
        vacated_.erase(earlier);
    }

    PlayerId id = 0;
    while (seats_.contains(id)) ++id;
    seat.entry.player = id;
    seats_[id] = seat;
    rename(id, seat.wanted_name);
    recolour(id, seat.entry.colour);
    return id;
}

void Seats::vacate(PlayerId player, const PlayerState* last_state) {
    constexpr std::size_t most_remembered = 256;
    if (seats_.at(player).entry.is_bot) return void(seats_.erase(player));
    Seat& seat = vacated_.emplace_front(seats_.extract(player).mapped());
    if (last_state) std::tie(seat.kills, seat.deaths) = std::pair(last_state->kills, last_state->deaths);
    vacated_.resize(std::min(vacated_.size(), most_remembered));
}

void Seats::forget_scores() {
    for (Seat& seat : vacated_) seat.kills = seat.deaths = 0;
    for (auto& [id, seat] : seats_) seat.kills = seat.deaths = 0;
}

void Seats::set_muted(PlayerId player, bool muted) {
    seats_.at(player).entry.is_muted = muted;
    for (Seat& old : vacated_)
        old.entry.is_muted &= muted || old.address.host != seats_.at(player).address.host;
}

std::size_t Seats::people() const {
    return std::ranges::count_if(seats_, [](const auto& entry) { return !entry.second.entry.is_bot; });
}

void Seats::rename(PlayerId player, std::string_view wanted_name) {
    std::string base(trim(printable(wanted_name, longest_player_name)));
    if (base.empty()) base = "player";
    std::string name = base;
    for (int number = 2; find(name).value_or(player) != player; ++number)
        name = fmt::format("{}{}", printable(base, longest_player_name - 2), number);
    seats_.at(player).wanted_name = std::string(wanted_name);
    seats_.at(player).entry.name = name;
}

void Seats::recolour(PlayerId player, std::size_t colour) {
    const std::size_t choices = armour_colour_names.size() - 1;
    seats_.at(player).entry.colour =
        static_cast<std::uint8_t>(colour >= 1 && colour <= choices ? colour : 1 + player % choices);
}

Result<PlayerId> Seats::find(std::string_view name) const {
    for (const auto& [id, seat] : seats_) {
        if (ascii_lower(seat.entry.name) == ascii_lower(name)) return id;
    }
    return fail("there is no player named \"{}\"", printable(name));
}

}  // namespace cinder
