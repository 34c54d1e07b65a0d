#include "tests/support/fixtures.hpp"

#include "engine/core/crypto.hpp"
#include "engine/core/log.hpp"
#include "engine/core/system.hpp"

namespace cinder {

const SharedKinds& shipped_kinds() {
    static const SharedKinds kinds = must(BlockKinds::load(shipped_folder() / "assets" / "blocks.toml"));
    return kinds;
}

Block block_of(std::string_view kind, std::optional<Rgb> tint) {
    return must(shipped_kinds()->block(kind, tint));
}

void fill(World& world, glm::ivec3 corner, glm::ivec3 opposite, std::string_view kind,
          std::optional<Rgb> tint) {
    must(world.apply(fill_diff(Box::between(corner, opposite), block_of(kind, tint))));
}

void put(World& world, glm::ivec3 cell, std::string_view kind, std::optional<Rgb> tint) {
    fill(world, cell, cell, kind, tint);
}

void set_spawns(Level& level, const std::vector<glm::ivec3>& cells) {
    std::erase_if(level.entities, [](const auto& entry) { return entry.second.kind == EntityKind::spawn; });
    for (const glm::ivec3 cell : cells) add_entity(level.entities, {EntityKind::spawn, cell});
}

void write_text(const Path& path, std::string_view text) {
    must(write_file_safely(path, bytes_of(text)));
}

glm::ivec3 Dice::cell(const Box& box) {
    return {between(box.min.x, box.max.x - 1), between(box.min.y, box.max.y - 1),
            between(box.min.z, box.max.z - 1)};
}

Bytes Dice::bytes(int count) {
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(between(0, 255));
    return bytes;
}

void Dice::edit(World& world, const Box& within) {
    constexpr std::array lamps = {"lamp_small", "lamp", "lamp", "lamp_large"};
    constexpr std::array kinds = {"air", "air", "stone", "brick", "plain", "glass"};
    const glm::ivec3 corner = cell(within);
    if (one_in(5)) {
        const char* lamp = lamps[between(0, lamps.size() - 1)];
        return put(world, corner, lamp, colour());
    }
    glm::ivec3 extent = one_in(3) ? glm::ivec3(0) : cell(Box::around(glm::ivec3(0), 14));
    if (!one_in(6)) extent[between(0, 2)] = 0;
    const char* kind = kinds[between(0, kinds.size() - 1)];
    fill(world, corner, corner + extent, kind, colour());
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / fmt::format("cinderblock-{}", to_hex(random_secret()))) {
    std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::optional<Path> samples_folder() {
    if (const char* folder = std::getenv("CINDERBLOCK_SAMPLES")) return folder;
    log_line("SKIPPED: CINDERBLOCK_SAMPLES is not set");
    return std::nullopt;
}

int short_or_long(int in_tests, int under_stress) {
    return std::getenv("CINDERBLOCK_STRESS") ? under_stress : in_tests;
}

}  // namespace cinder
