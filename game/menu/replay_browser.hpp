// The Replays screen: recent matches, kept replays and scenes.
#pragma once

#include "game/apps/session.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class ReplayBrowser {
public:
    explicit ReplayBrowser(Session& session);

    struct Verdict {
        bool stays = true;
        std::optional<Statement> opening;
    };
    Verdict draw(Widgets& widgets);

private:
    void draw_list(Widgets& widgets);
    std::optional<Statement> draw_details(Widgets& widgets, const ReplayShelf::Entry& entry);
    void shelve(const Statement& statement);

    Session& session_;
    std::vector<ReplayShelf::Entry> entries_;
    std::vector<std::string> levels_;
    std::size_t chosen_ = 0;
    std::pair<Path, std::string> summary_;  // Of the chosen one.
    std::string new_name_;
    Reply last_reply_;
};

}  // namespace cinder
