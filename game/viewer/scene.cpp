#include "game/viewer/scene.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_file.hpp"
#include "game/level/level_store.hpp"
#include "game/sim/movement.hpp"

namespace cinder {
namespace {

constexpr std::string_view scene_magic = "CBSCENE\n";

struct SceneContent {
    Bytes level_file;
    std::string level_name;
    RuleList rules;
    std::vector<Character> cast;
    CameraPath camera;

    static auto fields(auto& self) {
        return std::tie(self.level_file, self.level_name, self.rules, self.cast, self.camera);
    }
};

struct SceneEnvelope {
    std::uint32_t version = scene_format_version;
    Bytes checksum;
    Bytes packed;

    static auto fields(auto& self) { return std::tie(self.version, self.checksum, self.packed); }
};

bool is_sound(const Character& character) {
    return character.part.size() <= longest_scene &&
           printable(character.name, longest_player_name) == character.name &&
           Box::around(glm::ivec3(0), farthest_mm).contains(character.start_mm);
}

}  // namespace

Result<Scene> Scene::on(Level level, std::string level_name, const Rules& rules) {
    auto file = encode_level(level);
    CINDER_TRY(file);
    RuleList list = RuleList::of(rules, level.settings);
    return Scene{std::make_shared<Level>(std::move(level)), std::make_shared<Bytes>(std::move(*file)),
                 std::move(level_name), std::move(list)};
}

Bytes Scene::encode_file() const {
    const Bytes packed = compress(encode(SceneContent{*level_file, level_name, rules, cast, camera}));
    ByteWriter file{Bytes(scene_magic.begin(), scene_magic.end())};
    file.write(SceneEnvelope{.checksum = digest(packed), .packed = packed});
    return file.bytes;
}

Result<Scene> Scene::decode_from(ByteView file, const SharedKinds& kinds) {
    if (!as_text(file).starts_with(scene_magic)) return fail("it is not a Cinderblock scene");
    file = file.subspan(scene_magic.size());
    std::uint32_t version = 0;
    ByteReader(file).read(version);
    if (version > scene_format_version)
        return fail("it has format version {}, from a newer Cinderblock; this one reads up to {}", version,
                    scene_format_version);
    const auto envelope = decode<SceneEnvelope>(file);
    if (!envelope || version == 0 || envelope->checksum != digest(envelope->packed))
        return fail("it is cut off or damaged");
    const auto bytes = decompress(envelope->packed, largest_file_bytes);
    CINDER_TRY(bytes);
    auto content = decode<SceneContent>(*bytes);
    if (!content || content->cast.size() > most_players || !std::ranges::all_of(content->cast, is_sound) ||
        !content->camera.is_sound() ||
        (!content->camera.keys.empty() && content->camera.keys.back().tick - scene_start > longest_scene))
        return fail("its cast or its camera is damaged");
    auto level = decode_level(content->level_file, kinds);
    if (!level) return fail("its level cannot be read: {}", level.error());
    return Scene{std::make_shared<Level>(std::move(*level)),
                 std::make_shared<Bytes>(std::move(content->level_file)),
                 printable(content->level_name, longest_level_name),
                 std::move(content->rules),
                 std::move(content->cast),
                 std::move(content->camera)};
}

Tick Scene::length() const {
    Tick ticks = camera.keys.empty() ? 0 : camera.keys.back().tick - scene_start;
    for (const Character& character : cast) ticks = std::max(ticks, static_cast<Tick>(character.part.size()));
    return ticks;
}

}  // namespace cinder
