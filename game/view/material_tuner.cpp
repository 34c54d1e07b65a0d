#include "game/view/material_tuner.hpp"

#include <fmt/format.h>

namespace cinder {

namespace {

Variables variables_of(Material& material) {
    return {
        number_variable("material.metal", material.metal, {0, 1},
                        "How far the glints of material.block take its own colour."),
        number_variable("material.roughness", material.roughness, {0, 1},
                        "How wide and dull the glints of material.block are."),
        number_variable("material.bump", material.bump, {0, strongest_bump},
                        "Scales the slopes in the normal map of material.block, at high quality."),
    };
}

}  // namespace

MaterialTuner::MaterialTuner(Console& console, const LevelStore& store) : store_(store) {
    Variables variables = variables_of(shown_);
    for (Variable& variable : variables) {
        variable.commit = [this, plain = variable](std::string_view text) {
            return plain.assign(text).map([this] { tuned_[kind_] = shown_; });
        };
        variable.find_default = [this, name = variable.name] {
            Material declared = declared_material();
            return find_variable(variables_of(declared), name)->get();
        };
    }
    variables.push_back(kind_variable());
    console.add_variables(variables);
    console.add_command("material.print", "", "Prints the tuned materials as lines for blocks.toml.",
                        [this]() -> Reply { return changes(); });
}

Variable MaterialTuner::kind_variable() {
    const auto choose = [this](std::string_view name) {
        const auto id = store_.kinds()->find(name);
        if (id)
            std::tie(kind_, shown_) =
                std::pair((*store_.kinds())[*id].name, material_of((*store_.kinds())[*id]));
        return id.has_value();
    };
    const auto names = [this] {
        std::vector<std::string> all;
        for (const BlockKind& kind : store_.kinds()->all()) all.push_back(kind.name);
        return all;
    };
    return {.name = "material.block",
            .help = "The kind of block that the other material variables tune.",
            .range = "a kind of block",
            .get = [this] { return kind_; },
            .try_set = choose,
            .domain = {ValueType::choice},
            .list_choices = names};
}

Material MaterialTuner::declared_material() const {
    return (*store_.kinds())[store_.kinds()->find(kind_).value()].material;
}

Material MaterialTuner::material_of(const BlockKind& kind) const {
    return tuned_.contains(kind.name) ? tuned_.at(kind.name) : kind.material;
}

std::vector<Material> MaterialTuner::materials() const {
    std::vector<Material> materials;
    for (const BlockKind& kind : store_.kinds()->all()) materials.push_back(material_of(kind));
    return materials;
}

std::string MaterialTuner::changes() const {
    std::vector<std::string> sections;
    sections.reserve(tuned_.size());
    for (const auto& [name, material] : tuned_)
        sections.push_back(fmt::format("[{}]\nmetal = {}\nroughness = {}\nbump = {}", name, material.metal,
                                       material.roughness, material.bump));
    return sections.empty() ? "no material has been tuned" : fmt::to_string(fmt::join(sections, "\n"));
}

}  // namespace cinder
