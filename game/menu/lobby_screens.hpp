// The Host and Join screens. Each draws itself, and says whether it is still open.
#pragma once

#include "game/apps/session.hpp"
#include "game/client/server_search.hpp"
#include "game/menu/match_options.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class HostScreen {
public:
    explicit HostScreen(const Session& session);
    bool draw(Widgets& widgets, Session& session);

private:
    std::vector<std::string> levels_;
    std::vector<std::string> presets_;
    std::string level_{default_level_name};  // Empty for a new one.
    std::size_t mode_ = 0;
    std::string password_;
    std::string addresses_;
    MatchOptions options_ = usual_match_options();
};

class JoinScreen {
public:
    bool draw(Widgets& widgets, Session& session);

private:
    std::optional<Address> draw_list(Widgets& widgets);

    Result<ServerSearch> search_ = ServerSearch::start();
    std::string typed_address_;
};

std::string list_of(const std::vector<Address>& addresses);

}  // namespace cinder
