#include "engine/voxel/block.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_kinds = 256;
constexpr double strongest_lamp = 8;
constexpr std::array required_kinds = {"plain", "stone", "glass", "lamp_small", "lamp", "lamp_large"};

bool is_identifier(std::string_view name) {
    return !name.empty() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

bool& switch_named(BlockKind& kind, std::string_view key) {
    return key == "opaque"    ? kind.opaque
           : key == "fragile" ? kind.fragile
           : key == "blades"  ? kind.has_blades
                              : kind.climbable;
}

Result<> read_material(Material& material, std::string_view key, double value) {
    const double most = key == "bump" ? strongest_bump : 1;
    if (!(value >= 0 && value <= most)) return fail("{} must be a number from 0 to {}", key, most);
    (key == "metal" ? material.metal : key == "bump" ? material.bump : material.roughness) = value;
    return {};
}

Result<> read_lamp(BlockKind& kind, std::string_view key, const toml::node& value) {
    if (key == "lamp_radius") {
        kind.lamp_radius = value.value_or(0);
        if (kind.lamp_radius >= 2 && kind.lamp_radius <= largest_lamp_radius) return {};
        return fail("lamp_radius must be a whole number from 2 to {}", largest_lamp_radius);
    }
    const double strength = value.value_or(0.0);
    if (!(strength > 0 && strength <= strongest_lamp))
        return fail("lamp_strength must be above 0 and at most {}", strongest_lamp);
    kind.lamp_strength = static_cast<float>(strength);
    return {};
}

Result<> read_sound(BlockKind& kind, const toml::node& value) {
    kind.sound = value.value_or("");
    if (std::ranges::count(block_sounds, kind.sound) > 0) return {};
    return fail("sound must be \"{}\"", fmt::join(block_sounds, "\" or \""));
}

Result<> read_property(BlockKind& kind, std::string_view key, const toml::node& value) {
    if (key == "metal" || key == "roughness" || key == "bump")
        return read_material(kind.material, key, value.value_or(-1.0));
    if (key == "sound") return read_sound(kind, value);
    if (key == "texture" || key == "top_texture") {
        const std::string name = value.value_or("");
        if (!is_identifier(name)) return fail("{} must be a picture's name, such as \"stone\"", key);
        (key == "texture" ? kind.texture : kind.top_texture) = name;
    } else if (key == "tint" || key == "colour") {
        const auto tint = parse_colour(value.value_or(""));
        if (!tint) return fail("{} must look like \"#ffcc7f\"", key);
        (key == "tint" ? kind.default_tint : kind.colour) = *tint;
    } else if (key == "opaque" || key == "fragile" || key == "climbable" || key == "blades") {
        if (!value.is_boolean()) return fail("{} must be true or false", key);
        switch_named(kind, key) = value.value_or(true);
    } else if (key == "launch_height") {
        kind.launch_height = value.value_or(0);
        if (kind.launch_height < 2 || kind.launch_height > 64)
            return fail("launch_height must be a whole number from 2 to 64");
    } else if (key == "lamp_radius" || key == "lamp_strength") {
        return read_lamp(kind, key, value);
    } else {
        return fail("a block has no property named {}", printable(key));
    }
    return {};
}

Result<BlockKind> read_kind(const std::string& name, const toml::node& node) {
    if (!is_identifier(name) || name == "air" || !node.is_table()) {
        return fail("line {}: a block starts with its [name] in lower case, and air is built in",
                    node.source().begin.line);
    }
    BlockKind kind{.name = name, .texture = name, .lamp_strength = 1};
    for (const auto& [key, value] : *node.as_table()) {
        if (const auto read = read_property(kind, key.str(), value); !read) {
            return fail("line {}: {}", value.source().begin.line, read.error());
        }
    }
    if (kind.top_texture.empty()) kind.top_texture = kind.texture;
    return kind;
}

}  // namespace

Result<SharedKinds> BlockKinds::parse(std::string_view toml, const std::string& source_name) {
    toml::table table;
    try {
        table = toml::parse(toml);
    } catch (const toml::parse_error& error) {
        return fail("{} line {}: {}", source_name, error.source().begin.line, error.description());
    }
    if (table.size() >= most_kinds)
        return fail("{} is past the limit of {} kinds", source_name, most_kinds - 1);

    auto kinds = std::make_shared<BlockKinds>();
    kinds->kinds_.push_back({.name = "air", .opaque = false});
    for (const auto& [name, node] : table) {
        const auto kind = read_kind(std::string(name.str()), node);
        if (!kind) return fail("{} {}", source_name, kind.error());
        kinds->kinds_.push_back(*kind);
    }
    for (const char* name : required_kinds) {
        if (!kinds->find(name)) return fail("{} must declare [{}]", source_name, name);
    }
    return kinds;
}

Result<SharedKinds> BlockKinds::load(const Path& path) {
    return read_text_file(path).and_then([&](const std::string& text) { return parse(text, path.string()); });
}

Result<SharedKinds> BlockKinds::updated_to(const BlockKinds& next) const {
    auto updated = std::make_shared<BlockKinds>();
    for (const BlockKind& kind : kinds_) {
        const auto id = next.find(kind.name);
        if (!id) return fail("[{}] cannot be taken away while the game runs", kind.name);
        updated->kinds_.push_back(next[*id]);
    }
    std::ranges::copy_if(next.kinds_, std::back_inserter(updated->kinds_),
                         [&](const BlockKind& kind) { return !find(kind.name); });
    return updated;
}

Result<KindId> BlockKinds::find(std::string_view name) const {
    const auto found = std::ranges::find(kinds_, ascii_lower(name), &BlockKind::name);
    if (found != kinds_.end()) return static_cast<KindId>(found - kinds_.begin());
    std::vector<std::string_view> names(kinds_.size());
    std::ranges::transform(kinds_, names.begin(), &BlockKind::name);
    return fail("there is no block named \"{}\"; the blocks are {}", printable(name), fmt::join(names, ", "));
}

Result<Block> BlockKinds::block(std::string_view name, std::optional<Rgb> tint) const {
    return find(name).map([&](KindId id) { return Block(id, tint.value_or(kinds_[id].default_tint)); });
}

Bytes BlockKinds::fingerprint() const {
    ByteWriter writer;
    for (const BlockKind& kind : kinds_) writer.write(kind.name);
    return digest(writer.bytes);
}

}  // namespace cinder
