// Where the edit.* commands do their work. A server gives them the level itself; a client gives them its
// copy, and shows what they would do as a ghost.
#pragma once

#include "engine/console/console.hpp"
#include "game/editor/change.hpp"
#include "game/editor/piece.hpp"

namespace cinder {

// A selection, or one of its mirror images, that is being moved about.
struct Load {
    BlockDiff blocks;   // Where they are now.
    BlockDiff covered;  // What comes back when they move on.
    std::vector<EntityId> entities;
};

// What each builder has of their own.
struct Desk {
    std::optional<Box> selection;
    Symmetry symmetry;
    std::shared_ptr<const Piece> clipboard;
    std::shared_ptr<const std::vector<Load>> loads;  // Until anything but another move is done.

    bool operator==(const Desk&) const = default;
};

struct Site {
    const World& world;
    const Entities& entities;
    EntityId unused_id = 1;
    Desk desk;      // A command may change it.
    Change change;  // A command fills it in.

    void add(Entity entity) { change.entities[unused_id++] = std::move(entity); }
    [[nodiscard]] Result<Box> selection() const {
        if (!desk.selection) return fail("nothing is selected; edit.select selects a box");
        return *desk.selection;
    }
};

// Runs the work on a site, and then carries out its change unless it failed.
using WithSite = std::function<Reply(const std::function<Reply(Site&)>& work)>;

// Adds commands whose handlers take a Site first.
class SiteCommands {
public:
    SiteCommands(Console& console, WithSite with_site)
        : console_(console), with_site_(std::move(with_site)) {}

    template <class Handler>
    void add(const std::string& name, std::string usage, std::string help, Handler handler) {
        console_.add_command(name, std::move(usage), std::move(help),
                             on_site(std::function(std::move(handler))));
    }

private:
    template <class... Parameter>
    auto on_site(std::function<Reply(Site&, Parameter...)> handler) {
        return [with_site = with_site_, handler = std::move(handler)](Parameter... parameters) {
            return with_site([&](Site& site) { return handler(site, parameters...); });
        };
    }

    Console& console_;
    WithSite with_site_;
};

void add_tool_commands(SiteCommands& commands);
void add_selection_commands(SiteCommands& commands);
void add_moving_commands(SiteCommands& commands);
void add_entity_commands(SiteCommands& commands);
void add_editing_commands(Console& console, const WithSite& with_site);

// Both repeat the site's change in each plane of its symmetry; the second only what it does to entities.
Result<> mirror_change(Site& site);
void mirror_entities(Site& site);
// As in "1 block" and "12 blocks".
std::string count_of_blocks(const BlockDiff& diff);

}  // namespace cinder
