// Writes one replay. A tick costs its caller a copy of the players; packing and writing are done on another
// thread.
#pragma once

#include <fstream>
#include <future>

#include "game/replay/replay_file.hpp"

namespace cinder {

class Recorder {
public:
    // Nothing is written until it is longer than `shortest`.
    Recorder(Path path, Tick shortest);
    ~Recorder() { finish(); }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    // It belongs to the next tick.
    void add(ReplayNews news);
    // Ticks that were missed are filled in, and after a longer gap the replay goes on as if there were none.
    void add_tick(Tick tick, const PlayerStates& players);
    // That the next tick follows the last directly, however late it comes.
    void skip() { skips_ = true; }
    // Does not wait. Gives the outcome of all writing.
    std::shared_future<Result<>> finish();

    // Why it has stopped writing, if it has.
    [[nodiscard]] std::optional<std::string> failure() const;
    [[nodiscard]] const Path& path() const { return output_->path; }
    [[nodiscard]] Tick ticks() const { return ticks_; }

private:
    struct Output {
        Path path;
        std::ofstream file;  // Kept open, so that the file can be moved meanwhile.
        std::size_t bytes = 0;

        Result<> write(ByteView part);
    };

    void add_frame(const PlayerStates& players);
    void write(bool is_last);

    std::shared_ptr<Output> output_;
    Tick shortest_;
    std::shared_future<Result<>> writing_;
    bool is_finished_ = false;

    std::vector<ReplayNews> waiting_;
    std::vector<Reel> reels_;  // Not yet written; the last may be unfinished.
    Tick ticks_ = 0;
    Tick newest_tick_ = 0;  // By the source's count.
    Tick skipped_ = 0;
    bool skips_ = false;
    std::map<EntityId, MoverNews> movers_;
};

}  // namespace cinder
