// A block is a kind and a tint; the kinds are declared in blocks.toml.
#pragma once

#include <array>
#include <memory>

#include "engine/core/colour.hpp"
#include "engine/core/files.hpp"

namespace cinder {

using KindId = std::uint8_t;
constexpr KindId air_kind = 0;
constexpr int largest_lamp_radius = 31;

class Block {
public:
    constexpr Block() = default;  // Air.
    // Air has no tint, so that all air is equal.
    constexpr Block(KindId kind, Rgb tint) : bits_(kind == air_kind ? 0 : (tint.hex << 8) | kind) {}

    bool operator==(const Block&) const = default;
    static auto fields(auto& self) { return std::tie(self.bits_); }

    [[nodiscard]] KindId kind() const { return static_cast<KindId>(bits_); }
    [[nodiscard]] Rgb tint() const { return is_air() ? Rgb{} : Rgb{bits_ >> 8}; }
    [[nodiscard]] bool is_air() const { return kind() == air_kind; }
    [[nodiscard]] std::uint32_t bits() const { return bits_; }

private:
    std::uint32_t bits_ = 0;
};

// How a surface glints. blocks.toml explains each.
struct Material {
    double metal = 0;
    double roughness = 0.85;
    double bump = 1;

    bool operator==(const Material&) const = default;
};
constexpr double strongest_bump = 2;

inline constexpr std::array<std::string_view, 6> block_sounds = {"stone", "metal",  "wood",
                                                                 "earth", "gravel", "glass"};

// Every kind but air is solid.
struct BlockKind {
    std::string name;
    std::string texture;
    std::string top_texture;
    Rgb default_tint;
    Rgb colour;  // Of its picture, for where that cannot be shown.
    bool opaque = true;
    int lamp_radius = 0;  // Blocks; 0 if it gives no light.
    float lamp_strength = 0;
    bool fragile = false;
    bool climbable = false;  // By its sides.
    int launch_height = 0;   // Blocks that it throws whoever stands on it.
    bool has_blades = false;
    Material material;
    std::string sound = "stone";  // One of block_sounds.

    [[nodiscard]] bool is_lamp() const { return lamp_radius > 0; }
};

class BlockKinds {
public:
    // `source_name` is for messages.
    static Result<std::shared_ptr<const BlockKinds>> parse(std::string_view toml,
                                                           const std::string& source_name);
    static Result<std::shared_ptr<const BlockKinds>> load(const Path& path);

    // The kinds of `next` under this list's numbers, with new ones at the end. Fails if one of these is gone.
    [[nodiscard]] Result<std::shared_ptr<const BlockKinds>> updated_to(const BlockKinds& next) const;

    const BlockKind& operator[](KindId id) const { return kinds_[id]; }
    const BlockKind& operator[](Block block) const { return kinds_[block.kind()]; }
    // When loaded, air comes first and the rest in order of name, however the file is ordered.
    [[nodiscard]] const std::vector<BlockKind>& all() const { return kinds_; }

    [[nodiscard]] Result<KindId> find(std::string_view name) const;
    [[nodiscard]] Result<Block> block(std::string_view name, std::optional<Rgb> tint = {}) const;
    [[nodiscard]] bool knows(Block block) const {
        return block.kind() < kinds_.size() && (!block.is_air() || block == Block());
    }
    // The one colour that stands for a block: its tint, or its picture's if it is not tinted.
    [[nodiscard]] Rgb colour_of(Block block) const {
        return block.tint() == Rgb() ? kinds_[block.kind()].colour : block.tint();
    }

    // Equal for two lists that give the same numbers to the same names.
    [[nodiscard]] Bytes fingerprint() const;

private:
    std::vector<BlockKind> kinds_;
};

using SharedKinds = std::shared_ptr<const BlockKinds>;

}  // namespace cinder
