#include "game/client/client_commands.hpp"

#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

using CurrentClient = std::function<Client*()>;

struct ButtonCommand {
    Button button;
    const char* name;
    const char* action;
};

constexpr std::array<ButtonCommand, 16> button_commands = {{
    {Button::forward, "forward", "moving forward"},
    {Button::back, "back", "moving back"},
    {Button::left, "left", "moving left"},
    {Button::right, "right", "moving right"},
    {Button::jump, "jump", "jumping, or flying up"},
    {Button::descend, "descend", "flying down"},
    {Button::fire, "fire", "firing"},
    {Button::second_fire, "fire2", "the weapon's second fire"},
    {Button::sprint, "sprint", "sprinting"},
    {Button::crouch, "crouch", "crouching"},
    {Button::punch, "punch", "punching"},
    {Button::guard, "guard", "guarding"},
    {Button::flare, "flare", "throwing flares"},
    {Button::smoke, "smoke", "throwing smoke"},
    {Button::cover, "cover", "placing cover"},
    {Button::give_up, "giveup", "giving up this life"},
}};

auto not_in_a_game() {
    return fail("you are not in a game; global.connect joins one");
}

Outcome press(const CurrentClient& client, Button button, bool down) {
    if (!client()) return not_in_a_game();
    if (down && button == Button::fire && client()->is_playing() && client()->self().spectating)
        client()->watch_next();
    client()->controls().set(button, down);
    // A press is complete once a tick has used it; the next line might otherwise turn or teleport first.
    return Pending([client]() -> std::optional<Reply> {
        if (client() && client()->controls().has_unsent_press()) return std::nullopt;
        return "";
    });
}

}  // namespace

void add_client_commands(Console& console, const CurrentClient& client) {
    for (const ButtonCommand& command : button_commands) {
        for (const bool down : {true, false}) {
            console.add_command(
                fmt::format("{}{}", down ? '+' : '-', command.name), "",
                fmt::format("{} {}.", down ? "Starts" : "Stops", command.action),
                [client, button = command.button, down] { return press(client, button, down); });
        }
    }
    console.add_command("char.look", "YAW PITCH",
                        "Turns you. Yaw 0 faces -Z and 90 faces +X; pitch is positive upward.",
                        [client](glm::dvec2 yaw_pitch) -> Reply {
                            if (!client()) return not_in_a_game();
                            CINDER_TRY(check_pitch(yaw_pitch.y));
                            client()->controls().look(yaw_pitch);
                            return "";
                        });
    console.add_command("weapon", "blaster|scatter|rail|rocket", "Draws a weapon, as soon as it has rounds.",
                        [client](const std::string& name) -> Reply {
                            if (!client()) return not_in_a_game();
                            CINDER_TRY(choice_variable("the weapon", client()->controls().wanted_weapon,
                                                       {"blaster", "scatter", "rail", "rocket"}, "")
                                           .set(name));
                            return "";
                        });
    add_world_queries(console, [client] { return client() ? &client()->replica().world : nullptr; });
    add_entity_query(console, [client] { return client() ? &client()->replica().entities : nullptr; });
    add_status_query(console, [client] { return client() ? client()->status() : Status{}; });
}

}  // namespace cinder
