// The `screenshot` command. It waits for a frame that lacks nothing, and writes the file off the main thread.
#pragma once

#include <future>

#include "engine/console/console.hpp"
#include "engine/platform/image.hpp"

namespace cinder {

class Screenshots {
public:
    // Pictures that are given no name go into `folder`.
    Screenshots(Console& console, Path folder);

    [[nodiscard]] bool wants_frame() const { return !waiting_.empty(); }
    void take(const Image& frame);

private:
    struct Shot {
        Path path;
        std::future<Result<>> written;
    };

    Pending request(const std::optional<std::string>& file);
    [[nodiscard]] Path next_free_path();

    Path folder_;
    int next_number_ = 1;
    std::vector<std::shared_ptr<Shot>> waiting_;
};

}  // namespace cinder
