#include "game/window/game_window.hpp"

#include <list>

#include "engine/core/system.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/render_target.hpp"
#include "game/ui/build_hud.hpp"
#include "game/ui/graphs.hpp"
#include "game/ui/hud.hpp"
#include "game/ui/panels.hpp"
#include "game/ui/scoreboard.hpp"
#include "game/view/game_view.hpp"
#include "game/window/frame_pacer.hpp"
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
          builder_(kinds, [this](const Statement& statement) { run_for_key(statement); }),
          screenshots_(session.console(), options.data_folder / "screenshots"),
          menu_(session, builder_, window, shipped_folder() / "fonts",
                [this](const Statement& statement) { run_for_key(statement); }),
          input_(session, console_, chat_, menu_, builder_,
                 [this](const Statement& statement) { run_for_key(statement); }) {
        session.console().add_command("render.fullscreen", "",
                                      "Switches between a window and the full screen.", [this]() -> Reply {
                                          window_.toggle_full_screen();
                                          return "";
                                      });
    }

    Result<> run_frame() {
        const Duration last_length = pacer_.begin_frame();
        session_.count_frame(last_length);
        frame_graph_.count_frame(last_length);
        const double seconds = std::min(to_seconds(last_length), longest_animation_step);
        read_input();
        console_.update(seconds);
        CINDER_TRY(session_.update(Clock::now()));
        const Time updated = Clock::now();
        while (session_.is_busy() && !session_.is_over() &&
               Clock::now() < pacer_.frame_start() + longest_busy_spell) {
            session_.wait(1ms);
            CINDER_TRY(session_.update(Clock::now()));
        }
        pacer_.excuse(updated);
        pass_on_news();
        follow_builder();
        draw(seconds);

        window_.set_vsync(session_.preferences().vsync);
        window_.present();
        // A menu over nothing has no need of more.
        pacer_.sleep_to_cap(session_.client() ? 0 : 60);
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
        Window::accept_text(input_.wants_text());
        Window::capture_mouse(input_.wants_mouse());
    }

    void run_for_key(const Statement& statement) {
        // Those whose effect cannot be seen at once.
        constexpr std::array<std::string_view, 13> announced = {
            "screenshot",   "level.save", "level.load", "level.recover", "level.restore",
            "level.rename", "edit.copy",  "edit.cut",   "edit.undo",     "edit.redo",
            "edit.mirror",  "edit.walk",  "prefab.save"};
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
        builder_.update(*client, Clock::now());
        if (!menu_.is_open() &&
            std::exchange(hotbar_text_, builder_.hotbar().text(kinds)) != builder_.hotbar().text(kinds))
            run_for_key({"build.hotbar", {hotbar_text_}});
    }

    void report(const Reply& reply) {
        console_.print(reply);
        hud_.announce(reply_text(reply), reply ? theme::success : theme::failure);
    }

    void pass_on_news() {
        Client* client = session_.client();
        if (std::exchange(games_seen_, session_.games_joined()) != session_.games_joined())
            view_.forget_level();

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
            const auto* notice = std::get_if<Notice>(&event);
            if (notice) console_.print(notice->line(), notice->is_warning ? theme::failure : theme::quiet);
            if (notice && !notice->speaker.empty()) chat_.add(*notice);
        }
    }

    void draw(double seconds) {
        const glm::ivec2 pixels = window_.pixel_size();
        const Client* client = session_.client();
        canvas_.begin(pixels);
        // ImGui takes a frame to measure a new menu.
        frames_in_menu_ = menu_.is_open() ? frames_in_menu_ + 1 : 0;
        bool complete = !client && frames_in_menu_ > 2;
        if (client && client->is_playing()) {
            complete = draw_game(*client, pixels, seconds);
        } else {
            target_.begin(pixels, pixels);
            draw_backdrop(canvas_, client || session_.attempt() ? "Loading" : "");
            if (menu_.is_at_start()) draw_title(canvas_, Hotbar(*session_.store().kinds()));
        }
        canvas_.finish();
        menu_.draw(canvas_);
        console_.draw(canvas_);
        canvas_.finish();
        if (!complete) return;
        if (screenshots_.wants_frame()) {
            screenshots_.take(read_frame(pixels));
        } else if (session_.client()) {
            pacer_.measure_load();
        }
    }

    void draw_frame_graph(PictureChoice picture) {
        const std::vector details = {
            fmt::format("{} quads in {} calls", view_.counts().quads, view_.counts().calls),
            fmt::format("{} at {:.0f}%, cap {}", quality_names[static_cast<std::size_t>(picture.quality)],
                        picture.scale * 100, pacer_.frame_cap()),
        };
        frame_graph_.draw(canvas_, details);
    }

    // True if nothing is missing from the picture.
    bool draw_game(const Client& client, glm::ivec2 pixels, double seconds) {
        const Preferences& preferences = session_.preferences();
        const PictureChoice picture = pacer_.picture(screenshots_.wants_frame());
        const glm::ivec2 scene_pixels = glm::max(glm::round(glm::dvec2(pixels) * picture.scale), 1.0);
        const Camera camera = camera_of(client, preferences, scene_pixels);
        view_.update(client, camera, seconds, builder_.has_work_light && client.is_building());
        // Some drivers wait for the display here, at the first use of the next frame.
        const Time before_clearing = Clock::now();
        target_.begin(pixels, view_.is_presentable() ? scene_pixels : pixels);
        pacer_.excuse(before_clearing);
        if (!view_.is_presentable()) {
            draw_backdrop(canvas_, "Loading");
            return false;
        }

        const Mode mode = client.replica().rules.mode;
        const bool hud_visible = preferences.hud_visible;
        const bool building = hud_visible && client.is_building();
        view_.draw(client, camera, preferences, picture.quality, building ? &builder_ : nullptr);
        target_.finish();

        hud_.update(client, seconds);
        if (hud_visible) hud_.draw(canvas_, client, camera, view_.revealed());
        if (building) draw_build_hud(canvas_, builder_, client, menu_.is_open());
        if (preferences.instruments.frame_graph) draw_frame_graph(picture);
        if (preferences.instruments.net_graph) draw_net_graph(canvas_, client);
        if (hud_visible || chat_.is_open()) chat_.draw(canvas_, seconds);
        if (menu_.is_paused()) {
            draw_key_card(canvas_, mode);
        } else if (input_.shows_scores() ||
                   (hud_visible && mode == Mode::play && client.replica().match.phase == Phase::results)) {
            draw_scores(canvas_, client);
        }
        return view_.is_settled(camera) && (!building || builder_.is_settled());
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
    ChatBox chat_;
    Menu menu_;
    PlayerInput input_;
    std::list<KeyAction> key_actions_;
    FramePacer pacer_{session_.preferences()};
    FrameGraph frame_graph_;
    std::string hotbar_setting_;
    std::string hotbar_text_;
    int games_seen_ = 0;
    int frames_in_menu_ = 0;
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
