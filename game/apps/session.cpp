#include "game/apps/session.hpp"

#include "engine/console/basic_commands.hpp"
#include "engine/console/settings_file.hpp"
#include "engine/core/crypto.hpp"
#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/apps/program.hpp"
#include "game/client/client_commands.hpp"

namespace cinder {

namespace {

// With no server to ask, these start one.
const std::vector<Listing> solo_openings = {
    {"level.load", "LEVEL", "Starts a solo game on a level."},
    {"level.new", "[empty]", "Starts building a level alone."},
    {"level.recover", "", "Takes back unsaved work."},
};

}  // namespace

Session::Session(Options options, SharedKinds kinds)
    : options_(std::move(options)), kinds_(std::move(kinds)), admin_token_(random_secret()) {
    add_commands();
}

void Session::add_commands() {
    add_basic_commands(console_, [this] { return now_; }, [this] { quit(); });
    add_client_commands(console_, [this] { return client(); });
    console_.set_remote({
        .listings = [this] { return client_ ? client_->replica().listings : solo_openings; },
        .run = [this](const Statement& statement) -> Outcome {
            if (client_) return client_->request(statement);
            return start_own_game({.opening = statement,
                                   .create = statement.name != "level.load",
                                   .data_folder = options_.data_folder});
        },
        .hint =
            [this] {
                return client_ ? "help lists them"
                               : "some exist only in a game, which level.load or global.connect starts";
            },
    });
    console_.add_command("global.connect", "HOST[:PORT]",
                         "Leaves this game for another, once that one has answered.",
                         [this](const std::string& address) { return connect(address); });
    console_.add_command("global.disconnect", "", "Leaves the game.", [this]() -> Reply {
        if (!client_) return fail("you are not in a game");
        return leave_game("You left the game. level.load arena starts another.").map([] {
            return std::string("left the game");
        });
    });

    const Variables settings = preference_variables(preferences_);
    const Path settings_file = options_.data_folder / "settings.cfg";
    console_.add_variables(settings);
    for (std::string& complaint : load_settings(settings_file, settings)) complain(std::move(complaint));
    console_.on_change([this, settings_file](const Variable& variable) {
        if (!variable.is_saved) return;
        if (const auto saved = save_setting(settings_file, variable); !saved) complain(saved.error());
    });
}

Result<> Session::start() {
    CINDER_TRY(script_.load(options_.scripts));
    if (!options_.connect.empty()) {
        absence_ = fmt::format("Joining {}", printable(options_.connect));
        connect(options_.connect);
        return {};
    }
    absence_ = "Loading";
    start_own_game(options_);
    return {};
}

Outcome Session::start_own_game(Options options) {
    if (attempt_) return fail("another connection is still being made");
    Attempt& attempt = attempt_.emplace(Attempt());
    attempt.destination =
        std::async(std::launch::async, [this, options = std::move(options)]() -> Result<Destination> {
            auto server = start_server(options, kinds_, options.host, admin_token_);
            CINDER_TRY(server);
            return Destination{.server = std::move(*server)};
        });
    return Pending([reply = attempt.reply] { return *reply; });
}

Outcome Session::connect(const std::string& address) {
    if (attempt_) return fail("another connection is still being made");
    // A name server that never answers must not hold up quitting, so nothing waits for this thread.
    std::packaged_task look_up(
        [address, port = options_.connect.empty() ? default_port : options_.port.value_or(default_port)] {
            return resolve_address(address, port).map([](Address found) { return Destination{found}; });
        });
    Attempt& attempt = attempt_.emplace(Attempt());
    attempt.destination = look_up.get_future();
    std::thread(std::move(look_up)).detach();
    return Pending([reply = attempt.reply] { return *reply; });
}

Result<> Session::update(Time now) {
    now_ = now;
    if (attempt_) {
        if (const auto reply = advance_attempt(*attempt_)) {
            *attempt_->reply = reply;
            attempt_.reset();
            if (games_joined_ == 0) CINDER_TRY(*reply);
        }
    }
    if (client_) client_->update(now);
    if (client_ && client_->ending()) {
        complain(client_->ending().value_or(""));
        if (const auto left = leave_game(complaints_.back()); !left) complain(left.error());
    }
    if (games_joined_ > 0) script_.advance();
    return {};
}

std::optional<Reply> Session::advance_attempt(Attempt& attempt) {
    if (!attempt.client) {
        if (!is_ready(attempt.destination)) return std::nullopt;
        auto destination = attempt.destination.get();
        CINDER_TRY(destination);
        Identity identity{options_.name.empty() ? preferences_.name : options_.name};
        if (destination->server) {
            attempt.server = std::make_unique<LocalServer>(std::move(destination->server));
            destination->address = attempt.server->address();
            identity.admin_token = admin_token_;
        } else if (server_ && destination->address.port == server_->address().port &&
                   destination->address.host == server_->address().host) {
            return fail("that is this game's own server");
        }
        auto client = Client::connect(destination->address, identity, kinds_, now_);
        CINDER_TRY(client);
        attempt.client = std::move(*client);
    }
    attempt.client->update(now_);
    if (const auto& ending = attempt.client->ending()) return tl::unexpected(*ending);
    if (!attempt.client->is_playing()) return std::nullopt;

    if (const auto left = leave_game(""); !left) complain(left.error());
    server_ = std::move(attempt.server);
    client_ = std::move(attempt.client);
    ++games_joined_;
    perf_.reset();
    return fmt::format("joined {} as {}", client_->replica().roster.level_name,
                       client_->replica().name_of(client_->id()));
}

void Session::wait(Duration at_most) {
    if (quit_ || (games_joined_ > 0 && script_.has_work())) return;
    if (attempt_ && attempt_->client) return attempt_->client->wait(at_most);
    if (attempt_) return static_cast<void>(attempt_->destination.wait_for(at_most));
    client_ ? client_->wait(at_most) : std::this_thread::sleep_for(at_most);
}

Result<int> Session::finish() {
    attempt_.reset();
    CINDER_TRY(leave_game(""));
    return script_.exit_status();
}

bool Session::is_busy() const {
    if (!client_) return attempt_.has_value();
    return !client_->is_playing() || client_->awaits_answer() || script_.has_work();
}

bool Session::is_over() const {
    return quit_ || stop_requested();
}

Result<> Session::leave_game(std::string reason) {
    absence_ = std::move(reason);
    client_.reset();
    Result<> stopped = server_ ? std::exchange(server_, nullptr)->stop() : Result<>();
    perf_.reset();
    return stopped;
}

// A guest has no server, and gives the times of its own ticks.
PerfTotals Session::perf_totals() {
    if (!client_) return {.frames = frame_times_};
    const TimeHistogram ticks = server_
                                    ? server_->with_server([](const Server& own) { return own.tick_times(); })
                                    : client_->tick_times();
    return {frame_times_, ticks, client_->traffic()};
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
        if (session.client()) session.client()->take_events();
        session.wait(tick_length);
    }
    return session.finish();
}

}  // namespace cinder
