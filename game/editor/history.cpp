#include "game/editor/history.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"
#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

std::size_t bytes_in(const BlockDiff& diff) {
    std::size_t bytes = 0;
    for (const ChunkDiff& part : diff) bytes += 2 * sizeof part + std::span(part.runs).size_bytes();
    return bytes;
}

std::size_t bytes_in(const Change& change) {
    constexpr std::size_t bookkeeping = 256;
    std::size_t bytes = bookkeeping + bytes_in(change.blocks);
    for (const auto& [id, entity] : change.entities)
        bytes += bookkeeping + (entity ? bytes_in(entity->blocks) : 0);
    for (const auto& [name, value] : change.settings) bytes += bookkeeping + value.size();
    return bytes;
}

}  // namespace

Result<> History::perform(BuilderId builder, const Change& change, Level& level, bool joins_last) {
    if (change.is_empty()) return {};
    // What it touches for the first time is noted only once the change is known to fit.
    ChunkMap<std::shared_ptr<const Chunk>> old_chunks;
    for (const ChunkDiff& part : change.blocks) {
        if (!chunks_.contains(part.chunk)) old_chunks[part.chunk] = level.world.shared_chunk(part.chunk);
    }
    EntityChanges old_entities;
    for (const auto& [id, entity] : change.entities) {
        if (level.entities.contains(id)) old_entities[id] = level.entities.at(id);
    }
    LevelSettings old_settings = level.settings;
    CINDER_TRY(apply_change(change, level));

    const Serial serial = next_serial_++;
    for (const auto& [position, chunk] : old_chunks)
        bytes_ += (chunks_[position].first = chunk ? chunk : std::make_shared<Chunk>())->memory_bytes();
    for (const ChunkDiff& part : change.blocks) chunks_[part.chunk].steps.push_back(serial);
    for (const auto& [id, entity] : change.entities)
        entities_.insert({id, {old_entities[id]}}).first->second.steps.push_back(serial);
    for (const auto& [name, value] : change.settings)
        settings_.insert({name, {find_variable(level_variables(old_settings), name)->get()}})
            .first->second.steps.push_back(serial);
    bytes_ += steps_.emplace(serial, Step{builder, joins_last, false, change, bytes_in(change)})
                  .first->second.bytes;

    Trail& trail = trails_[builder];
    trail.done.push_back(serial);
    for (const Serial undone : std::exchange(trail.undone, {})) forget(undone, level.world.kinds());
    while (bytes_ > most_bytes_ && steps_.size() > 1) {
        const auto& [oldest, step] = *steps_.begin();
        Trail& its_trail = trails_[step.builder];
        step.is_undone ? void(std::erase(its_trail.undone, oldest)) : its_trail.done.pop_front();
        forget(oldest, level.world.kinds());
    }
    return {};
}

Result<Change> History::toggle(BuilderId builder, Level& level, bool undoes) {
    auto& [done, undone] = trails_[builder];
    if (undoes ? done.empty() : undone.empty())
        return fail("there is nothing to {}", undoes ? "undo" : "redo");
    std::vector<Serial> serials;
    if (undoes) {
        for (auto at = done.rbegin();
             at != done.rend() && (serials.empty() || steps_.at(serials.back()).joins_last); ++at)
            serials.push_back(*at);
    } else {
        for (auto at = undone.rbegin(); at != undone.rend() && (serials.empty() || steps_.at(*at).joins_last);
             ++at)
            serials.push_back(*at);
    }

    for (const Serial serial : serials) steps_.at(serial).is_undone = undoes;
    Change outcome = outcome_of(serials);
    if (const auto applied = apply_change(outcome, level); !applied) {
        for (const Serial serial : serials) steps_.at(serial).is_undone = !undoes;
        return tl::unexpected(applied.error());
    }
    for (const Serial serial : serials) {
        undoes ? done.pop_back() : undone.pop_back();
        undoes ? undone.push_back(serial) : done.push_back(serial);
    }
    return outcome;
}

Change History::outcome_of(std::span<const Serial> serials) const {
    const auto on_top = [this](const auto& layers, auto changes, const auto& key) {
        const auto newest = std::find_if(layers.steps.rbegin(), layers.steps.rend(),
                                         [&](Serial serial) { return !steps_.at(serial).is_undone; });
        return newest == layers.steps.rend() ? layers.first : (steps_.at(*newest).change.*changes).at(key);
    };
    Change outcome;
    DiffBuilder touched;
    for (const Serial serial : serials) {
        const Change& change = steps_.at(serial).change;
        touched.add(change.blocks);
        if (change.moves_selection) outcome.moves_selection = change.moves_selection;
        for (const auto& [id, entity] : change.entities)
            outcome.entities[id] = on_top(entities_.at(id), &Change::entities, id);
        for (const auto& [name, value] : change.settings)
            outcome.settings[name] = on_top(settings_.at(name), &Change::settings, name);
    }
    outcome.blocks = touched.finish();
    parallel_for(outcome.blocks.size(), [&](std::size_t i) {
        auto& [chunk, runs] = outcome.blocks[i];
        runs = outcome_in(chunk, runs);
    });
    return outcome;
}

std::vector<Run> History::outcome_in(glm::ivec3 chunk, std::span<const Run> touched) const {
    const auto& [first, serials] = chunks_.at(chunk);
    std::array<Block, chunk_cells> blocks;
    for (const Run& run : touched) {
        for (int index = run.first; index < run.first + run.count; ++index) blocks[index] = first->at(index);
    }
    for (const Serial serial : serials) {
        const Step& step = steps_.at(serial);
        if (step.is_undone) continue;
        for (const Run& run :
             std::ranges::lower_bound(step.change.blocks, chunk, chunk_before, &ChunkDiff::chunk)->runs)
            std::fill_n(&blocks[run.first], run.count, run.block);
    }
    std::vector<Run> runs;
    for (const Run& run : touched) {
        for (int index = run.first; index < run.first + run.count; ++index)
            append_run(runs, {static_cast<std::uint16_t>(index), 1, blocks[index]});
    }
    return runs;
}

void History::forget(Serial serial, const BlockKinds& kinds) {
    const Step step = std::move(steps_.extract(serial).mapped());
    bytes_ -= step.bytes;
    // False once nothing is left to remember.
    const auto peel = [serial](auto& table, const auto& key) {
        std::vector<Serial>& serials = table.at(key).steps;
        serials.erase(std::ranges::lower_bound(serials, serial));
        return !serials.empty() || table.erase(key) == 0;
    };
    for (const auto& [position, runs] : step.change.blocks) {
        bytes_ -= chunks_.at(position).first->memory_bytes();
        if (!peel(chunks_, position)) continue;
        std::shared_ptr<const Chunk>& first = chunks_.at(position).first;
        if (!step.is_undone) {
            auto written = std::make_shared<Chunk>(*first);
            written->write(runs, kinds);
            first = std::move(written);
        }
        bytes_ += first->memory_bytes();
    }
    for (const auto& [id, entity] : step.change.entities) {
        if (peel(entities_, id) && !step.is_undone) entities_.at(id).first = entity;
    }
    for (const auto& [name, value] : step.change.settings) {
        if (peel(settings_, name) && !step.is_undone) settings_.at(name).first = value;
    }
}

}  // namespace cinder
