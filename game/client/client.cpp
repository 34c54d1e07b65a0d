#include "game/client/client.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "engine/core/overloaded.hpp"
#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr Duration connect_timeout = 5s;
constexpr Duration longest_input_catch_up = 400ms;
constexpr std::size_t longest_notice = 300;
constexpr std::size_t largest_server_message_bytes = largest_file_bytes + 1024;

std::string printable_lines(std::string_view text) {
    std::vector<std::string> lines = split_lines(text);
    for (std::string& line : lines) line = printable(line, longest_line_bytes);
    return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

Result<std::unique_ptr<Client>> Client::connect(Address server, Identity identity, const SharedKinds& kinds,
                                                Time now) {
    auto host = Host::connect(server, largest_server_message_bytes);
    CINDER_TRY(host);
    return std::unique_ptr<Client>(new Client(std::move(*host), server, std::move(identity), kinds, now));
}

Client::Client(std::unique_ptr<Host> host, Address server, Identity identity, const SharedKinds& kinds,
               Time now)
    : host_(std::move(host)),
      server_(server),
      identity_(std::move(identity)),
      started_at_(now),
      now_(now),
      next_tick_(now),
      replica_(kinds) {}

Client::~Client() {
    end("the connection was closed");
}

void Client::update(Time now) {
    now_ = now;
    if (ending_) return;
    const Time started = Clock::now();
    const bool ticks = next_tick_ <= now;
    for (const NetEvent& event : host_->receive()) {
        if (const auto received = receive(event); !received) return end(received.error());
    }
    if (!link_ && now - started_at_ > connect_timeout)
        return end(fmt::format("no server answers at {}", server_.text()));
    run_ticks();
    fly_bolts();
    finish_requests();
    host_->flush();
    if (ticks) tick_times_.add(Clock::now() - started);
}

void Client::wait(Duration at_most) {
    if (ending_) return std::this_thread::sleep_for(at_most);
    host_->flush();
    host_->wait(std::min(at_most, next_tick_ - now_));
}

Pending Client::request(const Statement& statement) {
    auto reply = std::make_shared<std::optional<Reply>>();
    if (ending_) {
        *reply = tl::unexpected(*ending_);
    } else {
        requests_.push_back({reply});
        send(Request{statement});
    }
    return [reply] { return *reply; };
}

bool Client::is_playing() const {
    return !ending_ && prediction_ && replica_.newest_tick_world == replica_.world_number &&
           std::ranges::count(replica_.roster.players, id(), &RosterEntry::player) > 0;
}

Status Client::status() const {
    if (ending_ || !prediction_) return {};
    Status status{true,
                  replica_.rules.mode,
                  replica_.newest_tick,
                  prediction_->corrections(),
                  replica_.roster,
                  replica_.players()};
    status.players[id()] = self();
    return status;
}

glm::dvec3 Client::eye() const {
    const double share = 1 - to_seconds(next_tick_ - now_) * ticks_per_second;
    return prediction_.value().smooth_feet(std::clamp(share, 0.0, 1.0)) + to_blocks(along(1, eye_height_mm));
}

std::vector<OtherPlayer> Client::others() const {
    std::vector<OtherPlayer> others;
    for (const RosterEntry& entry : replica_.roster.players) {
        const PlayerHistory& history = replica_.histories[entry.player];
        if (entry.player == id() || history.empty() || !history.newest().is_alive()) continue;
        const Pose pose = history.pose_at(clock_.shown_tick(now_));
        if (pose.state.is_alive()) others.push_back({entry.player, pose});
    }
    return others;
}

Result<> Client::receive(const NetEvent& event) {
    if (event.type == NetEvent::Type::disconnected)
        return fail("the connection to {} was lost", server_.text());
    if (event.type == NetEvent::Type::connected) {
        link_ = event.link;
        send(Hello{protocol_version, replica_.world.kinds().fingerprint(), identity_.name,
                   identity_.admin_token});
        return {};
    }
    const auto message = decode<ToClient>(event.bytes);
    if (!message) return fail("the server sent a message that this version cannot read");
    return handle(*message);
}

Result<> Client::handle(const ToClient& message) {
    Result<> outcome;
    std::visit(
        Overloaded{
            [&](const Refusal& refusal) {
                outcome = tl::unexpected(printable(refusal.reason, longest_notice));
            },
            [&](const Welcome& welcome) {
                welcome_ = {static_cast<PlayerId>(welcome.player % most_players), welcome.is_admin};
            },
            [&](const LevelData& level) {
                outcome = replica_.apply(level);
                bolts_ = {};
                send(LevelReady{level.world});
            },
            [&](const Answer& answer) { outcome = handle_answer(answer); },
            [&](const Notice& notice) {
                events_.emplace_back(Notice{printable(notice.text, longest_notice), notice.is_warning});
            },
            [&](const Events& news) {
                for (const SimEvent& event : news.events) handle_event(event);
            },
            [&](const Snapshot& snapshot) { handle_snapshot(snapshot); },
            [&](const auto& change) { outcome = replica_.apply(change); },
        },
        message);
    return outcome;
}

Result<> Client::handle_answer(const Answer& answer) {
    const auto open =
        std::ranges::find_if(requests_, [](const OpenRequest& request) { return !request.answer; });
    if (open == requests_.end()) return fail("the server answered something that was not asked");
    open->answer = answer;
    return {};
}

void Client::handle_snapshot(const Snapshot& snapshot) {
    if (!replica_.apply(snapshot)) return;
    clock_.snapshot_arrived(snapshot.tick, now_);
    const PlayerState* own = replica_.histories[id()].find(snapshot.tick);
    if (!own) return;
    if (!prediction_ || own->forced_turns != self().forced_turns) controls_.look(own->body.look.degrees());
    if (!prediction_) prediction_.emplace(id(), *own);
    prediction_->reconcile(*own, snapshot.newest_input, replica_.world, replica_.rules);
}

void Client::handle_event(const SimEvent& event) {
    if (const auto* launch = std::get_if<BoltLaunch>(&event)) {
        if (launch->owner == id()) return;  // It was shown when it was fired.
        bolts_.launch(*launch, now_);
    }
    if (const auto* hit = std::get_if<BoltHit>(&event)) bolts_.end(*hit);
    std::visit([this](const auto& happened) { events_.emplace_back(happened); }, event);
}

void Client::run_ticks() {
    bool ticked = false;
    for (next_tick_ = std::max(next_tick_, now_ - longest_input_catch_up); next_tick_ <= now_;
         next_tick_ += tick_length) {
        ticked = true;
        const std::uint8_t buttons = controls_.take_buttons();
        if (!prediction_ || !is_playing() || !prediction_->can_advance()) continue;
        const Input input{buttons, Look::from_degrees(controls_.look_degrees()), self().forced_moves,
                          self().forced_turns,
                          static_cast<std::uint64_t>(clock_.shown_tick(next_tick_) * 16)};
        if (const auto launch = prediction_->advance(input, replica_.world, replica_.rules)) {
            bolts_.launch(*launch, next_tick_);
            events_.emplace_back(*launch);
        }
    }
    if (ticked && prediction_ && link_)
        host_->send_datagram(*link_, encode(ToServer(prediction_->unconfirmed_inputs(replica_.newest_tick))));
}

void Client::fly_bolts() {
    if (bolts_.all().empty()) return;
    std::vector<Obstacle> targets;
    for (const OtherPlayer& other : others()) targets.push_back(player_target(other.id, other.pose.feet));
    if (prediction_ && self().is_alive())
        targets.push_back(player_target(id(), to_blocks(self().body.position_mm)));
    for (const WallImpact& impact : bolts_.advance(replica_.world, targets, now_))
        events_.emplace_back(impact);
}

void Client::finish_requests() {
    for (; !requests_.empty() && is_playing(); requests_.pop_front()) {
        const auto& [reply, answer] = requests_.front();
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
