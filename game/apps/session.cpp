#include "game/apps/session.hpp"

#include <thread>

#include "engine/console/basic_commands.hpp"
#include "engine/console/settings_file.hpp"
#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "game/apps/program.hpp"
#include "game/apps/replay_commands.hpp"
#include "game/apps/session_commands.hpp"
#include "game/client/client_commands.hpp"
#include "game/level/shelf_commands.hpp"

namespace cinder {

Session::Session(Options options, SharedKinds kinds)
    : options_(std::move(options)), kinds_(std::move(kinds)), no_level_(level_store_of(options_, kinds_)) {
    add_shelf_commands(shelf_, no_level_, [] {});
    const auto keep = [this](const Statement& definition) {
        if (const auto saved =
                are_settings_loaded_ ? save_definition(settings_file(), definition) : Result<>();
            !saved)
            complain(saved.error());
    };
    console_.set_script_folder(options_.data_folder);
    add_basic_commands(console_, [this] { return now_; }, [this] { quit(); }, keep);
    add_bind_commands(console_, bindings_, keep);
    add_client_commands(console_, [this] { return client(); });
    add_session_commands(*this);
    add_replay_commands(*this);
    add_director_commands(*this);
    keep_settings();
}

void Session::keep_settings() {
    const Variables settings = preference_variables(preferences_);
    console_.add_variables(settings);
    const auto apply = [&](const Statement& statement) -> Result<> {
        constexpr std::array<std::string_view, 6> definitions = {"alias",      "bind",       "bind.play",
                                                                 "bind.build", "bind.watch", "unbind"};
        if (std::ranges::count(definitions, statement.name) == 0) return set_variable(statement, settings);
        return std::get<Reply>(console_.run(statement)).map([](const std::string&) {});
    };
    for (std::string& complaint : load_statements(settings_file(), apply)) complain(std::move(complaint));
    are_settings_loaded_ = true;
    console_.on_change([this](const Variable& variable) -> Pending {
        if (const auto saved =
                variable.scope == Scope::setting ? save_setting(settings_file(), variable) : Result<>();
            !saved)
            complain(saved.error());
        if (variable.name == "player.name") options_.name.clear();
        if (variable.name == "replay.recent") follow_replay_setting();
        if (!online() || !variable.name.starts_with("player.")) return nullptr;
        return client_->request(
            {variable.name == "player.name" ? "char.name" : "char.colour", {variable.get()}});
    });
}

Result<> Session::start() {
    CINDER_TRY(script_.load(options_.scripts));
    if (!options_.connect.empty()) {
        join(options_.connect, "");
    } else if (!options_.replay.empty()) {
        const Outcome playing = console_.run({"replay.play", {options_.replay}});
        if (const auto* refusal = std::get_if<Reply>(&playing)) CINDER_TRY(*refusal);
    } else if (options_.opening || options_.create || options_.host) {
        play(options_.opening, options_.create ? Mode::create : Mode::play, options_.host);
    }
    is_starting_ = attempt_.has_value();
    return {};
}

Identity Session::identity(const std::string& password) const {
    return {.name = player_name(),
            .colour = preferences_.colour,
            .password = password.empty() ? standing_password_ : password};
}

Outcome Session::play(std::optional<Statement> opening, Mode mode, bool shared, const std::string& password,
                      std::vector<Statement> setup) {
    Options options = options_;
    options.setup.insert(options.setup.begin(), setup.begin(), setup.end());
    options.opening = std::move(opening);
    options.create = mode == Mode::create;
    options.host = shared;
    // With --host or --connect, these were not meant for a solo game.
    if (!shared && (options_.host || !options_.connect.empty()))
        std::tie(options.port, options.bind) = std::pair(std::nullopt, "");
    return begin([&] { return Attempt::own_game(options, kinds_, identity(password)); });
}

Outcome Session::join(const std::string& address, const std::string& password) {
    std::vector<Address> own = shared_addresses();
    if (server_) own.push_back(server_->own_address());
    if (server_ && server_->shared_address())
        own.push_back(loopback_address(server_->shared_address()->port));
    return begin([&] { return Attempt::visit(address, options_, kinds_, identity(password), own); });
}

Outcome Session::watch(const Attempt::MakeClient& make) {
    return begin([&] { return Attempt::offline(make); });
}

KeyContext Session::key_context() {
    if (viewer() && !viewer()->is_acting()) return KeyContext::watch;
    return client_ && client_->is_building() ? KeyContext::build : KeyContext::play;
}

Outcome Session::with_deck(const DeckWork& work) {
    if (server_) return server_->with_server([&](Server& own) { return work(own.deck()); });
    return online() ? work(online()->deck(replays())) : Reply(fail("you are not in a game"));
}

void Session::follow_replay_setting() {
    with_deck([this](ReplayDeck& deck) {
        deck.most_recent = preferences_.recent_replays;
        return Reply();
    });
}

Outcome Session::begin(const std::function<Attempt()>& make) {
    if (attempt_) return fail("another connection is still being made");
    attempt_.emplace(make());
    attempt_reply_ = std::make_shared<std::optional<Reply>>();
    return Pending([reply = attempt_reply_] { return *reply; });
}

void Session::cancel_attempt() {
    if (!attempt_) return;
    attempt_.reset();
    *attempt_reply_ = fail("it was cancelled");
    is_starting_ = false;
}

Result<> Session::share() {
    if (!server_) return fail("only a game of your own can be opened to the network");
    return server_->shared_address() ? Result<>() : share_game(*server_, options_, identity(""));
}

std::vector<Address> Session::shared_addresses() const {
    return server_ && server_->shared_address() ? reachable_addresses(*server_->shared_address())
                                                : std::vector<Address>();
}

Result<> Session::use_kinds(const SharedKinds& kinds) {
    if (attempt_ || (client_ && !is_solo()))
        return fail("blocks.toml is not read again during a replay or a game with others");
    if (server_) CINDER_TRY(server_->with_server([&](Server& own) { return own.use_kinds(kinds); }));
    if (online()) CINDER_TRY(online()->use_kinds(kinds));
    kinds_ = kinds;
    return no_level_.use_kinds(kinds);
}

bool Session::can_recover() const {
    return no_level_.can_recover();
}

Outcome Session::run_on_shelf(const Statement& statement) {
    return server_ && client_ ? client_->request(statement) : shelf_.run(statement);
}

Result<> Session::update(Time now) {
    now_ = now;
    if (const auto outcome = attempt_ ? attempt_->advance(now) : std::nullopt)
        CINDER_TRY(conclude_attempt(*outcome));
    if (client_) client_->update(now);
    if (const auto kept = online() && !server_ ? guest_copy_.follow(*online(), now) : Result<>(); !kept)
        complain(kept.error());
    if (client_ && client_->ending()) {
        setback_ = {.reason = client_->ending().value_or(""),
                    .ended_a_game = true,
                    .copy_of_level = guest_copy_.finish().value_or(std::nullopt)};
        complain(setback_->reason);
        if (setback_->copy_of_level) log_line("level.recover opens your own copy of the level");
        if (const auto left = leave_game(); !left) complain(left.error());
    }
    if (!is_starting_) script_.advance();
    return {};
}

Result<> Session::conclude_attempt(const Result<>& outcome) {
    Attempt attempt = std::exchange(attempt_, std::nullopt).value();
    const bool was_starting = std::exchange(is_starting_, false);
    if (!outcome) {
        const auto* guest = dynamic_cast<OnlineClient*>(attempt.client.get());
        const bool locked =
            guest && guest->was_asked_for_password() && outcome.error().find("password") != std::string::npos;
        setback_ = {outcome.error(), locked ? attempt.address() : ""};
        *attempt_reply_ = tl::unexpected(outcome.error());
        const bool can_be_asked = locked && !options_.headless && options_.scripts.empty();
        return was_starting && !can_be_asked ? outcome : Result<>();
    }
    if (const auto left = leave_game(); !left) complain(left.error());
    server_ = std::move(attempt.server);
    client_ = std::move(attempt.client);
    ++games_joined_;
    perf_.reset();
    follow_replay_setting();
    *attempt_reply_ = director() ? fmt::format("directing {}", director()->name())
                      : viewer() ? fmt::format("playing {}, {} long", viewer()->name(),
                                               clock_text(viewer()->length_ticks()))
                                 : fmt::format("joined {} as {}", client_->replica().roster.level_name,
                                               client_->replica().name_of(client_->id()));
    return {};
}

void Session::wait(Duration at_most) {
    if (quit_ || (!is_starting_ && script_.has_work())) return;
    if (attempt_) return attempt_->wait(at_most);
    client_ ? client_->wait(at_most) : std::this_thread::sleep_for(std::min<Duration>(at_most, 2ms));
}

Result<int> Session::finish() {
    cancel_attempt();
    CINDER_TRY(leave_game());
    return script_.exit_status();
}

bool Session::is_busy() const {
    if (attempt_) return true;
    return script_.has_work() || (client_ && (!client_->is_playing() || client_->awaits_answer()));
}

bool Session::is_over() const {
    return quit_ || stop_requested();
}

// The server goes first, so that guests hear that the host has left and not just that a player has.
Result<> Session::leave_game() {
    if (director()) director()->stop_take();
    Result<> stopped = server_ ? std::exchange(server_, nullptr)->stop() : guest_copy_.leave();
    client_.reset();
    perf_.reset();
    return stopped;
}

// A guest has no server, and gives the times of its own ticks.
PerfTotals Session::perf_totals() {
    if (!online()) return {.frames = frame_times_};
    PerfTotals totals = server_ ? server_->with_server([](const Server& own) { return own.perf_totals(); })
                                : PerfTotals{.ticks = online()->tick_times()};
    totals.frames = frame_times_;
    totals.traffic = online()->traffic();
    return totals;
}

void Session::complain(std::string text) {
    log_line("error: {}", text);
    complaints_.push_back(std::move(text));
}

Result<int> run_headless(const Options& options, const SharedKinds& kinds) {
    Session session(options, kinds);
    session.console().add_command("screenshot", "[FILE]", "Needs a window.",
                                  [](const std::optional<std::string>&) -> Reply {
                                      return fail("a headless client has no picture to save");
                                  });
    CINDER_TRY(session.start());
    while (!session.is_over()) {
        CINDER_TRY(session.update(Clock::now()));
        session.take_complaints();
        for (const ClientEvent& event :
             session.client() ? session.client()->take_events() : std::vector<ClientEvent>()) {
            // Our own server has logged it already.
            if (const auto* notice = std::get_if<Notice>(&event); notice && !session.has_own_server())
                log_line("{}", notice->line());
        }
        session.wait(tick_length);
    }
    return session.finish();
}

}  // namespace cinder
