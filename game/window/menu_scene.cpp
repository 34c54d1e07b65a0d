#include "game/window/menu_scene.hpp"

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/core/workers.hpp"

namespace cinder {

Viewer* MenuScene::update(bool is_wanted, const SharedKinds& kinds, Time now) {
    if (!is_wanted) std::tie(viewer_, opening_) = std::pair(nullptr, decltype(opening_)());
    if (!is_wanted || has_failed_) return nullptr;
    if (viewer_) {
        viewer_->update(now);
        return viewer_.get();
    }
    if (!opening_.valid())
        opening_ = std::async(std::launch::async, Viewer::open, shipped_folder() / "assets" / "menu.cbreplay",
                              kinds);
    if (!is_ready(opening_)) return nullptr;
    auto opened = opening_.get();
    has_failed_ = !opened;
    if (!opened) log_line("error: {}", opened.error());
    if (opened) viewer_ = std::move(*opened);
    if (viewer_) viewer_->loops = true;
    return viewer_.get();
}

double MenuScene::brightness() const {
    constexpr double fading_ticks = 0.5 * ticks_per_second;
    return viewer_ ? std::min({viewer_->elapsed_ticks(), viewer_->length_ticks() - viewer_->elapsed_ticks(),
                               fading_ticks}) /
                         fading_ticks
                   : 0;
}

}  // namespace cinder
