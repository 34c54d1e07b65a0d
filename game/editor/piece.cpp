#include "game/editor/piece.hpp"

#include "engine/core/compression.hpp"
#include "engine/voxel/census.hpp"

namespace cinder {
namespace {

constexpr std::size_t largest_unpacked_piece_bytes = std::size_t{256} << 20;

struct PackedPiece {
    glm::ivec3 size{0};
    Bytes blocks;
    Bytes entities;

    static auto fields(auto& self) { return std::tie(self.size, self.blocks, self.entities); }
};

Entities numbered(std::span<const Entity> list) {
    Entities entities;
    for (const Entity& entity : list) add_entity(entities, entity);
    return entities;
}

Result<> check_piece_size(glm::ivec3 size) {
    if (Box::between(glm::ivec3(1), glm::ivec3(world_reach)).contains(size)) return {};
    return fail("that is past the limit of {} blocks a side for a copy", world_reach);
}

}  // namespace

Result<> check_edit_size(std::int64_t blocks) {
    if (blocks <= most_blocks_in_edit) return {};
    return fail("{} blocks is past the limit of {} million in one edit", blocks,
                most_blocks_in_edit / 1'000'000);
}

Piece Piece::turned(const Turn& turn) const {
    const Turn in_place = turn.landing(cells(), glm::ivec3(0));
    Piece piece{in_place.of(cells()).size(), in_place.of(blocks), entities};
    for (Entity& entity : piece.entities) entity = in_place.of(entity);
    return piece;
}

Result<Piece> piece_of(const World& world, const Entities& entities, const Box& cells) {
    CINDER_TRY(check_piece_size(cells.size()));
    const BlockDiff blocks = blocks_within(world, cells);
    CINDER_TRY(check_edit_size(cell_count(blocks)));
    const Turn to_origin = Turn::move(-cells.min);
    Piece piece{cells.size(), to_origin.of(blocks)};
    for (const auto& [id, entity] : entities) {
        if (!cells.holds(entity.cells())) continue;
        // Counted from the corner, the exit of a far teleporter may lie outside the world.
        if (Entity moved = to_origin.of(entity); check_entity(moved))
            piece.entities.push_back(std::move(moved));
    }
    return piece;
}

Result<Piece> piece_of(const Level& level) {
    Box cells = take_census(level.world).bounds;
    for (const auto& [id, entity] : level.entities) cells = cells.joined(entity.cells());
    if (cells.empty()) return fail("it is empty");
    return piece_of(level.world, level.entities, cells);
}

Result<Level> level_of(const Piece& piece, const SharedKinds& kinds) {
    Level level{World(kinds), {}, numbered(piece.entities)};
    for (const Entity& entity : piece.entities) CINDER_TRY(check_entity(entity));
    CINDER_TRY(level.world.apply(piece.blocks));
    return level;
}

Bytes encode_piece(const Piece& piece, const BlockKinds& kinds) {
    return compress(encode(PackedPiece{piece.size, encode_diff(piece.blocks, kinds),
                                       encode_entities(numbered(piece.entities), kinds)}));
}

Result<Piece> decode_piece(ByteView bytes, const BlockKinds& kinds) {
    const auto packed =
        decode<PackedPiece>(decompress(bytes, largest_unpacked_piece_bytes).value_or(Bytes()));
    if (!packed) return fail("the piece is damaged");
    CINDER_TRY(check_piece_size(packed->size));
    auto blocks = decode_diff(packed->blocks, kinds);
    CINDER_TRY(blocks);
    CINDER_TRY(check_edit_size(cell_count(*blocks)));
    const auto entities = decode_entities(packed->entities, kinds);
    CINDER_TRY(entities);
    Piece piece{packed->size, std::move(*blocks)};
    for (const auto& [id, entity] : *entities) piece.entities.push_back(entity);
    return piece;
}

}  // namespace cinder
