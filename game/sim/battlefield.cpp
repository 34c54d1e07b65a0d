#include "game/sim/battlefield.hpp"

namespace cinder {

void Battlefield::protect_ground_under(const std::vector<glm::ivec3>& cells) {
    protected_.clear();
    for (const glm::ivec3 cell : cells) protected_.insert(cell - along(1));
}

Block Battlefield::remains_of(Block block) const {
    const BlockKinds& kinds = world().kinds();
    return kinds[block].is_lamp() ? kinds.block("lamp_broken").value_or(kinds.block("stone").value())
                                  : Block();
}

void Battlefield::shatter(glm::ivec3 cell, Tick now) {
    const Block block = world().at(cell);
    if (rules_.mode == Mode::create || rules_.destruction == Destruction::none ||
        !world().kinds()[block].fragile || pending_.contains(cell) ||
        (protected_.contains(cell) && remains_of(block).is_air()))
        return;
    breakages_.push_back({cell, block});
    change(cell, remains_of(block), now);
}

void Battlefield::dig(glm::dvec3 centre, double radius, Tick now) {
    constexpr double shattering_margin = 1.5;
    constexpr std::size_t most_debris = 6;
    if (rules_.mode == Mode::create) return;
    for (const glm::ivec3 cell :
         Box::around(cell_at(centre), static_cast<int>(radius + shattering_margin) + 1)) {
        const double distance = glm::distance(glm::dvec3(cell) + 0.5, centre);
        if (distance > radius + shattering_margin || !world().is_solid(cell)) continue;
        const BlockKind& kind = world().kind_at(cell);
        const bool is_cover = level_.world.at(cell).is_air();
        const bool holds = kind.climbable || kind.launch_height > 0 || protected_.contains(cell) ||
                           (rules_.destruction != Destruction::all && !is_cover);
        if (distance > radius || holds) {
            shatter(cell, now);
            continue;
        }
        if (breakages_.size() < most_debris) breakages_.push_back({cell, world().at(cell)});
        change(cell, Block(), now);
    }
}

bool Battlefield::build_cover(glm::ivec3 cell, Tick now) {
    const bool is_taken = world().is_solid(cell) || pending_.contains(cell) ||
                          protected_.contains(cell - along(1)) || protected_.contains(cell - along(1, 2));
    if (rules_.mode == Mode::create || is_taken || !world_cells.contains(cell)) return false;
    change(cell, world().kinds().block("hazard").value_or(world().kinds().block("stone").value()), now);
    return true;
}

void Battlefield::put_out_lamps() {
    int count = 0;
    for (const glm::ivec3 position : level_.world.chunk_positions()) {
        const Chunk& chunk = *level_.world.chunk(position);
        for (const int index : chunk.lamp_cells()) {
            if (count++ % 4 != 0)
                change(position * chunk_side + local_cell(index), remains_of(chunk.at(index)), {});
        }
    }
}

void Battlefield::change(glm::ivec3 cell, Block block, std::optional<Tick> now) {
    const auto earlier = changed_at_.find(cell);
    if (earlier != changed_at_.end() && !earlier->second) now.reset();
    pending_[cell] = block;
    changed_at_[cell] = now;
    if (now) oldest_first_.emplace_back(*now, cell);
}

void Battlefield::regrow(Tick now, const std::function<bool(glm::ivec3)>& is_near_anyone) {
    const Tick wait = to_ticks(rules_.regrow_seconds);
    std::vector<glm::ivec3> waiting;
    for (; wait > 0 && !oldest_first_.empty() && now - oldest_first_.front().first >= wait;
         oldest_first_.pop_front()) {
        const auto [tick, cell] = oldest_first_.front();
        const auto entry = changed_at_.find(cell);
        if (entry == changed_at_.end() || entry->second != tick) continue;
        if (level_.world.is_solid(cell) && !world().is_solid(cell) && is_near_anyone(cell)) {
            waiting.push_back(cell);
            continue;
        }
        pending_[cell] = level_.world.at(cell);
        changed_at_.erase(entry);
    }
    // They stay due, behind those that come due in the next half second.
    const Tick again = now - wait + std::min<Tick>(wait, ticks_per_second / 2);
    for (const glm::ivec3 cell : waiting) {
        changed_at_[cell] = again;
        oldest_first_.emplace(
            std::ranges::upper_bound(oldest_first_, again, {}, [](const auto& entry) { return entry.first; }),
            again, cell);
    }
}

void Battlefield::restore() {
    for (const auto& entry : changed_at_) pending_[entry.first] = level_.world.at(entry.first);
    commit();
    changed_at_.clear();
    oldest_first_.clear();
    copy_.reset();
}

void Battlefield::forget() {
    changed_at_.clear();
    pending_.clear();
    diffs_.clear();
    restore();
}

void Battlefield::commit() {
    if (pending_.empty()) return;
    if (!copy_) copy_ = level_.world;
    BlockDiff diff = cells_diff({pending_.begin(), pending_.end()});
    pending_.clear();
    if (copy_->apply(diff)) diffs_.push_back(std::move(diff));
}

BlockDiff Battlefield::damage() const {
    std::vector<std::pair<glm::ivec3, Block>> cells;
    cells.reserve(changed_at_.size());
    for (const auto& entry : changed_at_) cells.emplace_back(entry.first, world().at(entry.first));
    return cells_diff(std::move(cells));
}

}  // namespace cinder
