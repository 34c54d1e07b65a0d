// Who is in the game, under which name and with which rights; and who was, in case they return.
#pragma once

#include <deque>
#include <map>

#include "engine/net/address.hpp"
#include "game/editor/history.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

struct Seat {
    RosterEntry entry;
    std::string wanted_name;
    Address address;
    Bytes binding;  // Of the player's link, for proofs.
    bool is_host = false;
    // Brought from an earlier visit, or taken away on leaving.
    std::uint16_t kills = 0;
    std::uint16_t deaths = 0;
    BuilderId builder = 0;  // Whose undo history this is.
};

class Seats {
public:
    // Gives it an id, a unique name, and whatever the same name from the same machine left behind.
    Result<PlayerId> take(Seat seat);
    void vacate(PlayerId player, const PlayerState* last_state);
    void forget_scores();
    void set_muted(PlayerId player, bool muted);
    [[nodiscard]] std::size_t people() const;

    void rename(PlayerId player, std::string_view wanted_name);
    void recolour(PlayerId player, std::size_t colour);

    Seat& operator[](PlayerId player) { return seats_.at(player); }
    [[nodiscard]] const std::map<PlayerId, Seat>& all() const { return seats_; }
    [[nodiscard]] Result<PlayerId> find(std::string_view name) const;

private:
    std::map<PlayerId, Seat> seats_;
    std::deque<Seat> vacated_;
    BuilderId last_builder_ = 0;
};

}  // namespace cinder
