// Presets and cheats.
#include <fmt/format.h>

#include "engine/console/basic_commands.hpp"
#include "engine/core/text.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

struct Gift {
    std::optional<EntityKind> kind;  // Or everything.

    void read_from(Arguments& arguments) {
        std::vector<std::string> names(entity_names.begin(),
                                       entity_names.begin() + static_cast<int>(EntityKind::red_flag));
        names.emplace_back("all");
        if (const std::size_t index = arguments.read_choice(names); index + 1 < names.size())
            kind = static_cast<EntityKind>(index);
    }
};

Result<PlayerId> cheater_of(Game& game, const Caller& caller) {
    if (!caller || !game.simulation().has_player(*caller)) return fail("only a player can do that");
    return *caller;
}

Reply give(Game& game, PlayerId player, const Gift& gift) {
    using enum EntityKind;
    for (const EntityKind kind : {health, armour, scatter, rail, rocket, ammo}) {
        if (gift.kind.value_or(kind) == kind) game.simulation().give(player, kind);
    }
    const std::string what = gift.kind ? Entity{*gift.kind}.name() : "everything";
    game.tell_others(fmt::format("{} used a cheat to get {}", game.seats()[player].entry.name, what));
    return "you got " + what;
}

Reply report_cheat(Game& game, PlayerId player, std::string_view cheat, bool is_on) {
    game.tell_others(
        fmt::format("{} switched {} {}", game.seats()[player].entry.name, cheat, is_on ? "on" : "off"));
    return fmt::format("{} is {}", cheat, is_on ? "on" : "off");
}

void add_cheats(Console& console, Game& game, const Caller& caller) {
    Simulation& simulation = game.simulation();
    console.add_command("cheat.give", "[all|health|armour|ammo|scatter|rail|rocket]",
                        "Gives you as much as you can carry.", [&](const std::optional<Gift>& gift) {
                            return cheater_of(game, caller).and_then([&](PlayerId player) {
                                return give(game, player, gift.value_or(Gift()));
                            });
                        });
    console.add_command(
        "cheat.god", "[on|off]", "Keeps shots from harming you.", [&](std::optional<bool> choice) {
            return cheater_of(game, caller).and_then([&](PlayerId player) {
                const bool is_on = choice.value_or(!simulation.fight().fighters.at(player).is_invulnerable);
                simulation.set_invulnerable(player, is_on);
                return report_cheat(game, player, "cheat.god", is_on);
            });
        });
    console.add_command("cheat.noclip", "[on|off]", "Lets you fly through blocks.",
                        [&](std::optional<bool> choice) {
                            return cheater_of(game, caller).and_then([&](PlayerId player) {
                                const bool is_on = choice.value_or(!simulation.player(player).noclip);
                                simulation.set_noclip(player, is_on);
                                return report_cheat(game, player, "cheat.noclip", is_on);
                            });
                        });
    console.add_command("bots.freeze", "[on|off]", "Makes the bots stand still.",
                        [&](std::optional<bool> choice) -> Reply {
                            bool& are_frozen = game.rulebook().bot_rules().are_frozen;
                            are_frozen = choice.value_or(!are_frozen);
                            const char* news = are_frozen ? "the bots are frozen" : "the bots move again";
                            game.tell_others(news);
                            return news;
                        });
}

}  // namespace

void add_tweak_commands(Console& console, Game& game, const Caller& caller) {
    Rulebook& rulebook = game.rulebook();
    console.add_variables(rulebook.variables());
    console.add_command("preset.list", "", "Lists the presets, for match.preset.", [&]() -> Reply {
        return fmt::to_string(fmt::join(rulebook.presets().names(), "\n"));
    });
    console.add_command("preset.save", "NAME", "Keeps the present preset and tweaks as a new preset.",
                        [&](const RestOfLine& name) -> Reply {
                            const RuleValues values = rulebook.chosen_values();
                            if (values.empty())
                                return fail("no rule has been tweaked, so there is nothing to save");
                            CINDER_TRY(rulebook.presets().save(name.text, values));
                            game.listings_changed();
                            return fmt::format("saved {} rule{} as {}", values.size(),
                                               values.size() == 1 ? "" : "s", name.text);
                        });
    console.add_command(
        "preset.delete", "PRESET", "Removes a preset of your own.", [&](const RestOfLine& name) {
            game.listings_changed();
            return rulebook.presets().remove(name.text).map([&] { return "deleted " + name.text; });
        });
    console.add_command(std::string(reset_rules_command), "",
                        "Drops all tweaks, as reset all does. The preset stays.", [&]() -> Reply {
                            const std::size_t count = rulebook.drop_tweaks();
                            game.rules_changed();
                            if (count > 0) game.tell_others("all tweaks were dropped");
                            return fmt::format("dropped {} tweak{}", count, count == 1 ? "" : "s");
                        });
    console.add_command("match.usual", "VARIABLE VALUE",
                        "Sets what a rule is when no level, preset or tweak says otherwise.",
                        [&](const std::string& name, const std::string& value) -> Reply {
                            CINDER_TRY(rulebook.set_usual(ascii_lower(name), value));
                            game.rules_changed();
                            return "";
                        });
    add_cheats(console, game, caller);
}

}  // namespace cinder
