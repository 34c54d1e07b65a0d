// The material.* variables, which change how one kind of block glints while the game runs.
#pragma once

#include "engine/console/console.hpp"
#include "game/level/level_store.hpp"

namespace cinder {

class MaterialTuner {
public:
    // The store says which kinds there are.
    MaterialTuner(Console& console, const LevelStore& store);
    MaterialTuner(const MaterialTuner&) = delete;
    MaterialTuner& operator=(const MaterialTuner&) = delete;
    ~MaterialTuner() = default;

    // By kind.
    [[nodiscard]] std::vector<Material> materials() const;

private:
    [[nodiscard]] Material material_of(const BlockKind& kind) const;
    [[nodiscard]] Material declared_material() const;
    Variable kind_variable();
    [[nodiscard]] std::string changes() const;

    const LevelStore& store_;
    std::string kind_ = "stone";
    Material shown_ = declared_material();
    std::map<std::string, Material> tuned_;
};

}  // namespace cinder
