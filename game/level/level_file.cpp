#include "game/level/level_file.hpp"

#include <algorithm>

#include "engine/core/compression.hpp"
#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"
#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

constexpr std::string_view level_magic = "CBLEVEL\n";

struct Envelope {
    std::uint32_t version = 0;
    Bytes checksum;  // Of `packed`.
    Bytes packed;

    static auto fields(auto& self) { return std::tie(self.version, self.checksum, self.packed); }
};

// Named parts let a later version add one and still read files that lack it.
struct Named {
    std::string name;
    Bytes content;

    static auto fields(auto& self) { return std::tie(self.name, self.content); }
};

Bytes encode_settings(LevelSettings settings) {
    std::vector<Named> values;
    for (const Variable& variable : level_variables(settings)) {
        const std::string value = variable.get();
        values.push_back({variable.name, Bytes(value.begin(), value.end())});
    }
    return encode(values);
}

Result<> read_settings(ByteView bytes, LevelSettings& settings) {
    const auto values = decode<std::vector<Named>>(bytes);
    if (!values) return fail("its settings are damaged");
    const Variables variables = level_variables(settings);
    for (const Named& value : *values) {
        const Variable* variable = find_variable(variables, value.name);
        if (!variable)
            return fail("it has a setting, \"{}\", from a newer Cinderblock", printable(value.name, 40));
        CINDER_TRY(variable->set(as_text(value.content)));
    }
    return {};
}

Result<> read_part(const Named& part, Level& level) {
    if (part.name == "settings") return read_settings(part.content, level.settings);
    if (part.name == "entities")
        return decode_entities(part.content, level.world.kinds()).map([&](Entities entities) {
            level.entities = std::move(entities);
        });
    if (part.name != "blocks")
        return fail("it has a part, \"{}\", from a newer Cinderblock", printable(part.name, 40));
    const auto diff = decode_diff(part.content, level.world.kinds());
    CINDER_TRY(diff);
    return level.world.apply(*diff);
}

Result<Bytes> open_envelope(ByteView file, std::size_t most_unpacked_bytes) {
    if (!as_text(file).starts_with(level_magic)) {
        return fail(
            "{}", level_magic.starts_with(as_text(file)) ? "it is cut off" : "it is not a Cinderblock level");
    }
    file = file.subspan(level_magic.size());
    std::uint32_t version = 0;
    ByteReader(file).read(version);
    if (version > level_format_version) {
        return fail("it has format version {}, from a newer Cinderblock; this one reads up to {}", version,
                    level_format_version);
    }
    const auto envelope = decode<Envelope>(file);
    if (!envelope || version == 0) return fail("it is cut off or damaged: its length is wrong");
    if (envelope->checksum != digest(envelope->packed)) return fail("it is damaged: its checksum is wrong");
    return decompress(envelope->packed, most_unpacked_bytes);
}

Result<Bytes> encode_with_blocks(const Level& level, const BlockDiff& blocks) {
    const Bytes content = encode(std::vector<Named>{
        {"settings", encode_settings(level.settings)},
        {"entities", encode_entities(level.entities, level.world.kinds())},
        {"blocks", encode_diff(blocks, level.world.kinds())},
    });
    Envelope envelope{.version = level_format_version, .packed = compress(content)};
    envelope.checksum = digest(envelope.packed);
    ByteWriter file{Bytes(level_magic.begin(), level_magic.end())};
    file.write(envelope);
    if (content.size() > largest_unpacked_level_bytes || file.bytes.size() > largest_file_bytes) {
        return fail("the level is past the limit of {} MiB for a file", largest_file_bytes >> 20);
    }
    return std::move(file.bytes);
}

}  // namespace

Result<Bytes> encode_level(const Level& level) {
    return encode_with_blocks(level, level.world.as_diff());
}

Result<Bytes> encode_level_change(const Level& before, const Level& after) {
    return encode_with_blocks(after, diff_between(before.world, after.world));
}

Result<> apply_level_change(ByteView file, Level& level, std::size_t most_unpacked_bytes) {
    const auto content = open_envelope(file, most_unpacked_bytes);
    CINDER_TRY(content);
    const auto parts = decode<std::vector<Named>>(*content);
    if (!parts) return fail("its content is damaged");
    for (const Named& part : *parts) CINDER_TRY(read_part(part, level));
    return {};
}

Result<Level> decode_level(ByteView file, const SharedKinds& kinds, std::size_t most_unpacked_bytes) {
    Level level{World(kinds)};
    CINDER_TRY(apply_level_change(file, level, most_unpacked_bytes));
    return level;
}

}  // namespace cinder
