#include "game/window/screenshots.hpp"

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"

namespace cinder {

Screenshots::Screenshots(Console& console, Path folder) : folder_(std::move(folder)) {
    console.add_command(
        "screenshot", "[FILE]", "Saves the picture as a PNG file, once all light and meshes are done.",
        [this](const std::optional<std::string>& file) -> Outcome {
            // A slip of the hand must not put a picture in place of a level or a script.
            const bool is_picture = file && ascii_lower(Path(*file).extension().string()) == ".png";
            if (file && !is_picture && file_exists(*file))
                return fail("{} exists and is not a .png file", printable(*file));
            return request(file);
        });
}

Pending Screenshots::request(const std::optional<std::string>& file) {
    const auto shot =
        waiting_.emplace_back(std::make_shared<Shot>(Shot{file ? Path(*file) : next_free_path()}));
    return [shot]() -> std::optional<Reply> {
        if (!shot->written.valid() || !is_ready(shot->written)) return std::nullopt;
        return shot->written.get().map([&] { return fmt::format("saved {}", shot->path.string()); });
    };
}

void Screenshots::take(const Image& frame) {
    for (const auto& shot : std::exchange(waiting_, {}))
        shot->written = std::async(std::launch::async, save_png, shot->path, frame);
}

Path Screenshots::next_free_path() {
    Path path;
    do {
        path = folder_ / fmt::format("shot-{:04}.png", next_number_++);
    } while (file_exists(path));
    return path;
}

}  // namespace cinder
