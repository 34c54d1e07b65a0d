#include "game/client/online_client.hpp"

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

constexpr std::size_t largest_server_message_bytes = largest_file_bytes + 1024;

std::string printable_lines(std::string_view text) {
    std::vector<std::string> lines = split_lines(text);
    for (std::string& line : lines) line = printable(line, longest_line_bytes);
    return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

Result<std::unique_ptr<OnlineClient>> OnlineClient::connect(Address server, Identity identity,
                                                            const SharedKinds& kinds, Time now,
                                                            Path cache_folder) {
    auto host = Host::connect(server, largest_server_message_bytes);
    CINDER_TRY(host);
    return std::unique_ptr<OnlineClient>(
        new OnlineClient(std::move(*host), server, std::move(identity), kinds, now, std::move(cache_folder)));
}

OnlineClient::OnlineClient(std::unique_ptr<Host> host, Address server, Identity identity,
                           const SharedKinds& kinds, Time now, Path cache_folder)
    : Client(kinds, now, false),
      host_(std::move(host)),
      server_(server),
      credentials_(std::move(identity)),
      cache_folder_(std::move(cache_folder)),
      started_at_(now),
      now_(now),
      next_tick_(now) {}

OnlineClient::~OnlineClient() {
    end("the connection was closed");
}

void OnlineClient::update(Time now) {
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
    if (prediction_ && self().frozen) shots_.hold(since_last_update);
    fly_shots();
    finish_requests();
    host_->flush();
    if (ticks) tick_times_.add(Clock::now() - started);
}

void OnlineClient::wait(Duration at_most) {
    if (ending_) return std::this_thread::sleep_for(at_most);
    host_->flush();
    // Another thread, and no packet, ends the unpacking of a level.
    host_->wait(
        std::min({at_most, std::chrono::ceil<Duration>((next_tick_ - game_now_) / replica_.rules.time_scale),
                  fetch_ ? 1ms : at_most}));
}

Pending OnlineClient::request(const Statement& statement, ByteView attachment) {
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

void OnlineClient::expect(const BlockDiff& blocks) {
    if (requests_.empty() || requests_.back().answer) return;
    requests_.back().expected = blocks;
    follow_expectations();
}

void OnlineClient::follow_expectations() {
    expectations_changed_ += expected_world_ ? 1 : 0;
    expected_world_.reset();
    for (const OpenRequest& request : requests_) {
        if (request.answer || request.expected.empty()) continue;
        if (!expected_world_) expected_world_ = replica_.world;
        expected_world_->apply(request.expected);
        ++expectations_changed_;
    }
}

bool OnlineClient::is_playing() const {
    return !ending_ && !fetch_ && prediction_ && replica_.newest_tick_world == replica_.world_number &&
           replica_.entry_of(id());
}

std::optional<double> OnlineClient::level_progress() const {
    if (!fetch_ || ending_) return std::nullopt;
    return fetch_->progress(host_->arriving_bytes(link_.value()));
}

Status OnlineClient::status() const {
    if (ending_ || !prediction_) return {};
    Status status = Client::status();
    status.corrections = prediction_->corrections();
    status.players[id()] = self();
    return status;
}

glm::dvec3 OnlineClient::eye() const {
    const double share = 1 - to_seconds(next_tick_ - game_now_) * ticks_per_second;
    return prediction_.value().smooth_feet(std::clamp(share, 0.0, 1.0)) +
           to_blocks(along(1, self().body.eye_above_feet_mm()));
}

std::optional<OtherPlayer> OnlineClient::watched() const {
    if (!watched_ || !self().spectating || !replica_.entry_of(*watched_)) return std::nullopt;
    const PlayerHistory& history = replica_.histories[*watched_];
    if (history.empty() || history.newest().spectating) return std::nullopt;
    return OtherPlayer{*watched_, replica_.machines.carried(history.pose_at(shown_tick()), shown_tick())};
}

void OnlineClient::watch_next() {
    const std::vector<OtherPlayer> players = others();
    const auto next =
        std::ranges::find_if(players, [&](const OtherPlayer& other) { return other.id > watched_; });
    watched_ = next == players.end() ? std::nullopt : std::optional(next->id);
}

Result<> OnlineClient::use_kinds(const SharedKinds& kinds) {
    if (replica_.undamaged) CINDER_TRY(replica_.undamaged->use_kinds(kinds));
    CINDER_TRY(replica_.world.use_kinds(kinds));
    follow_expectations();
    return {};
}

Result<> OnlineClient::receive(const NetEvent& event) {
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
    if (auto* level = std::get_if<LevelData>(&*message)) return handle(std::move(*level));
    CINDER_TRY(std::visit([this](const auto& content) { return this->handle(content); }, *message));
    if (deck_) record(*message);
    return {};
}

ReplayDeck& OnlineClient::deck(const ReplayShelf& shelf) {
    if (deck_) return *deck_;
    return deck_.emplace(shelf, [this] {
        std::vector<SimEvent> events = {AllPickups{replica_.pickups}, replica_.match};
        for (const FlyingShot& shot : shots_.all()) events.emplace_back(shot.projectile.launch);
        for (const Mover& mover : replica_.machines.movers())
            events.emplace_back(MoverNews{mover.id, mover.earlier, mover.latest});
        return opening_news({replica_.world, replica_.settings, replica_.entities}, replica_.rules,
                            replica_.roster, std::move(events));
    });
}

void OnlineClient::record(const ToClient& message) {
    std::visit(Overloaded{
                   [&](const LevelChange&) { deck_->level_replaced(); },
                   [&](const Catalogue&) { deck_->add(RuleList::of(replica_.rules, replica_.settings)); },
                   [&](const Snapshot& snapshot) {
                       if (!is_playing() || snapshot.tick != replica_.newest_tick) return;
                       const bool has_match = replica_.rules.mode == Mode::play && !replica_.match.is_test;
                       const auto recorded = deck_->add_tick(snapshot.tick, replica_.players(),
                                                             has_match ? replica_.roster.level_name : "");
                       if (!recorded) report(Notice{recorded.error(), true});
                   },
                   [&]<class Message>(const Message& news) {
                       if constexpr (std::is_constructible_v<ReplayNews, Message>) deck_->add(news);
                   },
               },
               message);
}

Result<> OnlineClient::handle(const Refusal& refusal) {
    return tl::unexpected(printable(refusal.reason, longest_notice));
}

Result<> OnlineClient::handle(const Challenge& challenge) {
    return credentials_.answer(challenge, replica_.world.kinds()).map([this](const Join& join) {
        send(join);
    });
}

Result<> OnlineClient::handle(const Welcome& welcome) {
    if (std::exchange(is_welcome_, true) || welcome.player >= most_players)
        return fail("the server sent a bad welcome");
    id_ = welcome.player;
    return {};
}

Result<> OnlineClient::handle(const LevelChange& change) {
    fetch_.emplace(change.world, replica_.world.shared_kinds(), cache_folder_);
    return {};
}

Result<> OnlineClient::handle(const LevelOffer& offer) {
    return fetch_ ? fetch_->handle(offer) : fail("the server offered a level out of turn");
}

Result<> OnlineClient::handle(LevelData data) {
    return fetch_ ? fetch_->handle(std::move(data)) : fail("the server sent a level out of turn");
}

Result<> OnlineClient::handle(const Edit& edit) {
    return fetch_ ? fetch_->handle(edit) : replica_.apply(edit);
}

Result<> OnlineClient::advance_fetch() {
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

Result<> OnlineClient::handle(const Checkup& checkup) {
    std::vector<RosterEntry>& players = replica_.roster.players;
    for (std::size_t i = 0; i < std::min(players.size(), checkup.pings_ms.size()); ++i)
        players[i].ping_ms = checkup.pings_ms[i];
    if (!fetch_ && checkup.world_checksum != replica_.world.checksum()) send(RepairWanted());
    return {};
}

Result<> OnlineClient::handle(const ChunkSums& sums) {
    const RepairWanted wanted{replica_.chunks_unlike(sums)};
    if (!fetch_ && !wanted.chunks.empty()) send(wanted);
    return {};
}

Result<> OnlineClient::handle(const Answer& answer) {
    const auto open =
        std::ranges::find_if(requests_, [](const OpenRequest& request) { return !request.answer; });
    if (open == requests_.end()) return fail("the server answered something that was not asked");
    open->answer = answer;
    return {};
}

Result<> OnlineClient::handle(const Notice& notice) {
    report(notice);
    return {};
}

Result<> OnlineClient::handle(const Events& news) {
    for (const SimEvent& event : news.events) {
        const auto* launch = std::get_if<Launch>(&event);
        const bool was_shown_when_fired = launch && launch->owner == id() && launch->age_ticks == 0;
        // A shot leaves the muzzle when its shooter is drawn firing it, however early or late the news comes.
        const double ticks_ago =
            std::clamp(shown_tick() + 1 - news.tick, -ticks_per_second / 8.0, ticks_per_second / 2.0);
        if (!was_shown_when_fired && take(event, game_now_ - from_seconds(ticks_ago / ticks_per_second)))
            choose_weapon_after(event);
    }
    return {};
}

void OnlineClient::choose_weapon_after(const SimEvent& event) {
    if (const auto* death = std::get_if<Death>(&event); death && death->victim == id())
        controls_.wanted_weapon = Weapon::blaster;
    const auto* change = std::get_if<PickupChange>(&event);
    if (!change || change->is_there || change->taker != id() || !prediction_ ||
        self().body.weapon != Weapon::blaster)
        return;
    controls_.wanted_weapon =
        weapon_in(replica_.pickups[change->index].item.kind).value_or(controls_.wanted_weapon);
}

Result<> OnlineClient::handle(const Snapshot& snapshot) {
    if (!replica_.apply(snapshot, snapshots_)) return {};
    clock_.snapshot_arrived(snapshot.tick, game_now_);
    meter_.snapshot_arrived(snapshot.serial, {false, host_->ping_ms(link_.value()), now_, host_->traffic()});
    const PlayerState* own = replica_.histories[id()].find(snapshot.tick);
    if (!own) return {};
    if (!prediction_ || own->forced_turns != self().forced_turns) controls_.look(own->body.look.degrees());
    if (!prediction_) prediction_.emplace(id(), *own);
    prediction_->reconcile(*own, snapshot.newest_input, replica_);
    return {};
}

void OnlineClient::run_ticks() {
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
            report(*launch);
        }
    }
    if (ticked && prediction_ && link_)
        host_->send_datagram(*link_, encode(ToServer(prediction_->unconfirmed_inputs(replica_.newest_tick))));
}

void OnlineClient::finish_requests() {
    for (; !requests_.empty() && is_playing(); requests_.pop_front()) {
        const auto& [reply, answer, expected] = requests_.front();
        if (!answer || answer->complete_at > replica_.newest_tick) return;
        const std::string text = printable_lines(answer->text);
        *reply = answer->ok ? Reply(text) : tl::unexpected(text);
    }
}

void OnlineClient::send(const ToServer& message) {
    if (link_) host_->send_message(*link_, std::make_shared<Bytes>(encode(message)));
}

void OnlineClient::end(const std::string& reason) {
    if (!ending_) ending_ = reason;
    for (const OpenRequest& request : std::exchange(requests_, {})) *request.reply = tl::unexpected(reason);
    host_.reset();
}

}  // namespace cinder
