// A replay file, made ready for seeking.
#pragma once

#include "game/viewer/footage.hpp"

namespace cinder {

class Replay final : public Footage {
public:
    // Goes through all its news once, and keeps stills to seek from.
    static Result<std::unique_ptr<Replay>> open(ByteView file, const SharedKinds& kinds);

    [[nodiscard]] Tick first_tick() const override { return file_.first_tick(); }
    [[nodiscard]] Tick last_tick() const override { return file_.last_tick(); }
    Tick rewind(Replica& replica, Tick tick) override;
    std::span<const DatedNews> advance_to(Tick tick) override;
    Result<PlayerStates> players_at(Tick tick) override;

    [[nodiscard]] bool was_cut_short() const { return file_.was_cut_short; }

private:
    Result<> follow(Replica& replica, const DatedNews& item);

    ReplayFile file_;
    std::vector<DatedNews> news_;
    // The replica after each of a few ticks. They share their chunks.
    std::map<Tick, Replica> stills_;
    const PackedReel* open_reel_ = nullptr;
    std::vector<PlayerStates> open_track_;
};

}  // namespace cinder
