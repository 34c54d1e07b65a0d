#include "game/client/client.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "engine/core/overloaded.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
#include "game/sim/arms.hpp"
#include "game/sim/pickups.hpp"

namespace cinder {
namespace {

constexpr Duration connect_timeout = 5s;
constexpr Duration welcome_timeout = 25s;
constexpr Duration longest_input_catch_up = 400ms;
constexpr std::size_t longest_notice = 300;
constexpr std::size_t most_waiting_events = 10'000;
constexpr std::size_t largest_server_message_bytes = largest_file_bytes + 1024;

std::string printable_lines(std::string_view text) {
    std::vector<std::string> lines = split_lines(text);
    for (std::string& line : lines) line = printable(line, longest_line_bytes);
    return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

Result<std::unique_ptr<Client>> Client::connect(Address server, Identity identity, const SharedKinds& kinds,
                                                Time now, Path cache_folder) {
    auto host = Host::connect(server, largest_server_message_bytes);
    CINDER_TRY(host);
    return std::unique_ptr<Client>(
        new Client(std::move(*host), server, std::move(identity), kinds, now, std::move(cache_folder)));
}

Client::Client(std::unique_ptr<Host> host, Address server, Identity identity, const SharedKinds& kinds,
               Time now, Path cache_folder)
    : host_(std::move(host)),
      server_(server),
      credentials_(std::move(identity)),
      cache_folder_(std::move(cache_folder)),
      started_at_(now),
      now_(now),
      game_now_(now),
      next_tick_(now),
      replica_(kinds) {}

Client::~Client() {
    end("the connection was closed");
}

void Client::update(Time now) {
    const auto since_last_update =
        std::chrono::round<Duration>((now - std::exchange(now_, now)) * replica_.rules.time_scale);
    game_now_ += since_last_update;
    if (ending_) return;
    const Time started = Clock::now();
    const bool ticks = next_tick_ <= game_now_;
    const auto news = [this] {
        return std::pair(replica_.edit_count,
                         std::ranges::count_if(requests_, [](const OpenRequest& request) {
                             return request.answer.has_value();
                         }));
    };
    const auto news_before = news();
    for (const NetEvent& event : host_->receive()) {
        if (const auto received = receive(event); !received) return end(received.error());
    }
    if (expected_world_ && news() != news_before) follow_expectations();
    if (!link_ && now - started_at_ > connect_timeout)
        return end(fmt::format("no server answers at {}", server_.text()));
    if (!is_welcome_ && now - started_at_ > welcome_timeout) return end("the server does not let anybody in");
    if (const auto fetched = advance_fetch(); !fetched) return end(fetched.error());
    clock_.looked(game_now_);
    run_ticks();
    fly_shots(since_last_update);
    finish_requests();
    host_->flush();
    if (ticks) tick_times_.add(Clock::now() - started);
}

void Client::wait(Duration at_most) {
    if (ending_) return std::this_thread::sleep_for(at_most);
    host_->flush();
    // Another thread, and no packet, ends the unpacking of a level.
    host_->wait(
        std::min({at_most, std::chrono::ceil<Duration>((next_tick_ - game_now_) / replica_.rules.time_scale),
                  fetch_ ? 1ms : at_most}));
}

Pending Client::request(const Statement& statement, ByteView attachment) {
    auto reply = std::make_shared<std::optional<Reply>>();
    if (ending_) {
        *reply = tl::unexpected(*ending_);
    } else if (attachment.size() > largest_attachment_bytes) {
        *reply = fail("that is past the limit of {} MiB for what is sent to a server",
                      largest_attachment_bytes >> 20);
    } else {
        for (std::size_t first = 0; first < attachment.size(); first += attachment_part_bytes) {
            const ByteView part =
                attachment.subspan(first, std::min(attachment_part_bytes, attachment.size() - first));
            send(Attachment{{part.begin(), part.end()}});
        }
        has_asked_to_edit_ |= statement.name.starts_with("edit.") ||
                              (statement.name.starts_with("level.") && !statement.words.empty());
        requests_.push_back({reply});
        send(credentials_.seal(statement));
    }
    return [reply] { return *reply; };
}

void Client::expect(BlockDiff blocks) {
    if (requests_.empty() || requests_.back().answer) return;
    requests_.back().expected = std::move(blocks);
    follow_expectations();
}

void Client::follow_expectations() {
    expectations_changed_ += expected_world_ ? 1 : 0;
    expected_world_.reset();
    for (const OpenRequest& request : requests_) {
        if (request.answer || request.expected.empty()) continue;
        if (!expected_world_) expected_world_ = replica_.world;
        expected_world_->apply(request.expected);
        ++expectations_changed_;
    }
}

bool Client::is_playing() const {
    return !ending_ && !fetch_ && prediction_ && replica_.newest_tick_world == replica_.world_number &&
           replica_.entry_of(id());
}

std::optional<double> Client::level_progress() const {
    if (!fetch_ || ending_) return std::nullopt;
    return fetch_->progress(host_->arriving_bytes(link_.value()));
}

Status Client::status() const {
    if (ending_ || !prediction_) return {};
    Status status{true,
                  replica_.rules.mode,
                  replica_.newest_tick,
                  prediction_->corrections(),
                  replica_.roster,
                  replica_.players(),
                  shots_.all().size(),
                  replica_.rules.match_mode,
                  replica_.match};
    status.players[id()] = self();
    return status;
}

glm::dvec3 Client::eye() const {
    const double share = 1 - to_seconds(next_tick_ - game_now_) * ticks_per_second;
    return prediction_.value().smooth_feet(std::clamp(share, 0.0, 1.0)) +
           to_blocks(along(1, self().body.eye_above_feet_mm()));
}

std::vector<OtherPlayer> Client::others_at(double tick) const {
    std::vector<OtherPlayer> others;
    for (const RosterEntry& entry : replica_.roster.players) {
        const PlayerHistory& history = replica_.histories[entry.player];
        if (entry.player == id() || history.empty() || !history.newest().is_present()) continue;
        const Pose pose = replica_.machines.carried(history.pose_at(tick), tick);
        if (pose.state.is_present()) others.push_back({entry.player, pose});
    }
    return others;
}

std::optional<OtherPlayer> Client::watched() const {
    if (!watched_ || !self().spectating || !replica_.entry_of(*watched_)) return std::nullopt;
    const PlayerHistory& history = replica_.histories[*watched_];
    if (history.empty() || history.newest().spectating) return std::nullopt;
    return OtherPlayer{*watched_, replica_.machines.carried(history.pose_at(shown_tick()), shown_tick())};
}

std::optional<OtherPlayer> Client::killer() const {
    if (self().is_alive() || self().deaths == 0 || killer_ == id_ || !replica_.entry_of(killer_) ||
        replica_.histories[killer_].empty())
        return std::nullopt;
    return OtherPlayer{killer_, replica_.histories[killer_].pose_at(clock_.shown_tick(game_now_))};
}

double Client::zoom() const {
    const bool has_sight = self().is_alive() && self().is_armed() && !type_of(self().body.weapon).second;
    return has_sight && controls_.holds(Button::second_fire) ? replica_.rules.rail_zoom : 1;
}

void Client::cycle_weapon(int direction) {
    constexpr auto count = static_cast<int>(weapon_types.size());
    for (int step = 1; step <= count; ++step) {
        const auto weapon = static_cast<Weapon>(
            (static_cast<int>(self().body.weapon) + count + (direction < 0 ? -step : step)) % count);
        if (can_wield(self().body, weapon, replica_.rules)) return void(controls_.wanted_weapon = weapon);
    }
}

void Client::watch_next() {
    const std::vector<OtherPlayer> players = others();
    const auto next =
        std::ranges::find_if(players, [&](const OtherPlayer& other) { return other.id > watched_; });
    watched_ = next == players.end() ? std::nullopt : std::optional(next->id);
}

Result<> Client::use_kinds(const SharedKinds& kinds) {
    if (replica_.undamaged) CINDER_TRY(replica_.undamaged->use_kinds(kinds));
    CINDER_TRY(replica_.world.use_kinds(kinds));
    follow_expectations();
    return {};
}

Result<> Client::receive(const NetEvent& event) {
    if (event.type == NetEvent::Type::disconnected) {
        return fail("{}", event.said_goodbye ? "the server has stopped"
                                             : fmt::format("the connection to {} was lost", server_.text()));
    }
    if (event.type == NetEvent::Type::connected) {
        link_ = event.link;
        if (credentials_.is_host()) host_->never_time_out(event.link);
        send(Hello());
        return {};
    }
    auto message = decode<ToClient>(event.bytes);
    if (!message) return fail("the server sent a message that this version cannot read");
    return std::visit([this](auto& content) { return this->handle(std::move(content)); }, *message);
}

Result<> Client::handle(const Refusal& refusal) {
    return tl::unexpected(printable(refusal.reason, longest_notice));
}

Result<> Client::handle(const Challenge& challenge) {
    return credentials_.answer(challenge, replica_.world.kinds()).map([this](const Join& join) {
        send(join);
    });
}

Result<> Client::handle(const Welcome& welcome) {
    if (std::exchange(is_welcome_, true) || welcome.player >= most_players)
        return fail("the server sent a bad welcome");
    id_ = welcome.player;
    return {};
}

Result<> Client::handle(const LevelChange& change) {
    fetch_.emplace(change.world, replica_.world.shared_kinds(), cache_folder_);
    return {};
}

Result<> Client::handle(const LevelOffer& offer) {
    return fetch_ ? fetch_->handle(offer) : fail("the server offered a level out of turn");
}

Result<> Client::handle(LevelData data) {
    return fetch_ ? fetch_->handle(std::move(data)) : fail("the server sent a level out of turn");
}

Result<> Client::handle(const Edit& edit) {
    return fetch_ ? fetch_->handle(edit) : replica_.apply(edit);
}

Result<> Client::advance_fetch() {
    if (!fetch_) return {};
    auto step = fetch_->advance();
    CINDER_TRY(step);
    if (const auto* wanted = std::get_if<LevelWanted>(&*step)) send(*wanted);
    auto* fetched = std::get_if<LevelFetch::Fetched>(&*step);
    if (!fetched) return {};

    replica_.world = std::move(fetched->world);
    replica_.undamaged.reset();
    replica_.world_number = fetch_->world();
    for (const Edit& edit : fetched->later_edits) CINDER_TRY(replica_.apply(edit));
    fetch_.reset();
    shots_ = {};
    send(LevelReady{replica_.world_number});
    return {};
}

Result<> Client::handle(const Checkup& checkup) {
    std::vector<RosterEntry>& players = replica_.roster.players;
    for (std::size_t i = 0; i < std::min(players.size(), checkup.pings_ms.size()); ++i)
        players[i].ping_ms = checkup.pings_ms[i];
    if (!fetch_ && checkup.world_checksum != replica_.world.checksum()) send(RepairWanted());
    return {};
}

Result<> Client::handle(const ChunkSums& sums) {
    const RepairWanted wanted{replica_.chunks_unlike(sums)};
    if (!fetch_ && !wanted.chunks.empty()) send(wanted);
    return {};
}

Result<> Client::handle(const Answer& answer) {
    const auto open =
        std::ranges::find_if(requests_, [](const OpenRequest& request) { return !request.answer; });
    if (open == requests_.end()) return fail("the server answered something that was not asked");
    open->answer = answer;
    return {};
}

Result<> Client::handle(const Notice& notice) {
    if (events_.size() < most_waiting_events)
        events_.emplace_back(Notice{printable(notice.text, longest_notice), notice.is_warning,
                                    printable(notice.speaker, longest_notice)});
    return {};
}

Result<> Client::handle(const Events& news) {
    for (const SimEvent& event : news.events) {
        const auto* launch = std::get_if<Launch>(&event);
        const bool was_shown_when_fired = launch && launch->owner == id() && launch->age_ticks == 0;
        if (was_shown_when_fired || !replica_.apply(event)) continue;
        react_to(event, news.tick);
        if (events_.size() < most_waiting_events)
            std::visit([this](const auto& happened) { events_.emplace_back(happened); }, event);
    }
    return {};
}

void Client::react_to(const SimEvent& event, Tick tick) {
    std::visit(Overloaded{
                   [&](const Launch& launch) {
                       // It leaves the muzzle when its shooter is drawn firing it, however early or late the
                       // news comes.
                       const double ticks_ago = std::clamp(clock_.shown_tick(game_now_) + 1 - tick,
                                                           -ticks_per_second / 8.0, ticks_per_second / 2.0);
                       shots_.launch(launch, scene_for_shots(),
                                     game_now_ - from_seconds(ticks_ago / ticks_per_second));
                   },
                   [&](const Hit& hit) { shots_.end(hit.owner, hit.shot); },
                   [&](const Blast& blast) { shots_.end(blast.owner, blast.shot); },
                   [&](const AllPickups&) { shots_ = {}; },  // A match starts afresh.
                   [&](const Death& death) {
                       if (death.victim != id()) return;
                       killer_ = death.killer;
                       controls_.wanted_weapon = Weapon::blaster;
                   },
                   [&](const PickupChange& change) {
                       const auto weapon = weapon_in(replica_.pickups[change.index].item.kind);
                       if (weapon && !change.is_there && change.taker == id() && prediction_ &&
                           self().body.weapon == Weapon::blaster)
                           controls_.wanted_weapon = *weapon;
                   },
                   [](const auto&) {},
               },
               event);
}

Result<> Client::handle(const Snapshot& snapshot) {
    if (!replica_.apply(snapshot)) return {};
    clock_.snapshot_arrived(snapshot.tick, game_now_);
    meter_.snapshot_arrived(snapshot.serial, {false, host_->ping_ms(link_.value()), now_, host_->traffic()});
    const PlayerState* own = replica_.histories[id()].find(snapshot.tick);
    if (!own) return {};
    if (!prediction_ || own->forced_turns != self().forced_turns) controls_.look(own->body.look.degrees());
    if (!prediction_) prediction_.emplace(id(), *own);
    prediction_->reconcile(*own, snapshot.newest_input, replica_);
    return {};
}

void Client::run_ticks() {
    bool ticked = false;
    for (next_tick_ = std::max(next_tick_, game_now_ - longest_input_catch_up); next_tick_ <= game_now_;
         next_tick_ += tick_length) {
        ticked = true;
        const Buttons buttons = controls_.take_buttons();
        if (!prediction_ || !is_playing() || !prediction_->can_advance()) continue;
        const Input input{buttons,
                          Look::from_degrees(controls_.look_degrees()),
                          self().forced_moves,
                          self().forced_turns,
                          static_cast<std::uint64_t>(clock_.shown_tick(next_tick_) * 16),
                          controls_.wanted_weapon,
                          controls_.flight_pace};
        if (const auto launch = prediction_->advance(input, replica_)) {
            shots_.launch(*launch, scene_for_shots(), next_tick_, input.seen_tick());
            events_.emplace_back(*launch);
        }
    }
    if (ticked && prediction_ && link_)
        host_->send_datagram(*link_, encode(ToServer(prediction_->unconfirmed_inputs(replica_.newest_tick))));
}

FlyingShots::Scene Client::scene_for_shots() const {
    // Most shots in a frame ask for the same moment.
    const auto targets_at = [this, moment = -1.0, players = std::vector<OtherPlayer>()](PlayerId owner,
                                                                                        double tick) mutable {
        if (std::exchange(moment, tick) != tick) {
            players = others_at(tick);
            if (prediction_ && self().is_present())
                players.push_back({id(), {.feet = self().body.feet(), .state = self()}});
        }
        const PlayerHistory& shooter = replica_.histories[owner];
        std::vector<Obstacle> targets;
        for (const auto& [other, pose] : players) {
            if (other != owner && (shooter.empty() || are_enemies(shooter.newest(), pose.state)))
                targets.push_back(player_target(other, pose.feet, pose.state.body.crouched));
        }
        return targets;
    };
    return {replica_.world, replica_.machines.boxes_mm(shown_tick()), replica_.rules, targets_at,
            clock_.shown_tick(game_now_)};
}

void Client::fly_shots(Duration since_last_update) {
    if (prediction_ && self().frozen) shots_.hold(since_last_update);
    shots_.advance(scene_for_shots(), game_now_);
    const auto [impacts, beams] = shots_.take_sights();
    if (events_.size() >= most_waiting_events) return;
    events_.insert(events_.end(), impacts.begin(), impacts.end());
    events_.insert(events_.end(), beams.begin(), beams.end());
}

void Client::finish_requests() {
    for (; !requests_.empty() && is_playing(); requests_.pop_front()) {
        const auto& [reply, answer, expected] = requests_.front();
        if (!answer || answer->complete_at > replica_.newest_tick) return;
        const std::string text = printable_lines(answer->text);
        *reply = answer->ok ? Reply(text) : tl::unexpected(text);
    }
}

void Client::send(const ToServer& message) {
    if (link_) host_->send_message(*link_, std::make_shared<Bytes>(encode(message)));
}

void Client::end(const std::string& reason) {
    if (!ending_) ending_ = reason;
    for (const OpenRequest& request : std::exchange(requests_, {})) *request.reply = tl::unexpected(reason);
    host_.reset();
}

}  // namespace cinder
