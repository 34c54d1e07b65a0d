#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "engine/core/text.hpp"
#include "engine/formats/vox.hpp"
#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

constexpr int largest_model_side = 256;
constexpr std::size_t deepest_nesting = 256;
constexpr std::int64_t most_visits = 1'000'000;
constexpr std::int64_t most_voxels = 64'000'000;

using Dictionary = std::map<std::string, std::string>;

// After the first read past the end, is_cut_off() is true and everything reads as zero.
class Fields {
public:
    explicit Fields(ByteView bytes) : rest_(bytes) {}

    [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    ByteView bytes(std::int64_t count) {
        is_cut_off_ |= count < 0 || count > std::ssize(rest_);
        const ByteView taken = is_cut_off_ ? ByteView() : rest_.first(count);
        rest_ = is_cut_off_ ? ByteView() : rest_.subspan(count);
        return taken;
    }
    std::int32_t number() {
        std::uint32_t value = 0;
        for (int shift = 0; const std::uint32_t byte : bytes(4))
            value |= byte << std::exchange(shift, shift + 8);
        return static_cast<std::int32_t>(value);
    }
    void repeat(const std::function<void()>& read_item) {
        for (int left = number(); left != 0 && !is_cut_off_; --left) left < 0 ? void(bytes(-1)) : read_item();
    }
    Dictionary dictionary() {
        Dictionary entries;
        repeat([&] {
            const std::string key(as_text(bytes(number())));
            entries[key] = as_text(bytes(number()));
        });
        return entries;
    }

private:
    ByteView rest_;
    bool is_cut_off_ = false;
};

double number_in(const Dictionary& entries, const std::string& key, double otherwise) {
    return entries.contains(key) ? parse_number(entries.at(key)).value_or(otherwise) : otherwise;
}

// Row n of the rotation has its one entry, `signs[n]`, in column `columns[n]`.
struct Placing {
    glm::ivec3 columns{0, 1, 2};
    glm::ivec3 signs{1};
    glm::i64vec3 shift{0};

    [[nodiscard]] Placing then_down_to(const Placing& child) const {
        Placing whole;
        for (int row = 0; row < 3; ++row) {
            whole.columns[row] = child.columns[columns[row]];
            whole.signs[row] = signs[row] * child.signs[columns[row]];
            whole.shift[row] = shift[row] + signs[row] * child.shift[columns[row]];
        }
        return whole;
    }
    // It is the middles of cells that turn.
    [[nodiscard]] glm::i64vec3 place(glm::ivec3 from_pivot) const {
        glm::i64vec3 cell = shift;
        for (int row = 0; row < 3; ++row)
            cell[row] += signs[row] > 0 ? from_pivot[columns[row]] : -from_pivot[columns[row]] - 1;
        return cell;
    }
};

Result<Placing> placing_in(Dictionary key) {
    constexpr int unturned = 4;
    const int code = static_cast<int>(std::clamp(number_in(key, "_r", unturned), -1.0, 256.0));
    Placing placing{.columns = {code & 3, code >> 2 & 3, 3 - (code & 3) - (code >> 2 & 3)}};
    if (code < 0 || code > 255 || placing.columns.x == placing.columns.y ||
        std::max(placing.columns.x, placing.columns.y) == 3)
        return fail("a rotation in it is damaged");
    for (int row = 0; row < 3; ++row) placing.signs[row] = (code >> (4 + row) & 1) != 0 ? -1 : 1;
    glm::ivec3 shift(0);
    if (key.contains("_t") && !(std::istringstream(key["_t"]) >> shift.x >> shift.y >> shift.z))
        return fail("a position in it is damaged");
    placing.shift = shift;
    return placing;
}

struct Model {
    glm::ivec3 size{0};
    ByteView voxels;
};

// A transform, a group or a shape.
struct Node {
    bool is_hidden = false;
    int layer = -1;
    Placing placing;
    std::vector<int> children;
    std::optional<int> model;
};

std::array<Rgb, 256> default_palette() {
    std::array<Rgb, 256> palette;
    for (std::uint32_t n = 0; n < 215; ++n)
        palette[n + 1].hex = 0xffffff - 0x33 * (n / 36 << 16 | n / 6 % 6 << 8 | n % 6);
    std::size_t index = 216;
    for (const std::uint32_t channels : {0x010000, 0x000100, 0x000001, 0x010101}) {
        for (const std::uint32_t level : {14, 13, 11, 10, 8, 7, 5, 4, 2, 1})
            palette[index++].hex = channels * level * 17;
    }
    return palette;
}

struct Scene {
    std::vector<Model> models;
    glm::ivec3 next_size{0};
    std::map<int, Node> nodes;
    std::set<int> hidden_layers;
    std::array<Rgb, 256> palette = default_palette();
    std::set<int> glowing;

    Result<> read_chunk(std::string_view id, Fields& fields);
    Result<> read_node(std::string_view id, Fields& fields);
};

Result<> Scene::read_node(std::string_view id, Fields& fields) {
    Node& node = nodes[fields.number()] = {};
    node.is_hidden = fields.dictionary()["_hidden"] == "1";
    if (id == "nGRP") {
        fields.repeat([&] { node.children.push_back(fields.number()); });
        return {};
    }
    if (id == "nTRN") {
        node.children = {fields.number()};
        fields.number();
        node.layer = fields.number();
    }
    std::optional<Dictionary> first_key;
    fields.repeat([&] {
        const std::optional<int> model = id == "nSHP" ? std::optional(fields.number()) : std::nullopt;
        const Dictionary key = fields.dictionary();
        if (first_key && number_in(*first_key, "_f", 0) <= number_in(key, "_f", 0)) return;
        first_key = key;
        node.model = model;
    });
    if (id == "nSHP") return {};
    return placing_in(first_key.value_or(Dictionary())).map([&](const Placing& placing) {
        node.placing = placing;
    });
}

Result<> Scene::read_chunk(std::string_view id, Fields& fields) {
    constexpr int old_glowing_type = 3;
    if (id == "TDCZ") return fail("it is a Teardown model, whose voxels are not stored as MagicaVoxel's are");
    if (id == "nTRN" || id == "nGRP" || id == "nSHP") return read_node(id, fields);
    if (id == "SIZE") {
        for (int axis = 0; axis < 3; ++axis) next_size[axis] = fields.number();
        if (!Box::between(glm::ivec3(0), glm::ivec3(largest_model_side)).contains(next_size))
            return fail("a model in it is past the format's limit of {} a side", largest_model_side);
    } else if (id == "XYZI") {
        models.push_back({next_size, fields.bytes(std::int64_t{4} * fields.number())});
    } else if (id == "RGBA") {
        for (Rgb& colour : std::span(palette).subspan(1)) {
            const auto abgr = static_cast<std::uint32_t>(fields.number());
            colour.hex = (abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff);
        }
    } else if (id == "LAYR") {
        if (const int layer = fields.number(); fields.dictionary()["_hidden"] == "1")
            hidden_layers.insert(layer);
    } else if (id == "MATL") {
        const int index = fields.number();
        const Dictionary material = fields.dictionary();
        const bool has_strength = number_in(material, "_emit", number_in(material, "_weight", 0)) > 0;
        if (has_strength && material.contains("_type") && material.at("_type") == "_emit")
            glowing.insert(index);
    } else if (id == "MATT") {
        if (const int index = fields.number(); fields.number() == old_glowing_type) glowing.insert(index);
    }
    return {};
}

Result<Scene> read_scene(Fields& file) {
    const bool is_main = as_text(file.bytes(4)) == "MAIN";
    const int own_size = file.number();
    const int children_size = file.number();
    file.bytes(own_size);
    Fields chunks(file.bytes(children_size));
    if (file.is_cut_off()) return fail("it is cut off");
    if (!is_main) return fail("it has no MAIN chunk");
    Scene scene;
    while (!chunks.at_end()) {
        const std::string_view id = as_text(chunks.bytes(4));
        const int content_size = chunks.number();
        const int skipped_size = chunks.number();
        Fields content(chunks.bytes(content_size));
        chunks.bytes(skipped_size);
        CINDER_TRY(scene.read_chunk(id, content));
        if (chunks.is_cut_off() || content.is_cut_off())
            return fail("its {} chunk is cut off", printable(id));
    }
    if (scene.models.empty()) return fail("it holds no model");
    return scene;
}

struct Instance {
    const Model* model;
    Placing placing;
};

// Several transforms may share a node, so only one that is its own ancestor is a fault.
struct SceneWalk {
    const Scene& scene;
    std::vector<Instance> instances;
    std::vector<int> path;
    std::int64_t visits = 0;
    std::int64_t voxels = 0;

    Result<> visit(int id, const Placing& above) {
        if (!scene.nodes.contains(id)) return fail("its scene names a node, {}, that is missing", id);
        if (std::ranges::count(path, id) > 0) return fail("its scene holds itself");
        if (path.size() == deepest_nesting || ++visits > most_visits)
            return fail("its scene is past the limit of a million parts, nested {} deep", deepest_nesting);
        const Node& node = scene.nodes.at(id);
        if (node.is_hidden || scene.hidden_layers.contains(node.layer)) return {};
        const Placing placing = above.then_down_to(node.placing);
        if (node.model) {
            if (*node.model < 0 || *node.model >= std::ssize(scene.models))
                return fail("its scene names a model, {}, that is missing", *node.model);
            voxels +=
                std::ssize(
                    instances.emplace_back(Instance{&scene.models[*node.model], placing}).model->voxels) /
                4;
            if (voxels > most_voxels)
                return fail("it is past the limit of {} million voxels", most_voxels / 1'000'000);
        }
        path.push_back(id);
        for (const int child : node.children) CINDER_TRY(visit(child, placing));
        path.pop_back();
        return {};
    }
};

}  // namespace

Result<BlockDiff> read_vox(ByteView file, KindId plain, KindId glowing) {
    constexpr int version_in_which_the_first_wins = 200;
    Fields fields(file);
    if (as_text(fields.bytes(4)) != "VOX ") {
        Fields header(file);
        const glm::dvec3 size{header.number(), header.number(), header.number()};
        constexpr double other_slab6_bytes = 12 + 768;
        return fail("{}", size.x * size.y * size.z + other_slab6_bytes == static_cast<double>(file.size())
                              ? "it is a SLAB6 model, not a MagicaVoxel one"
                              : R"(it is not a MagicaVoxel file: it does not start with "VOX ")");
    }
    const int version = fields.number();
    const auto scene = read_scene(fields);
    CINDER_TRY(scene);
    SceneWalk walk{*scene};
    if (scene->nodes.empty())
        walk.instances = {{&scene->models.front(), {.shift = scene->models.front().size / 2}}};
    if (!scene->nodes.empty()) CINDER_TRY(walk.visit(0, {}));
    if (version >= version_in_which_the_first_wins) std::ranges::reverse(walk.instances);

    std::array<Block, 256> blocks;
    for (int index = 1; index < 256; ++index)
        blocks[index] = Block(scene->glowing.contains(index) ? glowing : plain, scene->palette[index]);
    DiffBuilder diff;
    for (const auto& [model, placing] : walk.instances) {
        for (ByteView rest = model->voxels; !rest.empty(); rest = rest.subspan(4)) {
            const glm::ivec3 cell = glm::clamp<3, std::int64_t>(
                placing.place(glm::ivec3(rest[0], rest[1], rest[2]) - model->size / 2), -2 * world_reach,
                2 * world_reach);
            if (rest[3] != 0) diff.add({{cell.x, cell.z, -1 - cell.y}, 1, blocks[rest[3]]});
        }
    }
    if (diff.reached_outside())
        return fail("it is past the limit: coordinates run from {} to {}", -world_reach, world_reach - 1);
    return diff.finish();
}

}  // namespace cinder
