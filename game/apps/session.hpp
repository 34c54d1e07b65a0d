// A running copy of the game, with or without a window: its console, its client, and its own server if
// it has one.
#pragma once

#include <future>

#include "game/apps/local_server.hpp"
#include "game/apps/terminal_script.hpp"
#include "game/client/client.hpp"
#include "game/client/preferences.hpp"
#include "game/protocol/perf_report.hpp"

namespace cinder {

class Session {
public:
    Session(Options options, SharedKinds kinds);

    // Opening the level or finding the host goes on in the background.
    Result<> start();
    // Fails if the game that the command line asked for cannot be had.
    Result<> update(Time now);
    // Sleeps until there may be something to do.
    void wait(Duration at_most);
    // Gives the exit status.
    Result<int> finish();

    // Whether more updates, and not more frames, are what would get things on.
    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool is_over() const;
    void quit() { quit_ = true; }
    void count_frame(Duration length) { frame_times_.add(length); }

    Console& console() { return console_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    // Null while not in a game.
    Client* client() { return client_.get(); }
    // Rises with each game that is joined.
    [[nodiscard]] int games_joined() const { return games_joined_; }
    // What to tell a player who is not in a game.
    [[nodiscard]] const std::string& absence() const { return absence_; }
    // What went wrong apart from any command, since the last call.
    std::vector<std::string> take_complaints() { return std::exchange(complaints_, {}); }

private:
    struct Destination {
        Address address;
        std::unique_ptr<Server> server;  // If it is our own.
    };

    // The present game goes on until the next one is ready, so a failed attempt costs nothing.
    struct Attempt {
        std::future<Result<Destination>> destination;
        std::unique_ptr<LocalServer> server;
        std::unique_ptr<Client> client;
        std::shared_ptr<std::optional<Reply>> reply = std::make_shared<std::optional<Reply>>();
    };

    void add_commands();
    Outcome connect(const std::string& address);
    Outcome start_own_game(Options options);
    std::optional<Reply> advance_attempt(Attempt& attempt);
    Result<> leave_game(std::string reason);
    void complain(std::string text);
    PerfTotals perf_totals();

    Options options_;
    SharedKinds kinds_;
    Bytes admin_token_;
    Preferences preferences_;
    Console console_;
    TerminalScript script_{console_};
    Time now_ = Clock::now();

    std::optional<Attempt> attempt_;
    std::unique_ptr<LocalServer> server_;
    std::unique_ptr<Client> client_;
    int games_joined_ = 0;
    std::string absence_;
    std::vector<std::string> complaints_;
    bool quit_ = false;
    TimeHistogram frame_times_;
    PerfReport perf_{console_, [this] { return perf_totals(); }};
};

Result<int> run_headless(const Options& options, const SharedKinds& kinds);

}  // namespace cinder
