// The staged fight that plays behind the main menu.
#pragma once

#include <future>

#include "game/viewer/viewer.hpp"

namespace cinder {

class MenuScene {
public:
    // Null while it is not wanted, is still being read, or cannot be.
    Viewer* update(bool is_wanted, const SharedKinds& kinds, Time now);
    // From 0 to 1: it fades in and out, so that its end does not jump to its start.
    [[nodiscard]] double brightness() const;

    [[nodiscard]] bool is_coming() const { return opening_.valid(); }

private:
    std::future<Result<std::unique_ptr<Viewer>>> opening_;
    std::unique_ptr<Viewer> viewer_;
    bool has_failed_ = false;
};

}  // namespace cinder
