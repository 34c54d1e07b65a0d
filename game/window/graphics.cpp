#include "game/window/graphics.hpp"

#include "engine/core/system.hpp"

namespace cinder {
namespace {

constexpr Duration time_between_looks = 400ms;

Path assets_folder() {
    return shipped_folder() / "assets";
}

}  // namespace

Graphics::Stamps Graphics::Stamps::read() {
    const Path assets = assets_folder();
    return {change_stamp(assets / "blocks.toml"),
            change_stamp(assets / "shaders") + change_stamp(assets / "textures")};
}

Result<Graphics> Graphics::load(const Preferences& preferences, const BlockKinds& kinds) {
    Graphics graphics;
    auto loaded_textures = BlockTextures::load(assets_folder() / "textures", kinds, model_pictures);
    CINDER_TRY(loaded_textures);
    const auto textures = std::make_shared<const BlockTextures>(std::move(*loaded_textures));
    auto view = GameView::load(assets_folder(), preferences, textures);
    CINDER_TRY(view);
    auto canvas = Canvas::load(assets_folder(), shipped_folder() / "fonts", textures);
    CINDER_TRY(canvas);
    auto target = RenderTarget::load(assets_folder());
    CINDER_TRY(target);
    graphics.target_ = std::make_unique<RenderTarget>(std::move(*target));
    graphics.view_ = std::move(*view);
    graphics.canvas_ = std::make_unique<Canvas>(std::move(*canvas));
    return graphics;
}

std::optional<Reply> Graphics::follow_files(Session& session, Time now) {
    if (now < next_look_) return std::nullopt;
    next_look_ = now + time_between_looks;
    const Stamps stamps = Stamps::read();
    const Stamps before = std::exchange(seen_, stamps);
    if (stamps.kinds != before.kinds) {
        // Pictures that changed with it get their own turn, in case it is refused.
        seen_.pictures = before.pictures;
        const auto read = BlockKinds::load(assets_folder() / "blocks.toml");
        CINDER_TRY(read);
        const auto kinds = session.store().kinds()->updated_to(**read);
        if (!kinds) return fail("blocks.toml: {}", kinds.error());
        return reload(session, *kinds);
    }
    if (stamps.pictures != before.pictures) return reload(session, nullptr);
    return std::nullopt;
}

Reply Graphics::reload(Session& session, const SharedKinds& new_kinds) {
    auto fresh = load(session.preferences(), new_kinds ? *new_kinds : *session.store().kinds());
    CINDER_TRY(fresh);
    if (new_kinds) CINDER_TRY(session.use_kinds(new_kinds));

    *this = std::move(*fresh);
    return new_kinds ? "reloaded blocks.toml" : "reloaded the shaders and textures";
}

}  // namespace cinder
