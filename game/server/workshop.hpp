// Building on a server: each builder's desk and history.
#pragma once

#include "game/editor/history.hpp"
#include "game/editor/site.hpp"
#include "game/level/open_level.hpp"

namespace cinder {

// The server's own console.
constexpr BuilderId keeper_builder = 0;

class Workshop {
public:
    // `changed` is told of everything that is done to the level.
    Workshop(OpenLevel& open, std::function<void(const Change&)> changed)
        : open_(open), changed_(std::move(changed)) {}

    Desk& desk(BuilderId builder) { return builders_[builder].desk; }
    // If the work or its change fails, the desk too stays as it was.
    Reply work(BuilderId builder, const std::function<Reply(Site&)>& work);
    Result<> perform(BuilderId builder, const Change& change);
    Reply undo(BuilderId builder);
    Reply redo(BuilderId builder);
    // Whatever is done during a stroke is undone as one.
    void set_stroke(BuilderId builder, bool is_open);

    // Their history stays, in case they return.
    void builder_left(BuilderId builder) { builders_.erase(builder); }
    // Clipboards stay.
    void level_replaced();

private:
    enum class Stroke : std::uint8_t { none, begun, drawing };
    struct Builder {
        Desk desk;
        Stroke stroke = Stroke::none;
    };

    [[nodiscard]] Result<> check_unlocked() const;
    Reply retrace(BuilderId builder, Result<Change> (History::*step)(BuilderId, Level&),
                  std::string_view verb);

    OpenLevel& open_;
    std::function<void(const Change&)> changed_;
    History history_;
    std::map<BuilderId, Builder> builders_;
};

}  // namespace cinder
