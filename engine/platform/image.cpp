#include "engine/platform/image.hpp"

#include <cstring>
#include <memory>

#include <SDL_image.h>

namespace cinder {
namespace {

using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;
using Stream = std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)>;

Surface convert(const Surface& surface, std::uint32_t format) {
    return {surface ? SDL_ConvertSurfaceFormat(surface.get(), format, 0) : nullptr, SDL_FreeSurface};
}

}  // namespace

Result<Image> load_png(const Path& path) {
    const auto file = read_file(path);
    CINDER_TRY(file);
    const Stream stream(SDL_RWFromConstMem(file->data(), static_cast<int>(file->size())), SDL_RWclose);
    const Surface rgba = convert({IMG_LoadPNG_RW(stream.get()), SDL_FreeSurface}, SDL_PIXELFORMAT_RGBA32);
    if (!rgba) return fail("cannot read {}: {}", path.string(), SDL_GetError());
    const auto* first = static_cast<const glm::u8vec4*>(rgba->pixels);
    return Image{{rgba->w, rgba->h}, {first, first + static_cast<std::ptrdiff_t>(rgba->w) * rgba->h}};
}

Result<> save_png(const Path& path, const Image& image) {
    const Surface rgba(
        SDL_CreateRGBSurfaceWithFormat(0, image.size.x, image.size.y, 32, SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    const std::size_t raw_size = std::span(image.pixels).size_bytes();
    if (rgba) std::memcpy(rgba->pixels, image.pixels.data(), raw_size);
    const Surface rgb = convert(rgba, SDL_PIXELFORMAT_RGB24);

    // Three bytes a pixel always fit in four, with the headers.
    Bytes file(raw_size + 4096);
    const Stream stream(SDL_RWFromMem(file.data(), static_cast<int>(file.size())), SDL_RWclose);
    if (!rgb || IMG_SavePNG_RW(rgb.get(), stream.get(), 0) != 0)
        return fail("cannot write {}: {}", path.string(), SDL_GetError());
    file.resize(SDL_RWtell(stream.get()));
    return write_file_safely(path, file);
}

}  // namespace cinder
