#include "game/builder/hotbar.hpp"

#include <algorithm>
#include <sstream>

#include "engine/core/text.hpp"

namespace cinder {

Hotbar::Hotbar(const BlockKinds& kinds) {
    // Somebody's own blocks.toml may lack a kind that is not required.
    const auto block = [&](std::string_view name, std::optional<Rgb> tint = {}) {
        return kinds.block(name, tint).value_or(kinds.block("plain", tint).value());
    };
    tabs_ = {{
        {"Build",
         {block("stone"), block("brick"), block("ashlar"), block("flagstone"), block("tile"), block("planks"),
          block("plate"), block("hull"), block("pillar"), block("glass")}},
        {"Detail",
         {block("turf"), block("rock"), block("sand"), block("moss"), block("crate"), block("hazard"),
          block("vent"), block("plain"), block("ladder"), block("jump_pad")}},
        {"Light",
         {block("lamp"), block("lamp_small"), block("lamp_large"), block("lamp", Rgb{0xffffff}),
          block("lamp", Rgb{0xff3018}), block("lamp", Rgb{0x40ff60}), block("lamp", Rgb{0x30b0ff}),
          block("lamp", Rgb{0xd040ff}), block("neon", Rgb{0x30d0ff}), block("neon", Rgb{0xff7020})}},
    }};
}

void Hotbar::pick(Block block) {
    for (int tab = 0; tab < tab_count; ++tab) {
        const auto& slots = tabs_[tab].slots;
        const auto slot = static_cast<int>(std::ranges::find(slots, block) - slots.begin());
        if (slot == slots_per_tab) continue;
        tab_ = tab;
        slot_ = slot;
        return;
    }
    tabs_[tab_].slots[slot_] = block;
}

std::string Hotbar::text(const BlockKinds& kinds) const {
    std::string text;
    for (const Tab& tab : tabs_) {
        for (const Block block : tab.slots)
            text += fmt::format("{}{} ", kinds[block].name,
                                block.tint() == kinds[block].default_tint ? "" : to_text(block.tint()));
    }
    return std::string(trim(text));
}

void Hotbar::read(const std::string& text, const BlockKinds& kinds) {
    std::istringstream words(text);
    tabs_ = Hotbar(kinds).tabs_;
    for (Tab& tab : tabs_) {
        for (Block& slot : tab.slots) {
            std::string word;
            words >> word;
            const std::size_t tint_at = std::min(word.find('#'), word.size());
            const Block block =
                kinds.block(word.substr(0, tint_at), parse_colour(word.substr(tint_at))).value_or(Block());
            if (!block.is_air()) slot = block;
        }
    }
}

}  // namespace cinder
