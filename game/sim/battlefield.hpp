// The match's own copy of the level's blocks: what has been broken, dug and built, and when it grows back.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "game/sim/events.hpp"

namespace cinder {

class Battlefield {
public:
    // Both must outlive it.
    Battlefield(const Level& level, const Rules& rules) : level_(level), rules_(rules) {}

    [[nodiscard]] const World& world() const { return copy_ ? *copy_ : level_.world; }

    // Nothing is dug from under these.
    void protect_ground_under(const std::vector<glm::ivec3>& cells);
    void shatter(glm::ivec3 cell, Tick now);
    void dig(glm::dvec3 centre, double radius, Tick now);
    // False if the cell is taken or outside the world.
    bool build_cover(glm::ivec3 cell, Tick now);
    // For the whole match, all but one in four.
    void put_out_lamps();
    // A block waits while `is_near_anyone` says so.
    void regrow(Tick now, const std::function<bool(glm::ivec3)>& is_near_anyone);

    void restore();
    // For when the level itself has been replaced.
    void forget();

    // The world changes only here, so that all of one tick's shots meet the same blocks.
    void commit();
    std::vector<BlockDiff> take_diffs() { return std::exchange(diffs_, {}); }
    std::vector<Breakage> take_breakages() { return std::exchange(breakages_, {}); }
    // From the level to the present world.
    [[nodiscard]] BlockDiff damage() const;

private:
    template <class T>
    using CellTable = std::map<glm::ivec3, T, decltype(&chunk_before)>;

    void change(glm::ivec3 cell, Block block, std::optional<Tick> now);
    [[nodiscard]] Block remains_of(Block block) const;

    const Level& level_;
    const Rules& rules_;
    std::optional<World> copy_;  // Made at the first damage.
    std::set<glm::ivec3, decltype(&chunk_before)> protected_{chunk_before};
    CellTable<std::optional<Tick>> changed_at_{chunk_before};  // Empty for what never grows back.
    std::deque<std::pair<Tick, glm::ivec3>> oldest_first_;
    CellTable<Block> pending_{chunk_before};
    std::vector<BlockDiff> diffs_;
    std::vector<Breakage> breakages_;
};

}  // namespace cinder
