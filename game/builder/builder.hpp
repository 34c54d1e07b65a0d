// Building by hand: aims, and turns clicks into the same statements that the console would send.
#pragma once

#include "game/client/client.hpp"
#include "game/editor/hotbar.hpp"

namespace cinder {

class Builder {
public:
    explicit Builder(const BlockKinds& kinds) : hotbar_(kinds) {}

    Hotbar& hotbar() { return hotbar_; }

    // In a level with no blocks it is a cell in the air, so that the first one can be placed.
    static std::optional<RayHit> aim(const Client& client);

    [[nodiscard]] std::optional<Statement> place(const Client& client) const;
    static std::optional<Statement> remove(const Client& client);
    void pick(const Client& client);

private:
    Hotbar hotbar_;
};

}  // namespace cinder
