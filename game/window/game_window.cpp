#include "game/window/game_window.hpp"

#include <list>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/render_target.hpp"
#include "game/apps/session_commands.hpp"
#include "game/menu/transport.hpp"
#include "game/ui/build_hud.hpp"
#include "game/ui/coach.hpp"
#include "game/ui/graphs.hpp"
#include "game/ui/hud.hpp"
#include "game/ui/panels.hpp"
#include "game/ui/scoreboard.hpp"
#include "game/view/game_view.hpp"
#include "game/view/material_tuner.hpp"
#include "game/window/frame_pacer.hpp"
#include "game/window/graphics.hpp"
#include "game/window/hearing.hpp"
#include "game/window/menu_scene.hpp"
#include "game/window/player_input.hpp"
#include "game/window/screenshots.hpp"

namespace cinder {
namespace {

// How long a frame may be put off while a script, an edit or a level waits on the network.
constexpr Duration longest_busy_spell = 8ms;
constexpr double longest_animation_step = 0.1;
constexpr std::uint64_t frames_before_gamepads = 30;

class GameWindow {
public:
    GameWindow(Session& session, Window& window, Graphics graphics, const Path& data_folder)
        : session_(session),
          window_(window),
          graphics_(std::move(graphics)),
          console_(session.console(), completer_for(session), window, data_folder / "history.txt"),
          screenshots_(session.console(), data_folder / "screenshots") {
        add_interface_commands(interface_);
        session.console().add_command(
            "render.counts", "", "Prints what the last frame drew.", [this]() -> Reply {
                return fmt::format(R"({{"quads":{},"calls":{},"particles":{},"figures":{}}})",
                                   view().counts().quads, view().counts().calls, view().particles(),
                                   view().figures());
            });
    }

    Result<> run_frame() {
        const Duration last_length = pacer_.begin_frame();
        session_.count_frame(last_length);
        frame_graph_.count_frame(last_length);
        const double seconds = std::min(to_seconds(last_length), longest_animation_step);
        read_input(seconds);
        follow_files();
        hold_solo_game();
        hold_replay();
        console_.update(seconds);
        CINDER_TRY(session_.update(Clock::now()));
        const Time updated = Clock::now();
        while (session_.is_busy() && !session_.is_over() &&
               Clock::now() < pacer_.frame_start() + longest_busy_spell) {
            session_.wait(1ms);
            CINDER_TRY(session_.update(Clock::now()));
        }
        pacer_.excuse(updated);
        const double shown_seconds = frames_.is_running() ? frames_.begin_frame() : seconds;
        pass_on_news();
        follow_builder();
        listen(seconds);
        draw(shown_seconds);

        window_.set_vsync(session_.preferences().vsync);
        window_.present();
        window_.set_full_screen(session_.preferences().full_screen);
        if (++frames_shown_ == frames_before_gamepads) Gamepads::start_looking();
        // The main menu has no need of more.
        pacer_.sleep_to_cap(session_.client() ? 0 : 60);
        return {};
    }

private:
    struct KeyAction {
        Pending reply;
        bool announces_success = false;
    };

    GameView& view() { return graphics_.view(); }
    Canvas& canvas() { return graphics_.canvas(); }

    void read_input(double seconds) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            hearing_.handle(event);
            input_.handle(event);
        }
        input_.update(seconds);
        style_.context = input_.context();
        style_.is_directing = session_.director() != nullptr;
        style_.prefers_gamepad = input_.last_used_gamepad();
    }

    // Before drawing, which may take many milliseconds.
    void listen(double seconds) {
        const Client* client = session_.client();
        const bool shows_level = client && client->is_playing() && view().is_presentable();
        hearing_.update(
            shows_level ? std::optional(view().camera_for(*client, window_.pixel_size())) : std::nullopt,
            seconds);
        for (const Reply& news : hearing_.take_news()) {
            log_line("{}", reply_text(news));
            console_.print(reply_text(news), news ? theme::quiet : theme::failure);
        }
    }

    void follow_files() {
        const std::optional<Reply> reloaded = graphics_.follow_files(session_, Clock::now());
        if (!reloaded) return;
        log_line("{}", reply_text(*reloaded));
        report(*reloaded);
    }

    void hold_solo_game() {
        const bool holds = session_.is_solo() && session_.preferences().pauses_solo_game &&
                           (console_.is_open() || menu_.is_open());

        if (std::exchange(holds_game_, holds) != holds && session_.has_own_server())
            run_quietly({"match.hold", {fmt::to_string(holds)}});
    }

    void hold_replay() {
        Viewer* viewer = session_.viewer();
        const bool holds = viewer && menu_.is_open() && (holds_replay_ || !viewer->is_paused());
        if (std::exchange(holds_replay_, holds) != holds && viewer) viewer->set_paused(holds);
    }

    void run_quietly(const Statement& statement) {
        // Those whose effect cannot be seen at once.
        constexpr std::array<std::string_view, 18> announced = {
            "replay.frames", "director.export", "director.record",    "director.key", "director.unkey",
            "director.undo", "director.place",  "director.improvise", "level.save",   "level.load",
            "level.recover", "level.restore",   "level.rename",       "edit.copy",    "edit.cut",
            "edit.mirror",   "prefab.save",     "preset.save"};
        key_actions_.push_back({pending_of(session_.console().run(statement)),
                                std::ranges::count(announced, statement.name) > 0});
    }

    // The hotbar and its setting each follow the other.
    void follow_builder() {
        const Preferences& preferences = session_.preferences();
        const BlockKinds& kinds = *session_.store().kinds();
        if (std::exchange(hotbar_setting_, preferences.hotbar) != preferences.hotbar) {
            builder_.hotbar().read(preferences.hotbar, kinds);
            hotbar_text_ = builder_.hotbar().text(kinds);
        }
        Client* client = session_.client();
        if (!client) return;
        client->controls().flight_pace = static_cast<std::uint8_t>(preferences.flight_pace);
        if (!client->is_building()) return void(builder_.cancel());
        builder_.brush_radius = preferences.brush_radius;
        builder_.update(*client, Clock::now());
        if (!menu_.is_open() &&
            std::exchange(hotbar_text_, builder_.hotbar().text(kinds)) != builder_.hotbar().text(kinds))
            run_quietly({"build.hotbar", {hotbar_text_}});
    }

    void report(const Reply& reply) {
        console_.print(reply);
        if (!reply) hearing_.refuse();
        hud_.announce(printable(split_lines(reply_text(reply) + "\n").front(), 300),
                      reply ? theme::success : theme::failure);
    }

    void pass_on_news() {
        Client* client = session_.client();
        if (std::exchange(games_seen_, session_.games_joined()) != session_.games_joined()) {
            view().forget_level();
            hearing_.forget_game();
            holds_game_ = holds_replay_ = false;
        }

        for (const std::string& complaint : session_.take_complaints()) report(tl::unexpected(complaint));
        key_actions_.remove_if([&](const KeyAction& action) {
            const std::optional<Reply> reply = action.reply();
            if (reply && (!*reply || action.announces_success)) report(*reply);
            return reply.has_value();
        });
        if (!client) return;
        for (const ClientEvent& event : client->take_events()) {
            view().handle(event, *client);
            hud_.handle(event, *client);
            hearing_.handle(event, *client);
            const auto* notice = std::get_if<Notice>(&event);
            if (notice) console_.print(notice->line(), notice->is_warning ? theme::failure : theme::quiet);
            if (notice && !notice->speaker.empty()) chat_.add(*notice);
        }
    }

    void draw(double seconds) {
        const glm::ivec2 pixels = window_.pixel_size();
        const Client* client = session_.client();
        canvas().begin(pixels, session_.preferences().interface_scale);
        // ImGui takes a frame to measure a new menu.
        frames_in_menu_ = menu_.is_open() ? frames_in_menu_ + 1 : 0;
        bool complete = false;
        Viewer* scene = menu_scene_.update(!client && session_.preferences().shows_menu_scene,
                                           session_.store().kinds(), Clock::now());
        if (std::exchange(shows_menu_scene_, scene != nullptr) != shows_menu_scene_) view().forget_level();
        if (client && client->is_playing()) {
            complete = draw_game(*client, pixels, seconds);
        } else if (scene) {
            complete = draw_menu_scene(*scene, pixels, seconds);
        } else {
            graphics_.target().begin(pixels, pixels);
            draw_backdrop(canvas(), client || session_.attempt() ? "Loading" : "");
            complete = !client && !menu_scene_.is_coming();
        }
        if (menu_.is_at_start()) title_.draw(canvas(), menu_.seconds_at_start());
        complete =
            complete && (client || (frames_in_menu_ > 2 && unrolled_share(menu_.seconds_at_start()) == 1));
        canvas().finish();
        frames_.is_running() ? export_frame(pixels, complete) : menu_.draw(canvas());
        console_.draw(canvas());
        canvas().finish();
        if (!complete || frames_.is_running()) return;
        if (screenshots_.wants_frame()) {
            screenshots_.take(read_frame(pixels));
        } else if (client) {
            pacer_.measure_load();
        }
    }

    void export_frame(glm::ivec2 pixels, bool is_complete) {
        const std::string progress = frames_.progress();
        if (is_complete) frames_.take(read_frame(pixels));
        theme::draw_label(canvas(), canvas().size() - glm::vec2(canvas().size().x / 2, 30), progress, 15,
                          theme::accent);
    }

    bool draw_menu_scene(Viewer& scene, glm::ivec2 pixels, double seconds) {
        for (const ClientEvent& event : scene.take_events()) view().handle(event, scene);
        const std::optional<Camera> camera = draw_world(scene, pixels, seconds, "");
        // It waits at its start until there is something to see.
        scene.set_paused(!camera);
        if (camera && menu_scene_.brightness() < 1) draw_backdrop(canvas(), "", 1 - menu_scene_.brightness());
        return camera && view().is_settled(*camera) && menu_scene_.brightness() == 1;
    }

    // Empty while the level is being made ready.
    std::optional<Camera> draw_world(const Client& client, glm::ivec2 pixels, double seconds,
                                     std::string_view meanwhile) {
        picture_ = pacer_.picture(screenshots_.wants_frame() || frames_.is_running());
        const glm::ivec2 scene_pixels = glm::max(glm::round(glm::dvec2(pixels) * picture_.scale), 1.0);
        const Camera camera = view().camera_for(client, scene_pixels);
        view().update(client, camera, seconds);
        const Finish finish = view().is_presentable()
                                  ? view().prepare(client, camera, picture_.quality, materials_.materials())
                                  : Finish();
        // Some drivers wait for the display here, at the first use of the next frame.
        const Time before_clearing = Clock::now();
        graphics_.target().begin(pixels, view().is_presentable() ? scene_pixels : pixels, finish);
        pacer_.excuse(before_clearing);
        if (!view().is_presentable()) {
            draw_backdrop(canvas(), meanwhile);
            return std::nullopt;
        }
        if (!frames_.is_running()) graphics_.target().skip_top(console_.share_covered());
        view().draw(client, camera,
                    session_.preferences().hud_visible && client.is_building() ? &builder_ : nullptr);
        graphics_.target().finish();
        return camera;
    }

    void draw_frame_graph(PictureChoice picture) {
        const std::vector details = {
            fmt::format("{} quads in {} calls", view().counts().quads, view().counts().calls),
            fmt::format("{} at {:.0f}%, cap {}", quality_names[static_cast<std::size_t>(picture.quality)],
                        picture.scale * 100, pacer_.frame_cap()),
        };
        frame_graph_.draw(canvas(), details);
    }

    void draw_indicators() {
        const Instruments& instruments = session_.preferences().instruments;
        if (instruments.frame_graph) draw_frame_graph(picture_);
        if (instruments.net_graph && session_.online()) draw_net_graph(canvas(), *session_.online());
        if (session_.viewer() && session_.viewer()->is_acting())
            theme::draw_label(canvas(), {canvas().size().x / 2, 64},
                              style_.with_keys("Recording this part; {menu} ends it"), 15, theme::failure);
    }

    // True if nothing is missing from the picture.
    bool draw_game(const Client& client, glm::ivec2 pixels, double seconds) {
        const Preferences& preferences = session_.preferences();
        const std::optional<Camera> shown = draw_world(client, pixels, seconds, "Loading");
        if (!shown) return false;
        const Camera& camera = *shown;
        // A scene is filmed bare.
        if (frames_.is_running() && client.id() == onlooker) return view().is_settled(camera);
        const Mode mode = client.replica().rules.mode;
        const bool hud_visible = preferences.hud_visible;
        const bool building = hud_visible && client.is_building();
        const bool is_uncovered = !menu_.is_open() || menu_.shows_build_panel();

        const bool shows_scores = interface_.shows_scores || (hud_visible && mode == Mode::play &&
                                                              client.replica().match.phase == Phase::results);
        hud_.update(client, seconds);
        pins_.update(client, seconds);
        if (interface_.has_game_keys() && hud_visible && coach_.update(client, seconds))
            run_quietly({"hints.learned", {"+= 1"}});
        if (hud_visible && !menu_.is_open() && !shows_scores) {
            coach_.draw(canvas(), client);
            hearing_.draw_marks(canvas());
            pins_.draw(canvas(), style_, building ? 150 : 20);
        }
        if (hud_visible && is_uncovered)
            hud_.draw(canvas(), client, camera, view().revealed(),
                      menu_.shows_transport() && !frames_.is_running() ? transport_height : 0);
        if (hud_visible || menu_.is_open()) hud_.draw_feed(canvas());
        if (building && is_uncovered) draw_build_hud(canvas(), builder_, client, style_, menu_.is_open());
        draw_indicators();
        if (hud_visible || chat_.is_open()) chat_.draw(canvas(), seconds);
        if (menu_.is_paused()) {
            draw_key_card(canvas(), style_);
        } else if (shows_scores && !menu_.is_open()) {
            draw_scores(canvas(), client, style_);
        }
        return view().is_settled(camera) && (!building || builder_.is_settled());
    }

    Session& session_;
    Window& window_;
    Graphics graphics_;
    MaterialTuner materials_{session_.console(), session_.store()};
    std::function<void(const Statement&)> run_ = [this](const Statement& statement) {
        run_quietly(statement);
    };
    HudStyle style_{session_.preferences(), session_.bindings()};
    ConsolePanel console_;
    Builder builder_{*session_.store().kinds(), run_};
    Hud hud_{style_};
    Coach coach_{style_};
    Pins pins_{session_.console(), run_};
    Screenshots screenshots_;
    ChatBox chat_;
    Menu menu_{session_, builder_, window_, shipped_folder() / "fonts", run_};
    FrameExport frames_{session_};
    MenuScene menu_scene_;
    Title title_{shipped_folder()};
    Interface interface_{session_, console_, chat_, menu_, builder_, pins_, run_, frames_};
    PlayerInput input_{interface_, [this](const Reply& reply) { report(reply); }};
    Hearing hearing_{interface_};
    std::list<KeyAction> key_actions_;
    FramePacer pacer_{session_.preferences()};
    FrameGraph frame_graph_;
    std::string hotbar_setting_;
    std::string hotbar_text_;
    int games_seen_ = 0;
    int frames_in_menu_ = 0;
    std::uint64_t frames_shown_ = 0;
    PictureChoice picture_;
    bool holds_game_ = false;
    bool holds_replay_ = false;
    bool shows_menu_scene_ = false;
};

}  // namespace

Result<int> run_in_window(const Options& options, const SharedKinds& kinds) {
    quieten_sound_libraries();
    // The level loads while the window opens.
    Session session(options, kinds);
    CINDER_TRY(session.start());
    const auto window = Window::open("Cinderblock", options.window_size);
    CINDER_TRY(window);

    auto graphics = Graphics::load(session.preferences(), *kinds);
    CINDER_TRY(graphics);

    GameWindow game(session, **window, std::move(*graphics), options.data_folder);
    while (!session.is_over()) CINDER_TRY(game.run_frame());
    return session.finish();
}

}  // namespace cinder
