#include "game/window/frame_export.hpp"

namespace cinder {

FrameExport::FrameExport(Session& session) : session_(session) {
    session.console().add_command("replay.frames", "[PER_SECOND] [SECONDS]",
                                  "Writes the replay from this moment on as PNG files in replays/frames, 60 "
                                  "a second unless you say. Esc ends it.",
                                  [this](std::optional<int> per_second, std::optional<double> seconds) {
                                      return start(per_second.value_or(60), seconds);
                                  });
}

Outcome FrameExport::start(int per_second, std::optional<double> seconds) {
    Viewer* viewer = session_.viewer();
    if (!viewer) return fail("no replay is playing; replay.play NAME starts one");
    if (job_) return fail("frames are being written already");
    if (per_second < 1 || per_second > 240) return fail("the rate must be from 1 to 240 frames a second");
    if (seconds && *seconds <= 0) return fail("the length must be above 0 seconds");
    viewer->set_paused(true);
    const double seconds_left =
        (viewer->length_ticks() - viewer->elapsed_ticks()) / ticks_per_second / viewer->speed;
    const auto count =
        static_cast<int>(std::lround(std::min(seconds.value_or(seconds_left), seconds_left) * per_second));
    if (count == 0) return fail("nothing is left to export; replay.seek 0 goes to the start");
    const Path folder = first_free_path(session_.replays().frames_folder(), viewer->name());
    job_ = Job{folder, per_second, count, session_.games_joined()};
    return Pending([reply = job_->reply] { return *reply; });
}

double FrameExport::begin_frame() {
    Viewer* viewer = session_.viewer();
    if (!viewer || session_.games_joined() != job_->game || !viewer->is_paused()) stop();
    if (!job_ || !std::exchange(job_->steps, false)) return 0;
    viewer->play_on(viewer->speed * ticks_per_second / job_->per_second);
    viewer->aim_camera(1.0 / job_->per_second);
    return 1.0 / job_->per_second;
}

void FrameExport::take(const Image& frame) {
    constexpr std::size_t most_being_written = 3;
    writing_.push_back(std::async(std::launch::async, save_png,
                                  job_->folder / fmt::format("frame-{:06}.png", ++job_->taken), frame));
    job_->steps = true;
    Result<> written;
    if (writing_.size() == most_being_written) {
        written = writing_.front().get();
        writing_.pop_front();
    }
    if (!written || job_->taken == job_->count) finish(written);
}

void FrameExport::finish(Result<> outcome) {
    if (!job_) return;
    for (auto& writing : std::exchange(writing_, {}))
        outcome = outcome.and_then([&] { return writing.get(); });
    *job_->reply = outcome.map([&] {
        return fmt::format("wrote {} of {} frames to {}", job_->taken, job_->count, job_->folder.string());
    });
    job_.reset();
}

std::string FrameExport::progress() const {
    return fmt::format("Writing frame {} of {}; Esc stops", job_->taken + 1, job_->count);
}

}  // namespace cinder
