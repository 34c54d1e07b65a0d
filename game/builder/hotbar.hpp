// The blocks that a builder has to hand: three tabs of ten.
#pragma once

#include "engine/voxel/block.hpp"

namespace cinder {

class Hotbar {
public:
    static constexpr int tab_count = 3;
    static constexpr int slots_per_tab = 10;

    struct Tab {
        std::string_view name;
        std::array<Block, slots_per_tab> slots;
    };

    explicit Hotbar(const BlockKinds& kinds);

    [[nodiscard]] const std::array<Tab, tab_count>& tabs() const { return tabs_; }
    [[nodiscard]] int tab() const { return tab_; }
    [[nodiscard]] int slot() const { return slot_; }
    [[nodiscard]] Block held() const { return tabs_[tab_].slots[slot_]; }

    // Both wrap round.
    void select_tab(int tab) { tab_ = (tab % tab_count + tab_count) % tab_count; }
    void select_slot(int slot) { slot_ = (slot % slots_per_tab + slots_per_tab) % slots_per_tab; }
    // Goes to the slot that has this block, or else puts it in the present one.
    void pick(Block block);
    void hold(Block block) { tabs_[tab_].slots[slot_] = block; }

    // As "stone brick#ff8080 ...", for the settings file. A slot that cannot be read gets its usual block.
    [[nodiscard]] std::string text(const BlockKinds& kinds) const;
    void read(const std::string& text, const BlockKinds& kinds);

private:
    std::array<Tab, tab_count> tabs_;
    int tab_ = 0;
    int slot_ = 0;
};

}  // namespace cinder
