// All that is made from shaders, textures and blocks.toml, and made again when one of those files changes.
#pragma once

#include "engine/render/canvas.hpp"
#include "game/apps/session.hpp"
#include "game/view/game_view.hpp"

namespace cinder {

class Graphics {
public:
    static Result<Graphics> load(const Preferences& preferences, const BlockKinds& kinds);

    // Call often. Says how it went whenever a file has changed; after a failure, all is as it was.
    std::optional<Reply> follow_files(Session& session, Time now);

    GameView& view() { return *view_; }
    Canvas& canvas() { return *canvas_; }
    RenderTarget& target() { return *target_; }

private:
    struct Stamps {
        std::uint64_t kinds = 0;
        std::uint64_t pictures = 0;

        static Stamps read();
    };

    Reply reload(Session& session, const SharedKinds& new_kinds);

    std::unique_ptr<GameView> view_;
    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<RenderTarget> target_;
    Stamps seen_ = Stamps::read();
    Time next_look_;
};

}  // namespace cinder
