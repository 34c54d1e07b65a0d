// A part of a level that is not in it: a clipboard or a prefab.
#pragma once

#include "game/editor/turn.hpp"
#include "game/level/level.hpp"

namespace cinder {

constexpr std::int64_t most_blocks_in_edit = 64'000'000;

// Refuses, by name, more blocks than one edit may have.
Result<> check_edit_size(std::int64_t blocks);

// Counted from its own lowest corner.
struct Piece {
    glm::ivec3 size{0};
    BlockDiff blocks;  // Without air.
    std::vector<Entity> entities;

    bool operator==(const Piece&) const = default;
    [[nodiscard]] Box cells() const { return {glm::ivec3(0), size}; }
    [[nodiscard]] Piece turned(const Turn& turn) const;
};

// With the entities that lie wholly in the box.
Result<Piece> piece_of(const World& world, const Entities& entities, const Box& cells);
// The tight box round all that the level holds.
Result<Piece> piece_of(const Level& level);
Result<Level> level_of(const Piece& piece, const SharedKinds& kinds);

// For the wire.
Bytes encode_piece(const Piece& piece, const BlockKinds& kinds);
Result<Piece> decode_piece(ByteView bytes, const BlockKinds& kinds);

}  // namespace cinder
