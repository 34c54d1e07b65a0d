// The replay.frames command: a replay as numbered pictures at a fixed rate, however long each takes to draw.
#pragma once

#include <deque>
#include <future>

#include "engine/platform/image.hpp"
#include "game/apps/session.hpp"

namespace cinder {

class FrameExport {
public:
    explicit FrameExport(Session& session);

    [[nodiscard]] bool is_running() const { return job_.has_value(); }
    // How much time passes in this frame: one step after a picture was taken, and otherwise none.
    double begin_frame();
    // A frame that lacks nothing.
    void take(const Image& frame);
    void stop() { finish(Result<>()); }
    [[nodiscard]] std::string progress() const;

private:
    struct Job {
        Path folder;
        int per_second = 0;
        int count = 0;
        int game = 0;  // That it belongs to.
        std::shared_ptr<std::optional<Reply>> reply = std::make_shared<std::optional<Reply>>();
        int taken = 0;
        bool steps = false;
    };

    Outcome start(int per_second, std::optional<double> seconds);
    void finish(Result<> outcome);

    Session& session_;
    std::optional<Job> job_;
    std::deque<std::future<Result<>>> writing_;
};

}  // namespace cinder
