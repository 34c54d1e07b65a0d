#include "engine/mesh/scenery.hpp"

#include <algorithm>

namespace cinder {
namespace {

// Chunks that are worked on together share their lamps' floods and reach the screen in the same frame.
constexpr std::size_t chunks_per_job = 8;
constexpr std::size_t jobs_per_worker = 2;
constexpr std::size_t most_texels_per_frame = 1 << 20;
constexpr std::size_t most_early_meshes_per_frame = 4;
constexpr std::size_t most_lamp_sum_bytes = std::size_t{128} << 20;
// The chunks this near fit within that, however many lamps they hold.
constexpr float always_summed_distance = 72;
// Chunks are made ready a little before they come into view, and kept until well after.
constexpr float load_margin = 16;
constexpr float keep_margin = 48;

}  // namespace

std::size_t Scenery::set_world(const World& world) {
    const SharedWorld old = std::exchange(world_, std::make_shared<World>(world));
    if (!old) return 0;
    const std::vector<Box> changes = changed_boxes(*old, world, world_cells);
    world_changes_.insert(world_changes_.end(), changes.begin(), changes.end());
    const int lamp_reach = old->lamp_count() + world.lamp_count() > 0 ? largest_lamp_radius - 1 : 0;
    for (auto& [chunk, entry] : entries_) {
        const Box cells = cells_lighting(chunk);
        for (const Box& change : changes) {
            entry.stale_mesh |= cells.overlaps(change);
            entry.shows_old_blocks |= cells.overlaps(change);
            entry.stale_light |=
                cells.grown(lamp_reach).overlaps(change) || daylight_depends_on(cells, change);
        }
        // Its light is as right for the new version, and old versions should not pile up.
        if (!entry.stale_light && !entry.at_work && entry.look.lit_world) entry.look.lit_world = world_;
    }
    return changes.size();
}

void Scenery::set_ambience(const Ambience& ambience) {
    if (std::exchange(ambience_, ambience) == ambience) return;
    for (auto& [chunk, entry] : entries_) entry.stale_ambience = true;
}

void Scenery::clear() {
    for (const auto& [chunk, entry] : entries_) dropped_.push_back(chunk);
    entries_.clear();
    jobs_.clear();
    world_.reset();
    moving_lights_ = {};
}

std::vector<SurfaceUpdate> Scenery::update(const Viewpoint& viewpoint, std::span<const Lamp> moving_lamps,
                                           Duration patience) {
    viewpoint_ = viewpoint;
    if (world_) {
        follow_viewpoint();
        const Time deadline = Clock::now() + patience;
        do {
            collect_work();
            start_work();
        } while (!jobs_.empty() && Clock::now() < deadline &&
                 jobs_.front().wait_until(deadline) == std::future_status::ready);
        show_edits_early();
        limit_light_memory();
        for (const Box& relit :
             moving_lights_.update(*world_, moving_lamps, std::exchange(world_changes_, {}))) {
            for (const glm::ivec3 chunk : chunks_of(relit.grown(1))) {
                if (const auto found = entries_.find(chunk); found != entries_.end())
                    found->second.needs_upload = true;
            }
        }
    }

    return take_updates();
}

std::vector<SurfaceUpdate> Scenery::take_updates() {
    std::vector<SurfaceUpdate> updates;
    for (const glm::ivec3 chunk : std::exchange(dropped_, {})) {
        updates.push_back({chunk});
    }
    std::vector<Entry*> changed;
    for (auto& [chunk, entry] : entries_) {
        entry.needs_upload &= entry.look.mesh != nullptr;
        if (entry.needs_upload) changed.push_back(&entry);
    }
    std::ranges::sort(changed, {}, [&](const Entry* entry) { return distance_to(entry->look.chunk); });
    std::size_t texels = 0;
    for (auto entry = changed.begin(); entry != changed.end() && texels < most_texels_per_frame; ++entry) {
        const ChunkLook& look = (*entry)->look;
        (*entry)->needs_upload = false;
        updates.push_back({look.chunk, look.mesh, with_moving_lights(look)});
        texels += look.tile->size();
    }
    return updates;
}

bool Scenery::is_settled(float distance) const {
    return std::ranges::none_of(entries_, [&](const auto& item) {
        return (item.second.is_stale() || item.second.at_work || item.second.needs_upload) &&
               distance_to(item.first) <= distance;
    });
}

glm::vec4 Scenery::light_at(glm::vec3 point) {
    // Blends the eight nearest cells, so that a figure fades from one to the next.
    const glm::vec3 corner = point - 0.5f;
    const glm::ivec3 first = cell_at(corner);
    const Box cells{first, first + 2};
    std::vector<const LampSums*> moving;
    for (const MovingLight& light : moving_lights_.all()) {
        if (light.sums.stored().overlaps(cells)) moving.push_back(&light.sums);
    }
    glm::vec4 total(0);
    float total_weight = 1e-6f;
    for (const glm::ivec3 cell : cells) {
        const auto light = cell_light(cell, moving);
        if (!light) continue;
        const glm::vec3 nearness = 1.0f - glm::abs(corner - glm::vec3(cell));
        const float weight = nearness.x * nearness.y * nearness.z + 1e-4f;
        total += *light * weight;
        total_weight += weight;
    }
    return {to_gamma(total / total_weight), total.a / total_weight};
}

float Scenery::sky_at(glm::ivec3 cell) {
    const LightField* field = entry_for(chunk_of(cell)).look.field.get();
    return field ? field->daylight.sky(cell) : 1;
}

// Nothing for an opaque cell.
std::optional<glm::vec4> Scenery::cell_light(glm::ivec3 cell, std::span<const LampSums* const> moving) {
    if (!world_ || world_->kinds()[world_->at(cell)].opaque) return std::nullopt;
    const LightField* field = entry_for(chunk_of(cell)).look.field.get();
    glm::vec3 light =
        field ? add_light(light_from_around(ambience_, field->daylight.sky(cell)), field->lamps.shown(cell))
              : ambience_.ambient;
    for (const LampSums* sums : moving) light = add_light(light, sums->shown(cell));
    return glm::vec4(light, field && field->daylight.sees_sun(cell) ? 1 : 0);
}

float Scenery::distance_to(glm::ivec3 chunk) const {
    const Box cells = cells_of(chunk);
    return glm::distance(viewpoint_.position,
                         glm::clamp(viewpoint_.position, glm::vec3(cells.min), glm::vec3(cells.max)));
}

Scenery::Entry& Scenery::entry_for(glm::ivec3 chunk) {
    return entries_.try_emplace(chunk, Entry{.look = {.chunk = chunk}}).first->second;
}

void Scenery::follow_viewpoint() {
    const float reach = viewpoint_.distance + load_margin;
    const Box near = Box::around(cell_at(viewpoint_.position), static_cast<int>(reach) + 1);
    for (const glm::ivec3 chunk : chunks_of(near.overlap(world_->rough_bounds()))) {
        if (distance_to(chunk) <= reach && world_->chunk(chunk)) entry_for(chunk);
    }
    std::erase_if(entries_, [&](const auto& item) {
        const bool far = !item.second.at_work && distance_to(item.first) > viewpoint_.distance + keep_margin;
        if (far) dropped_.push_back(item.first);
        return far;
    });
}

void Scenery::start_work() {
    std::vector<Entry*> waiting;
    for (auto& [chunk, entry] : entries_) {
        if (entry.is_stale() && !entry.at_work) waiting.push_back(&entry);
    }
    // Edited surfaces go first, because somebody is watching them.
    std::ranges::sort(waiting, {}, [&](const Entry* entry) {
        return std::pair(!(entry->stale_mesh && entry->look.mesh), distance_to(entry->look.chunk));
    });
    for (auto next = waiting.begin();
         next != waiting.end() && jobs_.size() < jobs_per_worker * workers_.count();) {
        std::vector<ChunkLook> looks;
        for (; next != waiting.end() && looks.size() < chunks_per_job; ++next) {
            Entry& entry = **next;
            ChunkLook& look = looks.emplace_back(entry.look);
            if (std::exchange(entry.stale_mesh, false)) look.mesh.reset();
            if (entry.stale_ambience || entry.gave_up_sums) look.tile.reset();
            entry.stale_ambience = entry.gave_up_sums = false;
            entry.stale_light = false;
            entry.at_work = true;
        }
        jobs_.push_back(
            workers_.start([looks = std::move(looks), world = world_, ambience = ambience_]() mutable {
                refresh_looks(looks, world, ambience);
                return std::move(looks);
            }));
    }
}

void Scenery::collect_work() {
    jobs_.remove_if([&](auto& job) {
        if (!is_ready(job)) return false;
        for (ChunkLook& look : job.get()) {
            Entry& entry = entries_.at(look.chunk);
            entry.needs_upload |= look.tile != entry.look.tile;
            entry.at_work = false;
            entry.shows_old_blocks = entry.stale_mesh;
            entry.look = std::move(look);
        }
        return true;
    });
}

// Among thousands of lamps the workers take a while. The blocks show meanwhile, in the old lamp light.
void Scenery::show_edits_early() {
    std::vector<Entry*> late;
    for (auto& [chunk, entry] : entries_) {
        if (entry.shows_old_blocks && entry.look.field && !entry.look.field->lamps.is_dark())
            late.push_back(&entry);
    }
    std::ranges::sort(late, {}, [&](const Entry* entry) { return distance_to(entry->look.chunk); });
    late.resize(std::min(late.size(), most_early_meshes_per_frame));
    for (Entry* entry : late) {
        reshape_look(entry->look, *world_, ambience_);
        entry->shows_old_blocks = false;
        entry->needs_upload = true;
    }
}

// The farthest chunks keep their picture but give up their sums, which are worked out afresh for an edit
// or when the camera comes near.
void Scenery::limit_light_memory() {
    std::vector<Entry*> lit;
    std::size_t total_bytes = 0;
    for (auto& [chunk, entry] : entries_) {
        if (!entry.look.field || entry.look.field->lamps.is_dark()) continue;
        if (!entry.at_work) lit.push_back(&entry);
        total_bytes += entry.look.field->lamps.memory_bytes();
    }
    if (total_bytes > most_lamp_sum_bytes)
        std::ranges::sort(lit, {}, [&](const Entry* entry) { return distance_to(entry->look.chunk); });
    for (; total_bytes > most_lamp_sum_bytes && !lit.empty(); lit.pop_back()) {
        ChunkLook& look = lit.back()->look;
        total_bytes -= look.field->lamps.memory_bytes();
        look.field = std::make_shared<LightField>(
            LightField{LampSums(cells_lighting(look.chunk)), look.field->daylight});
        look.lit_world.reset();
        lit.back()->gave_up_sums = true;
    }
    for (auto& [chunk, entry] : entries_)
        entry.stale_light |= entry.gave_up_sums && distance_to(chunk) < always_summed_distance;
}

std::shared_ptr<const Tile> Scenery::with_moving_lights(const ChunkLook& look) const {
    std::shared_ptr<Tile> tile;
    for (const MovingLight& light : moving_lights_.all()) {
        if (!look.field || !light.sums.stored().overlaps(look.mesh->bounds.grown(1))) continue;
        if (!tile) tile = std::make_shared<Tile>(*look.tile);
        add_moving_light(*look.mesh, *look.field, ambience_, light.sums, *tile);
    }
    return tile ? tile : look.tile;
}

}  // namespace cinder
