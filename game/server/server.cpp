#include "game/server/server.hpp"

#include <random>

#include "engine/core/log.hpp"
#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/level/world_queries.hpp"
#include "game/protocol/passwords.hpp"
#include "game/replay/replay_shelf_commands.hpp"

namespace cinder {
namespace {

// ENet says nothing when it is full, so spare links let us say why.
constexpr std::size_t most_links = 3 * most_players;
constexpr std::size_t largest_request_bytes = 4 * longest_line_bytes;
constexpr std::size_t largest_backlog_bytes = 2 * largest_file_bytes;
constexpr std::size_t most_waiting_requests = 256;
constexpr Duration message_cost = 200us;
constexpr Duration repair_cost = 250ms;

constexpr Duration longest_handshake = 5s;
constexpr Duration longest_wait_at_door = 15s;
constexpr Duration longest_level_loading = 60s;
// A player who has been silent for this long, when their name comes again from their machine, has crashed.
constexpr Duration silence_of_the_crashed = 1500ms;

// After a longer stall, the lost time is skipped and not run in a rush.
constexpr Duration longest_catch_up = 500ms;
constexpr Duration doze_length = 400ms;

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
    if (config.mode == Mode::create) server->console_.run({"global.mode", {"create"}});
    CINDER_TRY(server->open_first_level(config));
    for (const Statement& statement : config.setup) {
        const Outcome outcome = server->console_.run(statement);
        CINDER_TRY(std::get<Reply>(outcome));
    }
    server->game_.rulebook().mark_started();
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
    : host_(std::move(host)),
      game_(std::move(store), config.seed),
      door_(game_.open_level().store().data_folder() / "bans.txt", config.host_token),
      deck_(ReplayShelf(game_.open_level().store().data_folder()), [this] {
          const Level& level = game_.open_level().level();
          return opening_news({game_.world(), level.settings, level.entities}, game_.rules(), game_.roster(),
                              game_.simulation().events_so_far());
      }) {
    add_recording_commands(console_, [this](const DeckWork& work) { return work(deck_); });
    add_replay_shelf_commands(console_, ReplayShelf(game_.open_level().store().data_folder()),
                              [](const Path&) { return false; });
    add_tweak_commands(console_, game_, caller_);
    console_.add_variables(
        {text_variable("server.name", name_, longest_server_name, "What the Join screen calls this game."),
         recent_replays_variable(deck_.most_recent)});
    console_.on_change([this](const Variable& variable) {
        game_.variable_changed(variable);
        return nullptr;
    });
    add_level_commands(console_, game_, caller_);
    add_match_commands(console_, game_, caller_);
    add_edit_commands(console_, game_, caller_, attachment_);
    add_player_commands(console_, game_, caller_);
    add_admin_commands(console_, game_, door_, caller_, now_);
    add_world_queries(console_, [this] { return &game_.world(); });
    add_status_query(console_, [this] { return game_.status(); });
}

Result<> Server::share(std::optional<Address> extra) {
    if (extra) CINDER_TRY(host_->also_listen(*extra, most_links));
    beacon_.emplace(std::uint64_t{std::random_device()()} << 32 | std::random_device()());
    log_event("listening on {}", address().text());
    if (const auto heard = host_->listen_for_broadcasts(discovery_port); !heard)
        log_event("the Join screen may not list this server: {}", heard.error());
    return {};
}

void Server::update(Time now) {
    const Time started = Clock::now();
    const bool anyone_waited = !peers_.empty() || !game_.bots().empty();
    now_ = now;
    publish_news();
    for (const NetEvent& event : host_->receive()) receive(event);
    if (beacon_)
        beacon_->answer(*host_, now, [this] { return card_of(game_.status(), name_, door_.is_locked()); });
    for (auto& [link, peer] : peers_) attend_to(peer);

    Time due = next_tick_.value_or(now);
    const bool ticks = due <= now;
    const Duration tick_gap = game_.rules().tick_gap();
    if (ticks && anyone_waited) missed_ticks_ += (now - due) / tick_gap;
    for (due = std::max(due, now - longest_catch_up); due <= now; due += tick_gap) tick();
    next_tick_ = due;

    publish_news();
    if (now >= next_checkup_) check_up();
    if (ticks) send_snapshots();
    std::erase_if(peers_, [](const auto& entry) { return entry.second.stage == Peer::Stage::gone; });
    host_->flush();

    busy_since_tick_ += Clock::now() - started;
    if (ticks) tick_times_.add(std::exchange(busy_since_tick_, {}));
}

void Server::wait(Time now, bool may_doze, bool or_standard_input) {
    const bool packs = std::ranges::any_of(peers_, [](const auto& entry) {
        return entry.second.is_seated() && entry.second.transfer == Peer::Transfer::packing;
    });
    const Duration until_tick = next_tick_.value_or(now) - now;
    host_->wait(may_doze && peers_.empty() && game_.bots().empty() ? doze_length
                : packs                                            ? std::min<Duration>(until_tick, 1ms)
                                                                   : until_tick,
                or_standard_input);
}

Result<> Server::stop(const std::string& reason) {
    publish_news();
    host_->flush();
    for (auto& [link, peer] : peers_) drop(peer, reason);
    host_->flush();
    if (const auto kept = game_.rulebook().keep_tweaks(); !kept)
        log_event("error: the tweaks cannot be kept: {}", kept.error());
    return game_.open_level().keep_unsaved_work_anywhere();
}

void Server::receive(const NetEvent& event) {
    if (event.type == NetEvent::Type::connected) {
        peers_.emplace(
            event.link,
            Peer{.link = event.link, .address = host_->address_of(event.link), .progressed_at = now_});
        return;
    }
    const auto found = peers_.find(event.link);
    if (found == peers_.end() || found->second.stage == Peer::Stage::gone) return;
    Peer& peer = found->second;
    if (event.type == NetEvent::Type::disconnected)
        return drop(peer, "", event.said_goodbye ? "left" : "lost the link");

    peer.heard_at = now_;
    if (!peer.messages.try_charge(message_cost, now_))
        return drop(peer, "this client sent too many messages", "was dropped");
    const auto message = decode<ToServer>(event.bytes);
    if (!message || !std::visit([&](const auto& content) { return this->handle(peer, content); }, *message))
        drop(peer, "the server did not understand this client", "was dropped");
}

bool Server::handle(Peer& peer, const Hello& hello) {
    if (peer.stage != Peer::Stage::connected) return false;
    if (hello.version != protocol_version) {
        drop(peer, fmt::format("the server runs another version: its protocol is {} and yours is {}",
                               protocol_version, hello.version));
        return true;
    }
    peer.stage = Peer::Stage::challenged;
    send(peer, Challenge{peer.channel.emplace().public_key(), door_.salt(), door_.is_locked()});
    return true;
}

bool Server::handle(Peer& peer, const Join& join) const {
    if (peer.stage != Peer::Stage::challenged || !peer.channel->agree(join.public_key, true)) return false;
    peer.stage = Peer::Stage::knocking;
    peer.progressed_at = now_;
    peer.join = join;
    peer.join.name = printable(join.name, longest_player_name);
    return true;
}

bool Server::handle(Peer& peer, const LevelWanted& wanted) {
    if (peer.is_seated() && wanted.world == game_.world_number() &&
        peer.transfer == Peer::Transfer::offered) {
        host_->send_message(peer.link, peer.parcel.get()->message);
        peer.transfer = Peer::Transfer::sent;
    }
    return peer.is_seated();
}

bool Server::handle(Peer& peer, const LevelReady& ready) {
    if (!peer.is_seated()) return false;
    if (ready.world != game_.world_number() || peer.transfer == Peer::Transfer::packing ||
        peer.transfer == Peer::Transfer::done)
        return true;
    send_events();  // What it is about to be told in full must not come again.
    peer.transfer = Peer::Transfer::done;
    peer.parcel = {};
    peer.loaded_world = ready.world;
    Simulation& simulation = game_.simulation();
    if (!simulation.has_player(peer.player)) game_.enter(peer.player);
    send(peer, Events{simulation.tick(), simulation.events_so_far()});
    send(peer, game_.ballot());
    send(peer, game_.desks());
    return true;
}

// One that comes too soon is ignored; the next checkup makes the client ask again.
bool Server::handle(Peer& peer, const RepairWanted& wanted) {
    if (!peer.is_seated() || wanted.chunks.size() > most_chunks_in_repair) return false;
    if (peer.loaded_world != game_.world_number() || !peer.repairs.try_charge(repair_cost, now_)) return true;
    send(peer, wanted.chunks.empty()
                   ? ToClient(chunk_sums_of(game_.world()))
                   : rewrite_of(game_.world(), wanted.chunks, game_.rules().mode == Mode::play));
    return true;
}

bool Server::handle(Peer& peer, const Inputs& inputs) {
    if (!peer.is_seated()) return false;
    peer.snapshots->confirm(inputs.newest_snapshot);
    peer.inputs.receive(inputs);
    return true;
}

bool Server::handle(Peer& peer, const Request& request) {
    if (!peer.is_seated() || peer.requests.size() == most_waiting_requests) return false;
    const auto statement = decode<Statement>(peer.channel->open(request.sealed_statement).value_or(Bytes()));
    if (statement) peer.requests.push_back({*statement, std::exchange(peer.attachment, {})});
    return statement.has_value();
}

bool Server::handle(Peer& peer, const Attachment& attachment) {
    peer.attachment.insert(peer.attachment.end(), attachment.part.begin(), attachment.part.end());
    std::size_t held_bytes = peer.attachment.size();
    for (const Peer::WaitingRequest& request : peer.requests) held_bytes += request.attachment.size();
    return peer.is_seated() && held_bytes <= 2 * largest_attachment_bytes;
}

void Server::attend_to(Peer& peer) {
    if (peer.stage == Peer::Stage::knocking) try_to_seat(peer);
    if (peer.is_seated() && peer.transfer == Peer::Transfer::packing && is_ready(peer.parcel)) {
        if (!peer.parcel.get()) return drop(peer, peer.parcel.get().error());
        send(peer, peer.parcel.get()->offer);
        peer.transfer = Peer::Transfer::offered;
        peer.progressed_at = now_;
    }
    while (peer.is_seated() && !peer.requests.empty() && peer.allowance.allows(now_)) {
        if (peer.requests.front().statement.name == login_command && !door_.is_open_to(peer.address, now_))
            return;
        const Statement statement = std::move(peer.requests.front().statement);
        attachment_ = std::move(peer.requests.front().attachment);
        peer.requests.pop_front();
        run_request(peer, statement);
    }
}

void Server::try_to_seat(Peer& peer) {
    if (peer.join.kinds_fingerprint != game_.world().kinds().fingerprint())
        return drop(peer, "the server has other blocks in its blocks.toml");
    if (!door_.is_open_to(peer.address, now_) && !door_.is_host(peer.join, peer.channel->binding())) return;

    // One word from a namesake on the same machine shows that it is another player.
    Peer* crashed = nullptr;
    for (auto& [link, other] : peers_) {
        const bool is_namesake = other.is_seated() && other.loaded_world != 0 &&
                                 other.address.host == peer.address.host && other.join.name == peer.join.name;
        if (!is_namesake || other.heard_at >= peer.progressed_at || game_.seats()[other.player].is_host)
            continue;
        if (now_ - other.heard_at < silence_of_the_crashed) return;
        crashed = &other;
    }
    const auto is_host = door_.admit(peer.join, peer.address, peer.channel->binding(), now_);
    if (!is_host) return drop(peer, is_host.error());
    if (crashed) drop(*crashed, "you joined again from this machine", "lost the link");

    publish_news();  // Edits that the level already holds must not follow it.
    game_.bots().make_room();
    const RosterEntry entry{.colour = peer.join.colour, .is_admin = *is_host};
    const auto player =
        game_.seats().take({entry, peer.join.name, peer.address, peer.channel->binding(), *is_host});
    if (!player) return drop(peer, player.error());
    peer.player = *player;
    peer.stage = Peer::Stage::seated;
    peer.snapshots.emplace();
    send(peer, Welcome{*player});
    send(peer, Catalogue{published_ = console_.listings()});
    offer_level(peer);
    if (!*is_host)
        return log_event("{} comes from {}", game_.seats()[*player].entry.name, peer.address.text());
    host_->never_time_out(peer.link);
    if (game_.open_level().can_recover()) send(peer, Notice{offer_of_recovery});
}

void Server::offer_level(Peer& peer) {
    if (std::exchange(parcel_version_, game_.level_version()) != game_.level_version())
        parcel_ = pack_level(game_.open_level().level(), game_.world_number());
    peer.parcel = parcel_;
    peer.transfer = Peer::Transfer::packing;
    send(peer, LevelChange{game_.world_number()});
    send(peer, game_.entity_list());
    if (const auto damage = game_.battle_damage()) send(peer, *damage);
}

void Server::run_request(Peer& peer, const Statement& statement) {
    const Time started = Clock::now();
    const PlayerStates players_before = game_.simulation().players();
    const bool is_admin = game_.seats()[peer.player].entry.is_admin;
    const Result<> allowed = is_admin ? Result<>() : check_guest_may_run(statement, console_, game_);
    caller_ = peer.player;
    const Outcome outcome = allowed ? console_.run(statement) : Reply(tl::unexpected(allowed.error()));
    caller_.reset();
    attachment_ = Bytes();
    const auto& clipboard = game_.workshop().desk(game_.seats()[peer.player].builder).clipboard;
    if (std::exchange(peer.clipboard, clipboard) != clipboard)
        send(peer, Clipboard{encode_piece(*clipboard, game_.world().kinds())});
    const Reply reply = std::holds_alternative<Reply>(outcome)
                            ? std::get<Reply>(outcome)
                            : fail("that runs only on the server's own console");

    // The effect arrives before the answer does.
    publish_news();
    send_events();
    const bool moved = anyone_was_moved(players_before, game_.simulation().players());
    send(peer, Answer{reply.has_value(), reply ? *reply : reply.error(),
                      moved ? game_.simulation().tick() + 1 : 0});
    // Heavy edits may take a tenth of the server's time at most.
    if (!is_admin)
        peer.allowance.charge(std::max(cost_for_guest(statement), 10 * (Clock::now() - started)), now_);
}

void Server::tick() {
    Simulation& simulation = game_.simulation();
    for (auto& [link, peer] : peers_) {
        if (!peer.is_seated() || !simulation.has_player(peer.player)) continue;
        for (const Input& input : peer.inputs.take_for_tick(simulation.player(peer.player)))
            simulation.apply_input(peer.player, input);
    }
    game_.step(now_);
    send_events();
    record_tick();
    if (simulation.tick() % (ticks_per_second / 10) == 0) send_bot_views();
}

void Server::record_tick() {
    publish_news();
    const Fight& fight = game_.simulation().fight();
    if (fight.is_held && fight.is_frozen()) return deck_.skip_tick();
    const bool has_match = fight.rules.mode == Mode::play && !fight.match.is_test && !fight.fighters.empty();
    const auto recorded =
        deck_.add_tick(fight.tick, game_.simulation().players(), has_match ? game_.open_level().name() : "");
    if (!recorded) game_.announce(recorded.error(), true);
    game_.is_recorded = deck_.is_recording();
}

void Server::record(const Game::News& news) {
    if (news.level_replaced) return deck_.level_replaced();
    if (!deck_.is_recording()) return;
    if (news.variables_changed) deck_.add(RuleList::of(game_.rules(), game_.open_level().level().settings));
    for (const Edit& edit : news.edits) deck_.add(edit);
    if (news.entities_changed) deck_.add(game_.entity_list());
    if (news.roster_changed) deck_.add(game_.roster());
    for (const auto& [notice, audience] : news.notices) {
        if (audience == Team::none) deck_.add(notice);
    }
}

void Server::send_bot_views() {
    const BotViews message = game_.bots().views();
    if (!std::exchange(shows_bots_, !message.views.empty()) && !shows_bots_) return;
    for (const auto& [link, peer] : peers_) {
        if (peer.is_seated() && game_.seats()[peer.player].entry.is_admin) send(peer, message);
    }
}

void Server::send_events() {
    Simulation& simulation = game_.simulation();
    const Events events{simulation.tick(), simulation.take_events()};
    if (events.events.empty()) return;
    deck_.add(events);
    const SharedBytes bytes = std::make_shared<Bytes>(encode(ToClient(events)));
    for (const auto& [link, peer] : peers_) {
        if (peer.loaded_world == game_.world_number()) host_->send_message(link, bytes);
    }
}

void Server::send_snapshots() {
    host_->flush();  // Rules and edits should arrive ahead of the states that follow from them.
    const PlayerStates players = game_.simulation().players();
    const Tick tick = game_.simulation().tick();
    for (auto& [link, peer] : peers_) {
        if (!peer.is_seated() || peer.loaded_world != game_.world_number()) continue;
        const Snapshot snapshot{game_.world_number(), tick, peer.inputs.newest_used(), ++peer.snapshot_serial,
                                peer.snapshots->write(tick, peer.player, players)};
        host_->send_datagram(link, encode(ToClient(snapshot)));
    }
}

void Server::check_up() {
    next_checkup_ = now_ + 1s;
    for (auto& [link, peer] : peers_) {
        if (peer.is_seated())
            game_.seats()[peer.player].entry.ping_ms =
                static_cast<std::uint16_t>(std::min(host_->ping_ms(link), 9999));
        const bool waits_on_us = peer.transfer == Peer::Transfer::packing || host_->backlog_bytes(link) > 0;
        if (peer.is_seated() && (waits_on_us || peer.transfer == Peer::Transfer::done))
            peer.progressed_at = now_;
        const Duration patience = peer.is_seated()                      ? longest_level_loading
                                  : peer.stage == Peer::Stage::knocking ? longest_wait_at_door
                                                                        : longest_handshake;
        if (now_ - peer.progressed_at > patience || host_->backlog_bytes(link) > largest_backlog_bytes)
            drop(peer,
                 peer.stage == Peer::Stage::knocking
                     ? "too many have tried to join from this machine; wait a little"
                     : "the connection is too slow",
                 "lost the link");
    }
    publish_news();
    if (peers_.empty()) return;
    Checkup checkup{game_.world().checksum()};
    for (const RosterEntry& entry : game_.roster().players) checkup.pings_ms.push_back(entry.ping_ms);
    broadcast(checkup);
}

void Server::publish_news() {
    const Game::News news = game_.take_news();
    record(news);
    if (peers_.empty()) return;
    if (news.variables_changed) publish_listings();
    for (auto& [link, peer] : peers_) {
        if (news.level_replaced && peer.is_seated()) offer_level(peer);
    }
    for (const Edit& edit : news.level_replaced ? std::span<const Edit>() : news.edits) broadcast(edit);
    if (news.entities_changed) broadcast(game_.entity_list());
    if (news.desks_changed) broadcast(game_.desks());
    if (news.roster_changed) broadcast(game_.roster());
    if (news.ballot_changed) broadcast(game_.ballot());
    for (const auto& [notice, audience] : news.notices) {
        for (const auto& [link, peer] : peers_) {
            const bool on_team = peer.is_seated() && game_.simulation().has_player(peer.player) &&
                                 game_.simulation().player(peer.player).team == audience;
            if (peer.is_seated() && (audience == Team::none || on_team)) send(peer, notice);
        }
    }
    for (const auto& [player, how] : news.kicks) {
        for (auto& [link, peer] : peers_) {
            if (peer.is_seated() && peer.player == player) drop(peer, "you were " + how, "was " + how);
        }
    }
    if (!news.kicks.empty()) publish_news();
}

void Server::publish_listings() {
    const std::vector<Listing> before = std::exchange(published_, console_.listings());
    Catalogue changes;
    for (const Listing& listing : published_) {
        const auto old = std::ranges::lower_bound(before, listing.name, {}, &Listing::name);
        if (old == before.end() || *old != listing) changes.listings.push_back(listing);
    }
    broadcast(changes);
}

void Server::send(const Peer& peer, const ToClient& message) {
    host_->send_message(peer.link, std::make_shared<Bytes>(encode(message)));
}

void Server::broadcast(const ToClient& message) {
    const SharedBytes bytes = std::make_shared<Bytes>(encode(message));
    for (const auto& [link, peer] : peers_) {
        if (peer.is_seated()) host_->send_message(link, bytes);
    }
}

void Server::drop(Peer& peer, const std::string& reason, std::string_view how) {
    host_->close(peer.link, encode(ToClient(Refusal{reason})));
    if (peer.is_seated()) game_.leave(peer.player, how);
    if (!peer.is_seated() && !reason.empty()) log_event("refused {}: {}", peer.address.text(), reason);
    peer.stage = Peer::Stage::gone;
}

}  // namespace cinder
