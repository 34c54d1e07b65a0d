#include "game/server/bot_crew.hpp"

#include "engine/core/text.hpp"

namespace cinder {

Variable BotCrew::debug_variable() {
    return text_variable("bots.debug", debugged_, longest_player_name,
                         "Shows admins a bot's path, spots, target and token: its name, all or off.");
}

bool BotCrew::follow_count() {
    const std::size_t before = squad_.bots().size();
    const std::size_t wanted = std::min<std::size_t>(rules_.count, most_players - seats_.people());
    while (squad_.bots().size() > wanted) dismiss_one();
    while (squad_.bots().size() < wanted) {
        const RosterEntry entry{.is_bot = true};
        const PlayerId id = seats_.take({entry, bot_names[squad_.bots().size() % bot_names.size()]}).value();
        simulation_.add_player(id, true);
        squad_.add(id);
    }
    return before != wanted;
}

void BotCrew::make_room() {
    if (seats_.all().size() == most_players && !empty()) dismiss_one();
}

void BotCrew::dismiss_one() {
    const PlayerId id = squad_.bots().rbegin()->first;
    squad_.remove(id);
    simulation_.remove_player(id);
    seats_.vacate(id, nullptr);
}

BotViews BotCrew::views() const {
    constexpr std::size_t most_moves_shown = 64;
    constexpr std::array pool_names = {"punch", "gun", "thrown"};
    BotViews message;
    for (const auto& [id, bot] : squad_.bots()) {
        if (debugged_ != "all" && ascii_lower(debugged_) != ascii_lower(seats_[id].entry.name)) continue;
        BotView& view = message.views.emplace_back(
            BotView{.bot = id,
                    .target = bot.target().value_or(most_players),
                    .token = bot.has_token ? pool_names[static_cast<std::size_t>(bot.pool())] : ""});
        for (const Move& move :
             bot.walker().ahead().first(std::min(bot.walker().ahead().size(), most_moves_shown)))
            view.path.push_back(move.cell);
        for (const glm::dvec3 spot : bot.footwork().candidates()) view.candidates_mm.push_back(to_mm(spot));
    }
    return message;
}

}  // namespace cinder
