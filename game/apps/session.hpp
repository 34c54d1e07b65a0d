// A running copy of the game, with or without a window: its console, its client, and its own server if
// it has one.
#pragma once

#include "game/apps/attempt.hpp"
#include "game/apps/guest_copy.hpp"
#include "game/apps/terminal_script.hpp"
#include "game/client/bindings.hpp"
#include "game/client/preferences.hpp"
#include "game/viewer/director.hpp"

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

    // Each leaves the present game only once the next is ready.
    Outcome play(std::optional<Statement> opening, Mode mode, bool shared = false,
                 const std::string& password = "", std::vector<Statement> setup = {});
    Outcome join(const std::string& address, const std::string& password);
    Outcome watch(const Attempt::MakeClient& make);
    void cancel_attempt();
    // Opens our own game to the network as it stands.
    Result<> share();
    Result<> leave_game();
    // For every game that is joined or hosted without one of its own.
    std::string& standing_password() { return standing_password_; }
    [[nodiscard]] bool can_recover() const;
    // They must give the same numbers to the kinds that there were.
    Result<> use_kinds(const SharedKinds& kinds);

    // Whether more updates, and not more frames, are what would get things on.
    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool is_over() const;
    void quit() { quit_ = true; }
    void count_frame(Duration length) { frame_times_.add(length); }

    Console& console() { return console_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    [[nodiscard]] std::string player_name() const {
        return options_.name.empty() ? preferences_.name : options_.name;
    }
    [[nodiscard]] const LevelStore& store() const { return no_level_.store(); }
    // For the commands on this machine's saved levels, whoever's game we are in.
    Outcome run_on_shelf(const Statement& statement);
    [[nodiscard]] std::vector<Listing> shelf_listings() const { return shelf_.listings(); }
    // Null while not in a game.
    Client* client() { return client_.get(); }
    // The same, if it is of that kind.
    OnlineClient* online() { return dynamic_cast<OnlineClient*>(client_.get()); }
    Viewer* viewer() { return dynamic_cast<Viewer*>(client_.get()); }
    Director* director() { return dynamic_cast<Director*>(client_.get()); }
    [[nodiscard]] KeyContext key_context();
    [[nodiscard]] ReplayShelf replays() const { return ReplayShelf(options_.data_folder); }
    // Our own server's, which is exact, or else the client's.
    Outcome with_deck(const DeckWork& work);
    [[nodiscard]] const std::optional<Attempt>& attempt() const { return attempt_; }
    [[nodiscard]] bool has_own_server() const { return server_ != nullptr; }
    [[nodiscard]] bool is_solo() const {
        return server_ && client_ && !client_->replica().has_other_people();
    }
    // Where others can join; none unless our game is shared.
    [[nodiscard]] std::vector<Address> shared_addresses() const;
    // Rises with each game that is joined.
    [[nodiscard]] int games_joined() const { return games_joined_; }

    struct Setback {
        std::string reason;
        std::string wants_password;  // The address of the server that asked for one, if that was it.
        bool ended_a_game = false;
        std::optional<Path> copy_of_level;  // If we built in it as a guest.
    };
    // Why the last game or attempt ended, if not by choice. Each is given once.
    std::optional<Setback> take_setback() { return std::exchange(setback_, {}); }
    // What went wrong apart from any command, since the last call.
    std::vector<std::string> take_complaints() { return std::exchange(complaints_, {}); }

private:
    void keep_settings();
    void follow_replay_setting();
    [[nodiscard]] Path settings_file() const { return options_.data_folder / "settings.cfg"; }
    [[nodiscard]] Identity identity(const std::string& password) const;
    Outcome begin(const std::function<Attempt()>& make);
    Result<> conclude_attempt(const Result<>& outcome);
    void complain(std::string text);
    PerfTotals perf_totals();

    Options options_;
    SharedKinds kinds_;
    OpenLevel no_level_;
    Console shelf_;  // Stands in for a server of our own.
    GuestCopy guest_copy_{store().recovery_folder()};
    Preferences preferences_;
    Bindings bindings_;
    bool are_settings_loaded_ = false;
    Console console_;
    TerminalScript script_{console_};
    Time now_ = Clock::now();

    std::optional<Attempt> attempt_;
    std::shared_ptr<std::optional<Reply>> attempt_reply_;
    bool is_starting_ = false;  // On the game that the command line asked for.
    std::unique_ptr<LocalServer> server_;
    std::unique_ptr<Client> client_;
    int games_joined_ = 0;
    std::optional<Setback> setback_;
    std::vector<std::string> complaints_;
    bool quit_ = false;
    std::string standing_password_;
    TimeHistogram frame_times_;
    PerfReport perf_{console_, [this] { return perf_totals(); }};
};

Result<int> run_headless(const Options& options, const SharedKinds& kinds);

}  // namespace cinder
