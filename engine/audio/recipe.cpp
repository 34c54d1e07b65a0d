#include "engine/audio/recipe.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr double longest_sound_seconds = 60;
constexpr std::size_t most_layers = 16;
constexpr std::size_t most_notes = 256;

struct NumberField {
    std::string_view key;
    double* value;
    double least;
    double most;
};

Result<> read_number(std::span<const NumberField> fields, std::string_view key, const toml::node& node) {
    const auto field = std::ranges::find(fields, key, &NumberField::key);
    if (field == fields.end()) return fail("there is no property named {}", printable(key));
    *field->value = node.value_or(field->least - 1);
    if (*field->value >= field->least && *field->value <= field->most) return {};
    return fail("{} must be a number from {} to {}", key, field->least, field->most);
}

template <class Enum>
Result<> read_choice(Enum& value, std::string_view key, const toml::node& node,
                     std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, node.value_or(std::string_view()));
    if (found == names.end()) return fail("{} must be \"{}\"", key, fmt::join(names, "\" or \""));
    value = static_cast<Enum>(found - names.begin());
    return {};
}

Result<> read_glide(Glide& glide, std::string_view key, const toml::node& node) {
    const toml::array* ends = node.as_array();
    glide = ends && ends->size() == 2 ? Glide{ends->front().value_or(0.0), ends->back().value_or(0.0)}
                                      : Glide{node.value_or(0.0), node.value_or(0.0)};
    const auto is_audible = [](double hz) { return hz >= 1 && hz <= 20'000; };
    if (is_audible(glide.from_hz) && is_audible(glide.to_hz)) return {};
    return fail("{} must be a number from 1 to 20000, or two of them as [from, to]", key);
}

Result<> read_notes(SoundLayer& layer, const toml::node& node) {
    layer.semitones.clear();
    for (const std::string& word : split(node.value_or(std::string_view()), ' ')) {
        const std::optional<double> note = layer.semitones.emplace_back(parse_number(word));
        if (word != "." && std::abs(note.value_or(99)) > 48)
            return fail("a note is a dot, or -48 to 48 semitones, and not \"{}\"", printable(word));
    }
    if (layer.semitones.empty() || layer.semitones.size() > most_notes)
        return fail("notes must be text with 1 to {} of them", most_notes);
    return {};
}

Result<> read_property(SoundLayer& layer, std::string_view key, const toml::node& node) {
    if (key == "wave")
        return read_choice(layer.wave, key, node, {"sine", "saw", "square", "noise", "crackle"});
    if (key == "notes") return read_notes(layer, node);
    for (const auto& [name, glide] : {std::pair("hz", &layer.pitch),
                                      {"lowpass", &layer.lowpass},
                                      {"highpass", &layer.highpass},
                                      {"band", &layer.band}}) {
        if (key == name) return read_glide(*glide, key, node);
    }
    return read_number(
        std::initializer_list<NumberField>{{"level", &layer.level, 0, 10},
                                           {"at", &layer.start_seconds, 0, longest_sound_seconds},
                                           {"seconds", &layer.seconds, 0.005, longest_sound_seconds},
                                           {"attack", &layer.attack_seconds, 0.0005, longest_sound_seconds},
                                           {"release", &layer.release_seconds, 0.002, longest_sound_seconds},
                                           {"fade", &layer.fade_decibels, 0, 120},
                                           {"q", &layer.resonance, 0.3, 60},
                                           {"ratio", &layer.modulator_ratio, 0, 20},
                                           {"fm", &layer.modulation, 0, 20},
                                           {"rate", &layer.tremolo_hz, 0, 500},
                                           {"tremolo", &layer.tremolo, 0, 1},
                                           {"drive", &layer.drive, 0, 20},
                                           {"step", &layer.step_seconds, 0, longest_sound_seconds}},
        key, node);
}

Result<> read_property(Recipe& recipe, std::string_view key, const toml::node& node) {
    if (key == "layers") return {};
    if (key == "bus")
        return read_choice(recipe.bus, key, node, {"effects", "interface", "ambience", "music"});
    if (key == "caption") {
        recipe.caption = printable(node.value_or(std::string_view()), 16);
        return {};
    }
    return read_number(
        std::initializer_list<NumberField>{{"loudness", &recipe.loudness_decibels, -60, -6},
                                           {"range", &recipe.range_blocks, 1, 500},
                                           {"priority", &recipe.priority, 0.1, 100},
                                           {"vary", &recipe.variation, 0, 0.3},
                                           {"loop", &recipe.loop_seconds, 0.1, longest_sound_seconds},
                                           {"echo", &recipe.echo_seconds, 0.01, 2}},
        key, node);
}

template <class Thing>
Result<> read_table(Thing& thing, const toml::node& node) {
    if (!node.is_table())
        return fail("line {}: a sound starts with its [name], and a layer is in braces",
                    node.source().begin.line);
    for (const auto& [key, value] : *node.as_table()) {
        if (const auto read = read_property(thing, key.str(), value); !read)
            return fail("line {}: {}", value.source().begin.line, read.error());
    }
    return {};
}

Result<> read_recipe(Recipe& recipe, const toml::node& node) {
    CINDER_TRY(read_table(recipe, node));
    const toml::array* layers = node.as_table()->get_as<toml::array>("layers");
    if (!layers || layers->empty() || layers->size() > most_layers)
        return fail("line {}: a sound needs a list of 1 to {} layers", node.source().begin.line, most_layers);
    for (const toml::node& item : *layers) {
        SoundLayer& layer = recipe.layers.emplace_back();
        CINDER_TRY(read_table(layer, item));
        if (layer.step_seconds * static_cast<double>(layer.semitones.size()) > longest_sound_seconds)
            return fail("line {}: the notes are past the limit of {} seconds", item.source().begin.line,
                        longest_sound_seconds);
    }
    return {};
}

}  // namespace

Result<Recipes> parse_recipes(std::string_view toml, const std::string& source_name) {
    toml::table table;
    try {
        table = toml::parse(toml);
    } catch (const toml::parse_error& error) {
        return fail("{} line {}: {}", source_name, error.source().begin.line, error.description());
    }
    Recipes recipes;
    for (const auto& [name, node] : table) {
        if (const auto read = read_recipe(recipes[std::string(name.str())], node); !read)
            return fail("{} {}", source_name, read.error());
    }
    return recipes;
}

Result<Recipes> load_recipes(const Path& path) {
    return read_text_file(path).and_then(
        [&](const std::string& text) { return parse_recipes(text, path.string()); });
}

}  // namespace cinder
