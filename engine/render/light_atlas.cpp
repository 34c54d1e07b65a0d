#include "engine/render/light_atlas.hpp"

#include <algorithm>
#include <bit>

namespace cinder {
namespace {

constexpr int page_side = 1024;

}  // namespace

AtlasPage::AtlasPage(glm::ivec2 texels)
    : size(texels),
      light(make_texture(size, GL_RGBA8, GL_RGBA, GL_LINEAR, GL_REPEAT, nullptr)),
      tints(make_texture(size, GL_RGBA8, GL_RGBA, GL_NEAREST, GL_REPEAT, nullptr)),
      taken(size.x / tile_width, std::vector<bool>(size.y)) {}

AtlasSlot::AtlasSlot(std::shared_ptr<AtlasPage> page, glm::ivec2 corner, int height)
    : page_(std::move(page)), corner_(corner), height_(height) {
    mark(true);
}

AtlasSlot::~AtlasSlot() {
    mark(false);
}

void AtlasSlot::mark(bool taken) {
    std::fill_n(page_->taken[corner_.x / tile_width].begin() + corner_.y, height_, taken);
}

void AtlasSlot::upload(const Texture& texture, const Tile& tile) const {
    bind_texture(0, texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner_.x, corner_.y, tile_width, height_, GL_RGBA, GL_UNSIGNED_BYTE,
                    tile.data());
}

std::unique_ptr<AtlasSlot> LightAtlas::allocate(int tile_height) {
    pages_.remove_if([](const std::weak_ptr<AtlasPage>& page) { return page.expired(); });
    for (const auto& weak_page : pages_) {
        const std::shared_ptr<AtlasPage> page = weak_page.lock();
        for (std::size_t column = 0; column < page->taken.size(); ++column) {
            const std::vector<bool>& rows = page->taken[column];
            const auto gap = std::search_n(rows.begin(), rows.end(), tile_height, false);
            if (gap != rows.end())
                return std::make_unique<AtlasSlot>(page, glm::ivec2(column * tile_width, gap - rows.begin()),
                                                   tile_height);
        }
    }
    // Only a chunk like a sponge has a tile taller than a page; it gets a narrow one of its own.
    const bool fits = tile_height <= page_side;
    const auto page = std::make_shared<AtlasPage>(
        fits ? glm::ivec2(page_side) : glm::ivec2(tile_width, std::bit_ceil<unsigned>(tile_height)));
    pages_.push_back(page);
    return std::make_unique<AtlasSlot>(page, glm::ivec2(0), tile_height);
}

}  // namespace cinder
