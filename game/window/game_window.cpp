#include "game/window/game_window.hpp"

#include <list>

#include "engine/core/system.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/render_target.hpp"
#include "game/ui/hud.hpp"
#include "game/ui/panels.hpp"
#include "game/view/game_view.hpp"
#include "game/window/player_input.hpp"
#include "game/window/screenshots.hpp"

namespace cinder {
namespace {

// How long a frame may be put off while a script, an edit or a level waits on the network.
constexpr Duration longest_busy_spell = 8ms;
constexpr double longest_animation_step = 0.1;

class GameWindow {
public:
    GameWindow(Session& session, Window& window, GameView& view, Canvas& canvas, const Options& options,
               const BlockKinds& kinds)
        : session_(session),
          window_(window),
          view_(view),
          canvas_(canvas),
          console_(session.console()),
          builder_(kinds),
          screenshots_(session.console(), options.data_folder / "screenshots"),
          input_(session, console_, builder_,
                 [this](const Statement& statement) { run_for_key(statement); }) {
        session.console().add_command("render.fullscreen", "",
                                      "Switches between a window and the full screen.", [this]() -> Reply {
                                          window_.toggle_full_screen();
                                          return "";
                                      });
    }

    Result<> run_frame() {
        const Time start = Clock::now();
        const double seconds =
            std::min(to_seconds(start - std::exchange(last_frame_, start)), longest_animation_step);
        read_input();
        console_.update(seconds);
        CINDER_TRY(session_.update(Clock::now()));
        while (session_.is_busy() && !session_.is_over() && Clock::now() < start + longest_busy_spell) {
            session_.wait(1ms);
            CINDER_TRY(session_.update(Clock::now()));
        }
        pass_on_news();
        draw(seconds);

        const Preferences& preferences = session_.preferences();
        window_.set_vsync(preferences.vsync);
        window_.present();
        // Fewer frames than this would starve the connection.
        if (preferences.most_frames_per_second > 0)
            std::this_thread::sleep_until(start +
                                          Duration(1s) / std::max(preferences.most_frames_per_second, 5));
        return {};
    }

private:
    struct KeyAction {
        Pending reply;
        bool announces_success = false;
    };

    void read_input() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) input_.handle(event);
        // Only now, so that the key that opened the console types nothing into it.
        Window::accept_text(console_.is_open());
        Window::capture_mouse(input_.wants_mouse());
    }

    void run_for_key(const Statement& statement) {
        const Outcome outcome = session_.console().run(statement);
        const auto* at_once = std::get_if<Reply>(&outcome);
        key_actions_.push_back(
            {at_once ? Pending([reply = *at_once] { return reply; }) : std::get<Pending>(outcome),
             statement.name == "level.save" || statement.name == "screenshot"});
    }

    void report(const Reply& reply) {
        console_.print(reply);
        hud_.announce(reply_text(reply), reply ? theme::success : theme::failure);
    }

    void pass_on_news() {
        Client* client = session_.client();
        if (std::exchange(games_seen_, session_.games_joined()) != session_.games_joined())
            view_.forget_level();
        if (std::exchange(had_client_, client != nullptr) && !client) console_.set_open(true);
        for (const std::string& complaint : session_.take_complaints()) report(tl::unexpected(complaint));
        key_actions_.remove_if([&](const KeyAction& action) {
            const std::optional<Reply> reply = action.reply();
            if (reply && (!*reply || action.announces_success)) report(*reply);
            return reply.has_value();
        });
        if (!client) return;
        for (const ClientEvent& event : client->take_events()) {
            view_.handle(event, *client);
            hud_.handle(event, *client);
            if (const auto* notice = std::get_if<Notice>(&event))
                console_.print(notice->text, notice->is_warning ? theme::failure : theme::quiet);
        }
    }

    void draw(double seconds) {
        const glm::ivec2 pixels = window_.pixel_size();
        const Client* client = session_.client();
        canvas_.begin(pixels);
        bool complete = !client;
        if (client && client->is_playing()) {
            complete = draw_game(*client, pixels, seconds);
        } else {
            target_.begin(pixels, pixels);
            draw_title(canvas_, client ? "Loading" : session_.absence());
        }
        console_.draw(canvas_);
        canvas_.finish();
        if (complete && screenshots_.wants_frame()) screenshots_.take(read_frame(pixels));
    }

    // True if nothing is missing from the picture.
    bool draw_game(const Client& client, glm::ivec2 pixels, double seconds) {
        const Camera camera = camera_of(client, session_.preferences(), pixels);
        view_.update(client, camera, seconds);
        target_.begin(pixels, pixels);
        if (!view_.is_presentable()) {
            draw_title(canvas_, "Loading");
            return false;
        }
        const Mode mode = client.replica().rules.mode;
        const bool hud_visible = session_.preferences().hud_visible;
        const bool building = hud_visible && mode == Mode::create;
        view_.draw(client, camera, hud_visible, building ? Builder::aim(client) : std::nullopt);

        hud_.update(client, seconds);
        if (hud_visible) hud_.draw(canvas_, client, camera);
        if (building) draw_hotbar(canvas_, builder_.hotbar(), client.replica().world.kinds());
        if (input_.shows_keys()) {
            draw_key_card(canvas_, mode);
        } else if (input_.shows_scores() || (hud_visible && !client.self().is_alive())) {
            draw_scores(canvas_, client.status(), client.id());
        }
        return view_.is_settled(camera);
    }

    Session& session_;
    Window& window_;
    GameView& view_;
    Canvas& canvas_;
    RenderTarget target_;
    ConsolePanel console_;
    Builder builder_;
    Hud hud_;
    Screenshots screenshots_;
    PlayerInput input_;
    std::list<KeyAction> key_actions_;
    Time last_frame_ = Clock::now();
    int games_seen_ = 0;
    bool had_client_ = false;
};

}  // namespace

Result<int> run_in_window(const Options& options, const SharedKinds& kinds) {
    // The level loads while the window opens.
    Session session(options, kinds);
    CINDER_TRY(session.start());
    const auto window = Window::open("Cinderblock", options.window_size);
    CINDER_TRY(window);

    const Path assets = shipped_folder() / "assets";
    auto loaded_textures = BlockTextures::load(assets / "textures", *kinds);
    CINDER_TRY(loaded_textures);
    const auto textures = std::make_shared<const BlockTextures>(std::move(*loaded_textures));
    const auto view = GameView::load(assets, textures);
    CINDER_TRY(view);
    auto canvas = Canvas::load(assets, shipped_folder() / "fonts", textures);
    CINDER_TRY(canvas);

    GameWindow game(session, **window, **view, *canvas, options, *kinds);
    while (!session.is_over()) CINDER_TRY(game.run_frame());
    return session.finish();
}

}  // namespace cinder
