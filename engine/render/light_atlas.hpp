// Pages of texture that hold every chunk's tile of light and, at the same place, its tile of tints.
#pragma once

#include <list>

#include "engine/mesh/chunk_mesh.hpp"
#include "engine/render/gl.hpp"

namespace cinder {

struct AtlasPage {
    explicit AtlasPage(glm::ivec2 texels);

    glm::ivec2 size;
    Texture light;
    Texture tints;
    std::vector<std::vector<bool>> taken;  // For each column of tiles, by row of texels.
};

// A place for one tile. It is free again when this goes, and a page goes with its last tile.
class AtlasSlot {
public:
    AtlasSlot(std::shared_ptr<AtlasPage> page, glm::ivec2 corner, int height);
    ~AtlasSlot();
    AtlasSlot(const AtlasSlot&) = delete;
    AtlasSlot& operator=(const AtlasSlot&) = delete;

    [[nodiscard]] const AtlasPage& page() const { return *page_; }
    [[nodiscard]] glm::ivec2 corner() const { return corner_; }
    void upload(const Texture& texture, const Tile& tile) const;

private:
    void mark(bool taken);

    std::shared_ptr<AtlasPage> page_;
    glm::ivec2 corner_;
    int height_;
};

class LightAtlas {
public:
    std::unique_ptr<AtlasSlot> allocate(int tile_height);

private:
    std::list<std::weak_ptr<AtlasPage>> pages_;
};

}  // namespace cinder
