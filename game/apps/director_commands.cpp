// The commands of director mode. Moving through a scene is done as in a replay.
#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/apps/replay_commands.hpp"

namespace cinder {
namespace {

using Made = Result<std::unique_ptr<Client>>;

// On the named level with the rules that it brings, or else on the present one as it is being played.
Outcome new_scene(Session& session, const std::string& level_name) {
    const Path path = session.replays().unused_path(ReplayShelf::Kind::scene, "scene");
    const auto direct = [path](Result<Scene> scene) -> Made {
        return std::move(scene).map([&](Scene made) { return Director::open(std::move(made), path); });
    };
    if (const Client* client = session.client(); level_name.empty() && client && client->is_playing()) {
        const Replica& replica = client->replica();
        return session.watch([direct, level = replica.level(), name = replica.roster.level_name,
                              rules = replica.rules] { return direct(Scene::on(level, name, rules)); });
    }
    return session.watch(
        [direct, store = session.store(),
         name = level_name.empty() ? std::string(default_level_name) : level_name]() -> Made {
            auto opened = store.open(name);
            CINDER_TRY(opened);
            Rules rules;
            // A rule that this version does not know is passed over, as in a game.
            apply_level_rules(opened->level.settings.rules, rule_variables(rules));
            return direct(Scene::on(std::move(opened->level), opened->name, rules));
        });
}

Outcome open_scene(Session& session, const std::string& name) {
    const auto entry = session.replays().find(name, true);
    CINDER_TRY(entry);
    if (session.director()) session.director()->stop_take();
    return session.watch(
        [path = entry->path, shelf = session.replays(), kinds = session.store().kinds()]() -> Made {
            const auto file = read_file(path);
            CINDER_TRY(file);
            auto scene = Scene::decode_from(*file, kinds);
            if (!scene) return fail("cannot open {}: {}", printable(path.filename().string()), scene.error());
            // Every change is saved at once, so this is the way back to how it was.
            shelf.keep_as_opened(path, *file);
            return Director::open(std::move(*scene), path);
        });
}

Outcome export_as_replay(Director& director, const ReplayShelf& shelf, const std::string& name) {
    director.stop_take();
    if (director.scene().length() == 0) return fail("the scene has no parts and no camera move yet");
    const auto path = name.empty() ? shelf.unused_path(ReplayShelf::Kind::kept, director.name())
                                   : shelf.new_path(ReplayShelf::Kind::kept, name);
    CINDER_TRY(path);
    return Pending([done = std::async(std::launch::async, export_scene, director.scene(), *path).share(),
                    name = path->stem().string()]() -> std::optional<Reply> {
        if (!is_ready(done)) return std::nullopt;
        return done.get().map([&] { return "exported as the replay " + name; });
    });
}

}  // namespace

void add_director_commands(Session& session) {
    Console& console = session.console();
    console.add_command("director.new", "[LEVEL]",
                        "Starts a scene on a level, or on the present one with the present rules.",
                        [&session](const RestOfLine& level) { return new_scene(session, level.text); });
    console.add_command("director.open", "SCENE|FILE", "Goes on with a scene.",
                        [&session](const RestOfLine& name) { return open_scene(session, name.text); });

    const auto directing = [&session](const auto& act) -> Outcome {
        if (!session.director()) return fail("no scene is open; director.new starts one");
        return std::invoke(act, *session.director());
    };
    const auto add = [&](const char* name, const char* help, const std::function<Reply(Director&)>& act) {
        console.add_command(name, "", help, [directing, act] { return directing(act); });
    };
    add("director.remove", "Takes the followed character out of the scene.", &Director::remove_character);
    add("director.place", "Makes the followed character start where the camera is.",
        &Director::move_start_to_camera);
    add("director.record", "Records the followed character's part from this moment on, or ends that.",
        [](Director& director) {
            return director.is_acting() ? director.stop_take() : director.start_take();
        });
    add("director.key", "Sets a camera key at this moment, with the present view.", &Director::set_key);
    add("director.unkey", "Removes the camera key that is nearest in time.", &Director::remove_nearest_key);
    add("director.undo", "Takes back the last change to the scene.", &Director::undo);
    add("director.hash", "Prints a hash of the scene's state at this moment.",
        [](Director& director) { return fmt::format(R"({{"hash":"{}"}})", director.state_hash()); });
    console.add_command(
        "director.add", "[NAME]", "Adds a character where the camera is, and follows it.",
        [directing](const RestOfLine& name) {
            return directing([&](Director& director) { return director.add_character(name.text); });
        });
    console.add_command(
        "director.improvise", "SECONDS [all]",
        "Lets a bot play the followed character from this moment on, or everybody.",
        [directing](double seconds, const std::optional<std::string>& who) -> Outcome {
            if (seconds <= 0 || seconds * ticks_per_second > longest_scene)
                return fail("a scene lasts up to {} seconds", longest_scene / ticks_per_second);
            if (who && *who != "all") return fail("use: director.improvise SECONDS [all]");
            return directing(
                [&](Director& director) { return director.improvise(to_ticks(seconds), who.has_value()); });
        });
    console.add_command(
        "director.save", "[NAME]",
        "Saves the scene under another name, and goes on with that. Every change is saved anyway.",
        [directing, &session](const RestOfLine& name) {
            return directing([&](Director& director) {
                if (name.text.empty() || name.text == director.name())
                    return director.save_as(director.path());
                return session.replays()
                    .new_path(ReplayShelf::Kind::scene, name.text)
                    .and_then([&](const Path& path) { return director.save_as(path); });
            });
        });
    console.add_command("director.export", "[NAME]", "Writes the scene as a replay.",
                        [directing, &session](const RestOfLine& name) {
                            return directing([&](Director& director) {
                                return export_as_replay(director, session.replays(), name.text);
                            });
                        });
}

}  // namespace cinder
