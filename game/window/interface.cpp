#include "game/window/interface.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

struct Step {
    int by = 1;

    void read_from(Arguments& arguments) { by = arguments.read_choice({"next", "previous"}) == 0 ? 1 : -1; }
};

struct Way {
    std::size_t index = 0;

    void read_from(Arguments& arguments) {
        index = arguments.read_choice({"ahead", "right", "back", "left", "up", "down"});
    }
    [[nodiscard]] glm::ivec3 offset(const Builder& builder) const {
        return index < 4 ? builder.heading(static_cast<int>(index)) : along(1, index == 4 ? 1 : -1);
    }
};

std::optional<int> step_in(std::string_view word) {
    return word == "next" ? std::optional(1) : word == "previous" ? std::optional(-1) : std::nullopt;
}

Reply while_building(Interface& interface, const std::function<void(Client&)>& act) {
    Client* client = interface.session.client();
    if (!client || !client->is_building()) return fail("that is for creation mode");
    act(*client);
    return "";
}

Reply choose_slot(Interface& interface, const std::string& word) {
    Client* client = interface.session.client();
    if (!client || !client->is_playing()) return fail("you are not in a game");
    if (const auto step = step_in(word)) {
        if (!interface.pins.slide(-*step))
            client->is_building() ? interface.builder.scroll(*step) : client->cycle_weapon(*step);
        return "";
    }
    int slot = 0;
    CINDER_TRY(number_variable("a slot", slot, {1, Hotbar::slots_per_tab}, "").assign(word));
    if (client->is_building()) {
        interface.builder.hotbar().select_slot(slot - 1);
    } else if (client->replica().match.phase == Phase::results) {
        interface.run({"vote", {word}});
    } else if (slot <= std::ssize(weapon_types)) {
        client->controls().wanted_weapon = static_cast<Weapon>(slot - 1);
    }
    return "";
}

void add_building_commands(Interface& interface) {
    Console& console = interface.session.console();
    Builder& builder = interface.builder;
    const auto add = [&](const char* name, const char* help, const std::function<void(Client&)>& act) {
        console.add_command(name, "", help, [&interface, act] { return while_building(interface, act); });
    };
    add("+place", "Starts building with the tool.",
        [&](Client& client) { builder.press(client, false, Clock::now()); });
    add("+remove", "Starts removing with the tool.",
        [&](Client& client) { builder.press(client, true, Clock::now()); });
    for (const char* name : {"-place", "-remove"}) {
        console.add_command(name, "", "Lets go of the tool.", [&] {
            return while_building(interface, [&](Client& client) { builder.release(client, Clock::now()); })
                .or_else([](const std::string&) { return Reply(); });
        });
    }
    add("build.panel", "Opens the panel of blocks, tools, things and level settings.",
        [&](Client&) { interface.menu.toggle_build_panel(); });
    add("build.turn", "Turns the paste, the selection or the chosen thing.",
        [&](Client& client) { builder.turn(client); });
    add("build.flip", "Flips the paste or the selection from left to right.",
        [&](Client&) { builder.flip(); });
    add("build.delete", "Removes the chosen thing, or clears the selection.",
        [&](Client&) { builder.remove_chosen(); });
    add("build.mirror", "Goes on to the next kind of mirror, through the aimed point.",
        [&](Client& client) { builder.cycle_mirror(client); });
    console.add_command("build.pick", "[colour]", "Takes the aimed block, or just its colour.",
                        [&](const std::optional<std::string>& only_colour) {
                            return while_building(interface, [&](Client& client) {
                                builder.pick(client, only_colour.has_value());
                            });
                        });
    console.add_command("build.tab", "next|previous", "Changes the hotbar's tab.", [&](Step step) {
        return while_building(
            interface, [&](Client&) { builder.hotbar().select_tab(builder.hotbar().tab() + step.by); });
    });
    console.add_command("build.shift", "ahead|right|back|left|up|down",
                        "Shifts the paste, the selection or the chosen thing by a block.", [&](Way way) {
                            return while_building(interface, [&](Client& client) {
                                builder.shift(client, way.offset(builder));
                            });
                        });
    std::vector<std::string> tools;
    for (const HandTool& tool : hand_tools()) tools.push_back(ascii_lower(tool.name));
    console.add_command("build.tool", fmt::format("next|previous|{}", fmt::join(tools, "|")), "Takes a tool.",
                        [&, tools](const std::string& name) -> Reply {
                            const auto step = step_in(ascii_lower(name));
                            Tool tool{};
                            if (!step) CINDER_TRY(choice_variable("the tool", tool, tools, "").assign(name));
                            return while_building(interface, [&](Client&) {
                                step ? builder.cycle_tool(*step) : builder.choose_tool(tool);
                            });
                        });
    console.add_command("build.try", "", "In creation mode, tries the weapons or goes back to building.",
                        [&]() -> Reply {
                            const Client* client = interface.session.client();
                            if (client && client->replica().rules.mode == Mode::create)
                                interface.run({"edit.try"});
                            return "";
                        });
}

}  // namespace

void add_interface_commands(Interface& interface) {
    Console& console = interface.session.console();
    const auto add = [&](const char* name, const char* help, const std::function<void()>& act) {
        console.add_command(name, "", help, [act]() -> Reply {
            act();
            return "";
        });
    };
    add("console", "Opens or closes the console.",
        [&] { interface.console.set_open(!interface.console.is_open()); });
    add("+scores", "Starts showing the scores.", [&] { interface.shows_scores = true; });
    add("-scores", "Stops showing the scores.", [&] { interface.shows_scores = false; });
    add("+look", "In a replay, starts turning the camera with the mouse.",
        [&] { interface.looks_round = true; });
    add("-look", "Gives the mouse its pointer back.", [&] { interface.looks_round = false; });
    add("global.switch", "Takes everyone to play or to creation mode; a guest calls a vote on it.",
        [&] { interface.menu.switch_mode(); });
    console.add_command("chat", "[team]", "Opens the line for chat.",
                        [&](const std::optional<std::string>& to_team) -> Reply {
                            if (!interface.session.online()) return fail("you are not in a game");
                            interface.chat.set_open(true, to_team.has_value());
                            return "";
                        });
    console.add_command("answer", "yes|no", "Answers a vote. In a warm-up, yes says that you are ready.",
                        [&](bool is_yes) -> Reply {
                            const Client* client = interface.session.client();
                            if (!client) return "";
                            const bool warms_up = client->replica().rules.mode == Mode::play &&
                                                  client->replica().match.phase == Phase::warmup;
                            interface.run(is_yes && warms_up ? Statement{"ready"}
                                                             : Statement{"vote", {is_yes ? "yes" : "no"}});
                            return "";
                        });
    console.add_command(
        "slot", "NUMBER|next|previous",
        "Takes a weapon or a slot of the hotbar. With the results, a number votes for a level.",
        [&](const std::string& word) { return choose_slot(interface, ascii_lower(word)); });
    add_building_commands(interface);
}

}  // namespace cinder
