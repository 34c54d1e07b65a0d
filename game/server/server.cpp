#include "game/server/server.hpp"

#include <algorithm>

#include "engine/core/crypto.hpp"
#include "engine/core/log.hpp"
#include "game/level/level_file.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

// ENet says nothing when it is full, so spare links let us say why.
constexpr std::size_t most_links = most_players + 32;
constexpr std::size_t largest_request_bytes = 4 * longest_line_bytes;
constexpr std::size_t largest_backlog_bytes = 2 * largest_file_bytes;
constexpr Duration hello_timeout = 10s;
// After a longer stall, the lost time is skipped and not run in a rush.
constexpr Duration longest_catch_up = 500ms;

constexpr const char* offer_of_recovery = "there is unsaved work from before; level.recover takes it back";

bool anyone_was_moved(const PlayerStates& before, const PlayerStates& after) {
    const auto forced_moves = [](const auto& entry) { return entry.second.forced_moves; };
    return !std::ranges::equal(before, after, {}, forced_moves, forced_moves);
}

}  // namespace

Result<std::unique_ptr<Server>> Server::start(const ServerConfig& config, LevelStore store) {
    auto host = Host::listen(config.address, most_links, largest_request_bytes);
    CINDER_TRY(host);
    std::unique_ptr<Server> server(new Server(std::move(*host), config, std::move(store)));

    CINDER_TRY(server->open_first_level(config));
    if (config.mode == Mode::create) server->console_.run({"global.mode", {"create"}});
    if (server->game_.open_level().can_recover()) log_line("{}", offer_of_recovery);
    return server;
}

Reply Server::open_first_level(const ServerConfig& config) {
    const auto run = [this](const Statement& statement) { return std::get<Reply>(console_.run(statement)); };
    if (config.opening) return run(*config.opening);
    if (config.mode == Mode::create) return run({"level.new"});
    // A damaged save of that name must not keep the game from starting.
    const std::string name(default_level_name);
    Reply opened = run({"level.load", {name}});
    if (opened) return opened;
    log_line("error: {}", opened.error());
    return run({"level.load", {game_.open_level().store().shipped_path(name).string()}});
}

Server::Server(std::unique_ptr<Host> host, const ServerConfig& config, LevelStore store)
    : host_(std::move(host)), admin_token_(config.admin_token), game_(std::move(store), config.seed) {
    console_.add_variables(rule_variables(game_.rules()));
    console_.on_change([this](const Variable& variable) { game_.variable_changed(variable); });
    add_level_commands(console_, game_);
    add_edit_commands(console_, game_);
    add_player_commands(console_, game_, caller_);
    add_world_queries(console_, [this] { return &game_.world(); });
    add_status_query(console_, [this] { return game_.status(); });
}

void Server::update(Time now) {
    const Time started = Clock::now();
    publish_news();
    for (const NetEvent& event : host_->receive()) receive(event, now);

    Time due = std::max(next_tick_.value_or(now), now - longest_catch_up);
    const bool ticks = due <= now;
    for (; due <= now; due += tick_length) tick(now);
    next_tick_ = due;
    publish_news();
    if (ticks) send_snapshots();
    host_->flush();

    busy_since_tick_ += Clock::now() - started;
    if (ticks) tick_times_.add(std::exchange(busy_since_tick_, {}));
}

Result<> Server::stop() {
    publish_news();
    host_->flush();
    while (!peers_.empty()) drop(peers_.begin()->first, "the server has stopped");
    host_->flush();
    return game_.open_level().keep_unsaved_work_anywhere();
}

void Server::receive(const NetEvent& event, Time now) {
    if (event.type == NetEvent::Type::connected) {
        peers_[event.link].connected_at = now;
        return;
    }
    const auto peer = peers_.find(event.link);
    if (peer == peers_.end()) return;
    const auto message = decode<ToServer>(event.bytes);
    if (!message || std::holds_alternative<Hello>(*message) == peer->second.player.has_value()) {
        return drop(event.link, "the server did not understand this client");
    }
    std::visit([&](const auto& content) { handle(event.link, peer->second, content); }, *message);
}

void Server::handle(LinkId link, Peer& peer, const Hello& hello) {
    if (hello.version != protocol_version) {
        return drop(link, fmt::format("the server runs another version: its protocol is {} and yours is {}",
                                      protocol_version, hello.version));
    }
    if (hello.kinds_fingerprint != game_.world().kinds().fingerprint())
        return drop(link, "the server has other blocks in its blocks.toml");
    publish_news();  // Edits that the level already holds must not follow it.
    const auto player = game_.admit(hello.name);
    if (!player) return drop(link, player.error());
    peer.player = *player;
    peer.is_admin = secrets_match(hello.admin_token, admin_token_);
    send(link, Welcome{*player, peer.is_admin});
    send(link, Catalogue{console_.listings()});
    send(link, level_message());
    if (peer.is_admin && game_.open_level().can_recover()) send(link, Notice{offer_of_recovery});
}

void Server::handle(LinkId link, Peer& peer, const LevelReady& ready) {
    peer.loaded_world = ready.world;
    const PlayerId player = peer.player.value();
    if (game_.simulation().has_player(player)) return;
    game_.enter(player);
    send(link, Events{game_.simulation().bolts_in_flight()});
}

void Server::handle(LinkId /*link*/, Peer& peer, const Inputs& inputs) {
    peer.snapshots.confirm(inputs.newest_snapshot);
    peer.inputs.receive(inputs);
}

void Server::handle(LinkId link, Peer& peer, const Request& request) {
    const PlayerStates players_before = game_.simulation().players();
    const Result<> allowed =
        peer.is_admin ? Result<>() : check_guest_may_run(request.statement, console_, game_);
    caller_ = peer.player;
    const Outcome outcome =
        allowed ? console_.run(request.statement) : Reply(tl::unexpected(allowed.error()));
    caller_.reset();
    const Reply reply = std::holds_alternative<Reply>(outcome)
                            ? std::get<Reply>(outcome)
                            : fail("that runs only on the server's own console");

    publish_news();  // The effect arrives before the answer does.
    const bool moved = anyone_was_moved(players_before, game_.simulation().players());
    send(link, Answer{reply.has_value(), reply ? *reply : reply.error(),
                      moved ? game_.simulation().tick() + 1 : 0});
}

void Server::tick(Time now) {
    Simulation& simulation = game_.simulation();
    for (auto& [link, peer] : peers_) {
        if (!peer.player || !simulation.has_player(*peer.player)) continue;
        for (const Input& input : peer.inputs.take_for_tick(simulation.player(*peer.player)))
            simulation.apply_input(*peer.player, input);
    }
    game_.step(now);
    if (simulation.tick() % ticks_per_second == 0) check_peers(now);

    const Events events{simulation.take_events()};
    for (const auto& [link, peer] : peers_) {
        if (!events.events.empty() && peer.loaded_world == game_.world_number()) send(link, events);
    }
}

void Server::send_snapshots() {
    host_->flush();  // Rules and edits should arrive ahead of the states that follow from them.
    const PlayerStates players = game_.simulation().players();
    const Tick tick = game_.simulation().tick();
    for (auto& [link, peer] : peers_) {
        if (!peer.player || peer.loaded_world != game_.world_number()) continue;
        const Snapshot snapshot{game_.world_number(), tick, peer.inputs.newest_used(),
                                peer.snapshots.write(tick, *peer.player, players)};
        host_->send_datagram(link, encode(ToClient(snapshot)));
    }
}

void Server::check_peers(Time now) {
    std::vector<LinkId> too_slow;
    for (const auto& [link, peer] : peers_) {
        if (peer.player) game_.set_ping(*peer.player, host_->ping_ms(link));
        const bool silent = !peer.player && now - peer.connected_at > hello_timeout;
        if (silent || host_->backlog_bytes(link) > largest_backlog_bytes) too_slow.push_back(link);
    }
    for (const LinkId link : too_slow) drop(link, "the connection is too slow");
    game_.roster_changed();
}

void Server::publish_news() {
    const Game::News news = game_.take_news();
    if (peers_.empty()) return;
    if (news.variables_changed) broadcast(Catalogue{console_.listings()});
    if (news.level_replaced) {
        broadcast(level_message());
    } else {
        for (const Edit& edit : news.edits) broadcast(edit);
    }
    if (news.roster_changed) broadcast(game_.roster());
    for (const Notice& notice : news.notices) broadcast(notice);
}

ToClient Server::level_message() {
    auto file = encode_level(game_.open_level().level());
    if (!file) return Refusal{file.error()};
    return LevelData{game_.world_number(), std::move(*file)};
}

void Server::send(LinkId link, const ToClient& message) {
    host_->send_message(link, std::make_shared<Bytes>(encode(message)));
}

void Server::broadcast(const ToClient& message) {
    const SharedBytes bytes = std::make_shared<Bytes>(encode(message));
    for (const auto& [link, peer] : peers_) {
        if (peer.player) host_->send_message(link, bytes);
    }
}

void Server::drop(LinkId link, const std::string& reason) {
    host_->close(link, encode(ToClient(Refusal{reason})));
    if (const auto player = peers_.at(link).player) game_.leave(*player);
    peers_.erase(link);
}

}  // namespace cinder
