#include "game/menu/menu.hpp"

#include "engine/core/text.hpp"
#include "game/menu/transport.hpp"
#include "game/ui/panels.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

std::string as_sentence(std::string text) {
    if (!text.empty()) text.front() = std::toupper(text.front(), std::locale::classic());
    return text + ".";
}

std::optional<Statement> draw_match_actions(Widgets& widgets, const Replica& replica,
                                            const std::vector<std::string>& levels) {
    std::optional<Statement> action;
    if (std::size_t chosen = 0; widgets.drop_down("Level", chosen, levels))
        action = {"level.load", {levels[chosen]}};
    if (widgets.button("Start now")) action = {"match.start"};
    if (widgets.button("Restart")) action = {"match.restart"};
    if (widgets.button(replica.match.is_paused ? "Go on" : "Pause")) action = {"match.pause"};
    if (replica.rules.has_teams() && widgets.button("Shuffle teams")) action = {"match.shuffle"};
    return action;
}

}  // namespace

bool Menu::is_open() const {
    const Client* client = session_.client();
    const bool fetches = client && !client->is_playing() && !session_.has_own_server();
    return !client || fetches || session_.attempt() || !std::holds_alternative<Closed>(screen_);
}

bool Menu::shows_transport() const {
    return !is_open() && session_.key_context() == KeyContext::watch && session_.preferences().hud_visible;
}

void Menu::handle(const SDL_Event& event) {
    const bool is_pointing = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    if (gui_ && (is_open() || (shows_transport() && is_pointing))) gui_->handle(event);
}

void Menu::back() {
    if (session_.attempt()) return session_.cancel_attempt();
    if (std::exchange(setback_, std::nullopt)) return;
    if (session_.director() && session_.director()->is_acting()) return run_({"director.record"});
    if (session_.client() && std::holds_alternative<Closed>(screen_)) return pause();
    if (auto* panel = std::get_if<BuildPanel>(&screen_)) panel->close();
    const bool edits_setting = std::holds_alternative<SettingsScreen>(screen_) && wants_text();
    if (edits_setting || (gui_ && Gui::has_popup())) return gui_->close_popup();
    std::holds_alternative<Pause>(screen_) || shows_build_panel() ? void(screen_ = Closed())
                                                                  : leave_subscreen();
}

void Menu::leave_subscreen() {
    const bool is_question =
        std::holds_alternative<BuildQuestion>(screen_) || std::holds_alternative<EndQuestion>(screen_);
    screen_ = Closed();
    if (!is_question) pause();
}

KeysPage* Menu::key_taker() {
    auto* settings = std::get_if<SettingsScreen>(&screen_);
    return settings && settings->keys().wants_key() ? &settings->keys() : nullptr;
}

void Menu::toggle_build_panel() {
    shows_build_panel() ? back() : void(screen_.emplace<BuildPanel>(session_, builder_, run_));
}

void Menu::pause() {
    if (session_.client() && std::holds_alternative<Closed>(screen_)) screen_ = Pause();
}

void Menu::switch_mode() {
    const Client* client = session_.online();
    if (!client) return;
    const bool is_creating = client->replica().rules.mode == Mode::create;
    const bool was_asked = std::holds_alternative<BuildQuestion>(screen_);
    if (client->is_admin() && !is_creating && client->replica().has_other_people() && !was_asked)
        return void(screen_ = BuildQuestion());
    run_(client->is_admin() ? Statement{"global.mode", {is_creating ? "play" : "create"}}
                            : Statement{"vote", {"mode"}});
    if (was_asked || is_paused()) screen_ = Closed();
}

void Menu::draw(Canvas& canvas) {
    const bool needs_game =
        !std::holds_alternative<HostScreen>(screen_) && !std::holds_alternative<JoinScreen>(screen_) &&
        !std::holds_alternative<LevelBrowser>(screen_) && !std::holds_alternative<SettingsScreen>(screen_) &&
        !std::holds_alternative<ReplayBrowser>(screen_) && !std::holds_alternative<Credits>(screen_);
    if (shows_build_panel() && session_.client() && !session_.client()->is_building()) back();
    if (std::exchange(games_seen_, session_.games_joined()) != session_.games_joined() ||
        (needs_game && !session_.client()))
        screen_ = Closed();
    if (auto setback = session_.take_setback()) {
        setback_ = std::move(setback);
        is_new_setback_ = true;
    }
    if (session_.client() || session_.attempt()) setback_.reset();
    if (session_.client()) std::tie(can_recover_, started_at_) = std::pair(std::nullopt, std::nullopt);
    // Our own game starts too soon for a card to be worth its flash.
    const bool starts_own_game = session_.attempt() && session_.attempt()->address().empty();
    if ((!is_open() && !shows_transport()) || starts_own_game) return gui_ ? gui_->rest() : void();

    if (!gui_) gui_.emplace(window_, fonts_);
    gui_->begin(Widgets::style(), session_.preferences().interface_scale);
    Widgets widgets(*gui_);
    if (!session_.client() && !started_at_) started_at_ = Clock::now();
    if (is_open()) {
        draw_screen(widgets);
    } else if (const auto action = draw_transport(widgets, *session_.viewer(), session_.director())) {
        run_(*action);
    }
    was_pressed_ |= !std::exchange(has_active_control_, ImGui::IsAnyItemActive()) && has_active_control_;
    Gui::finish();
    for (const auto& [centre, block] : widgets.icons) canvas.block(centre, 19, block);
}

std::optional<bool> Menu::draw_free_screen(Widgets& widgets) {
    if (auto* host = std::get_if<HostScreen>(&screen_)) return host->draw(widgets, session_);
    if (auto* join = std::get_if<JoinScreen>(&screen_)) return join->draw(widgets, session_);
    if (auto* settings = std::get_if<SettingsScreen>(&screen_)) return settings->draw(widgets);
    if (std::holds_alternative<Credits>(screen_)) return draw_credits(widgets);
    if (auto* levels = std::get_if<LevelBrowser>(&screen_)) {
        const auto [stays, opening] = levels->draw(widgets);
        if (opening) open_level(*opening);
        return stays;
    }
    auto* replays = std::get_if<ReplayBrowser>(&screen_);
    if (!replays) return std::nullopt;
    const ReplayBrowser::Verdict verdict = replays->draw(widgets);
    if (verdict.opening) after_saving([this, opening = *verdict.opening] { run_(opening); });
    return verdict.stays;
}

void Menu::draw_screen(Widgets& widgets) {
    Client* client = session_.client();
    if (session_.attempt() || (client && !client->is_playing())) {
        draw_waiting(widgets);
    } else if (setback_) {
        draw_setback(widgets);
    } else if (const std::optional<bool> stays = draw_free_screen(widgets)) {
        if (!*stays) leave_subscreen();
    } else if (!client) {
        draw_start(widgets);
    } else if (auto* panel = std::get_if<BuildPanel>(&screen_)) {
        if (!panel->draw(widgets, *client)) back();
    } else if (std::holds_alternative<SaveQuestion>(screen_)) {
        draw_save_question(widgets);
    } else if (std::holds_alternative<DropQuestion>(screen_)) {
        draw_drop_question(widgets);
    } else if (std::holds_alternative<Pause>(screen_)) {
        draw_pause(widgets, *client);
    } else if (std::holds_alternative<Players>(screen_)) {
        draw_players(widgets, *client);
    } else if (std::holds_alternative<Match>(screen_)) {
        draw_match(widgets, *client);
    } else {
        draw_question(widgets);
    }
}

void Menu::draw_question(Widgets& widgets) {
    const bool ends = std::holds_alternative<EndQuestion>(screen_);
    widgets.card(ends ? "End the game?" : "Stop the match?", 580, [&] {
        widgets.text(
            ends ? "Your guests will be disconnected." : "Everybody goes to creation mode. Scores are kept.",
            theme::text);
        const auto pressed = widgets.buttons({"Play on (Esc)", ends ? "End it" : "Build (F2)"});
        if (pressed) screen_ = Closed();
        if (pressed == 1)
            ends ? after_saving([this] { run_({"global.disconnect"}); }) : run_({"global.mode", {"create"}});
    });
}

void Menu::draw_match(Widgets& widgets, const Client& client) {
    MatchOptions options = usual_match_options();
    std::vector<std::string> presets;
    for (const Listing& listing : client.replica().listings) {
        if (listing.name == "match.preset") presets = listing.domain.choices;
        if (options.contains(listing.name)) options[listing.name] = listing.value;
    }
    std::vector<std::string> levels = std::get<Match>(screen_).levels;
    levels.insert(levels.begin(), client.replica().roster.level_name);
    std::optional<Statement> action;
    bool goes_back = false;
    bool wants_rules = false;
    widgets.card("Match", 860, [&] {
        const auto draw_actions = [&] {
            action = draw_match_actions(widgets, client.replica(), levels);
            wants_rules = widgets.button("All rules");
        };
        Widgets::columns(draw_actions, [&] {
            if (const auto change = draw_match_options(widgets, options, presets)) run_(*change);
        });
        goes_back = widgets.button("Back");
    });
    if (action) screen_ = Closed();
    if (action)
        action->name == "level.load" ? after_saving([this, action] { run_(*action); }) : run_(*action);
    if (goes_back) screen_ = Pause();
    if (wants_rules) screen_.emplace<SettingsScreen>(session_, run_, "Rules");
}

void Menu::draw_pause_choices(Widgets& widgets, const Client& client) {
    const bool is_creating = client.replica().rules.mode == Mode::create;
    const Replica& replica = client.replica();
    const auto run_and_close = [&](const Statement& statement) {
        run_(statement);
        screen_ = Closed();
    };
    const std::string& other_side = team_names[static_cast<std::size_t>(other_team(client.self().team))];
    // Two to a line.
    auto offers = [&, count = 0](bool applies, const std::string& label) mutable {
        if (applies && count++ % 2 == 1) ImGui::SameLine();
        return applies && widgets.button(label.c_str(), Widgets::Weight::plain, 191);
    };
    if (offers(true, is_creating ? "Play" : "Build")) switch_mode();
    if (offers(is_creating, "Save")) run_and_close({"level.save"});
    if (offers(session_.has_own_server(), "Levels")) screen_.emplace<LevelBrowser>(session_);
    if (offers(client.is_admin(), "Match"))
        screen_ = Match{session_.has_own_server() ? session_.store().names() : std::vector<std::string>()};
    if (offers(!is_creating && replica.match.phase == Phase::warmup, "Ready")) run_and_close({"ready"});
    if (offers(replica.rules.has_teams(), "Join " + other_side)) run_and_close({"team", {other_side}});
    if (offers(true, client.self().spectating ? "Join in" : "Spectate")) run_and_close({"spectate"});
    if (offers(client.is_admin() && replica.has_other_people(), "Players")) screen_ = Players();
    if (offers(!replica.has_other_people(), "Replays")) screen_.emplace<ReplayBrowser>(session_);
    if (offers(true, "Settings")) screen_.emplace<SettingsScreen>(session_, run_);
}

void Menu::draw_viewer_choices(Widgets& widgets) {
    if (widgets.button("Export frames from here")) {
        run_({"replay.frames"});
        screen_ = Closed();
    }
    if (widgets.button("Replays", Widgets::Weight::plain, 191)) screen_.emplace<ReplayBrowser>(session_);
    ImGui::SameLine();
    if (widgets.button("Settings")) screen_.emplace<SettingsScreen>(session_, run_);
}

void Menu::draw_pause(Widgets& widgets, Client& client) {
    bool leaves = false;
    widgets.card(session_.is_solo() && client.self().frozen ? "Paused" : "Menu", 440,
                 [&] {
                     if (widgets.button("Resume", Widgets::Weight::main)) screen_ = Closed();
                     if (const auto addresses = session_.shared_addresses(); !addresses.empty()) {
                         widgets.note("Open to your network at");
                         widgets.text(list_of(addresses), theme::success);
                     } else if (session_.has_own_server() && widgets.button("Open to LAN")) {
                         run_({"global.host"});
                     }
                     client.is_replay() ? draw_viewer_choices(widgets) : draw_pause_choices(widgets, client);
                     ImGui::Separator();
                     leaves = widgets.button("Leave", Widgets::Weight::plain, 191);
                     ImGui::SameLine();
                     if (widgets.button("Quit")) quit();
                 },
                 {0.5 - (ImGui::GetIO().DisplaySize.x < widgets.scaled(width_for_key_card)
                             ? 0
                             : widgets.scaled(210) / ImGui::GetIO().DisplaySize.x),
                  0.5});
    if (leaves)
        session_.has_own_server() && client.replica().has_other_people()
            ? void(screen_ = EndQuestion())
            : after_saving([this] { run_({"global.disconnect"}); });
}

void Menu::draw_players(Widgets& widgets, const Client& client) {
    widgets.card("Players", 720, [&] {
        for (const RosterEntry& entry : client.replica().roster.players) {
            if (entry.player == client.id() || entry.is_bot) continue;
            ImGui::PushID(entry.player);
            ImGui::AlignTextToFramePadding();
            widgets.text(entry.name, theme::text);
            ImGui::SameLine(widgets.scaled(360));
            using Remedy = std::pair<const char*, const char*>;
            for (const auto& [label, command] :
                 {entry.is_muted ? Remedy("Unmute", "player.unmute") : Remedy("Mute", "player.mute"),
                  Remedy("Kick", "player.kick"), Remedy("Ban", "player.ban")}) {
                if (widgets.button(label, Widgets::Weight::plain, 104)) run_({command, {entry.name}});
                ImGui::SameLine();
            }
            ImGui::NewLine();
            ImGui::PopID();
        }
        if (widgets.button("Back")) screen_ = Pause();
    });
}

void Menu::draw_waiting(Widgets& widgets) {
    const std::optional<Attempt>& attempt = session_.attempt();
    const std::optional<double> progress =
        attempt ? attempt->progress() : session_.client()->level_progress();
    bool cancels = false;
    widgets.card(attempt ? "Joining" : "Next level", 520, [&] {
        widgets.text(
            progress || !attempt ? "Fetching the level" : fmt::format("Calling {}", attempt->address()),
            theme::text);
        widgets.progress(progress);
        cancels = widgets.button(attempt ? "Cancel" : "Leave");
    });
    if (cancels) attempt ? session_.cancel_attempt() : run_({"global.disconnect"});
}

void Menu::offer_copy(Widgets& widgets, const Path& journal) {
    widgets.text("You have a copy of the level as it was. It stays under Levels.", theme::text);
    const auto choice = widgets.buttons({"Later", "Save it", "Host it"});
    if (choice > 0)
        session_.play(Statement{"level.recover", {journal.filename().string()}}, Mode::create, choice == 2,
                      "", choice == 1 ? std::vector<Statement>{{"level.save"}} : std::vector<Statement>());
    if (choice) setback_.reset();
}

void Menu::draw_setback(Widgets& widgets) {
    const Session::Setback setback = setback_.value();
    const bool asks = !setback.wants_password.empty();
    widgets.card(asks                   ? "Password"
                 : setback.ended_a_game ? "The game is over"
                                        : "That did not work",
                 560, [&] {
                     widgets.text(as_sentence(setback.reason), asks ? theme::text : theme::failure);
                     if (setback.copy_of_level) return offer_copy(widgets, *setback.copy_of_level);
                     if (asks && std::exchange(is_new_setback_, false)) ImGui::SetKeyboardFocusHere();
                     const bool entered = asks ? widgets.field("Password", password_, "", true)
                                               : ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
                     const auto pressed = asks ? widgets.buttons({"Back", "Join"}) : widgets.buttons({"OK"});
                     if (asks && (entered || pressed == 1)) session_.join(setback.wants_password, password_);
                     if (!entered && !pressed) return;
                     setback_.reset();
                     password_.clear();
                 });
}

}  // namespace cinder
