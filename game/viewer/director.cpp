#include "game/viewer/director.hpp"

#include "engine/core/text.hpp"
#include "game/bots/squad.hpp"
#include "game/level/spawns.hpp"
#include "game/replay/replay_shelf.hpp"
#include "game/sim/placement.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_undo_steps = 30;

}  // namespace

std::unique_ptr<Director> Director::open(Scene scene, Path path) {
    auto performance = std::make_unique<Performance>(std::move(scene));
    Performance& staged = *performance;
    return std::unique_ptr<Director>(new Director(std::move(performance), staged, std::move(path)));
}

Director::Director(std::unique_ptr<Performance> performance, Performance& staged, Path path)
    : Viewer(std::move(performance), printable(path.stem().string()),
             staged.scene.level->world.shared_kinds()),
      performance_(staged),
      path_(std::move(path)),
      owns_path_(file_exists(path_)) {
    Viewer::set_paused(true);
    performance_.find_kills();
    cut_to(scene_start);
    if (!scene().cast.empty()) return;
    const Spawn spawn = usable_spawns(*scene().level).front();
    place_camera(to_blocks(feet_in(spawn.cell) + along(1, eye_height_mm)), glm::dvec2(spawn.yaw_degrees, 0));
}

void Director::set_paused(bool paused) {
    if (paused) stop_take();
    Viewer::set_paused(paused);
}

void Director::seek(double ticks) {
    stop_take();
    performance_.farthest_seek =
        std::max(performance_.farthest_seek, static_cast<Tick>(std::clamp<double>(ticks, 0, longest_scene)));
    Viewer::seek(ticks);
}

void Director::follow(PlayerId player) {
    stop_take();
    Viewer::follow(player);
}

void Director::update(Time now) {
    constexpr Duration time_between_saves = 3s;
    Viewer::update(now);
    if (!is_acting() || now < next_save_) return;
    next_save_ = now + time_between_saves;
    save();
}

std::shared_future<Result<>> Director::save() {
    if (saving_.valid()) saving_.wait();
    // Another scene may have got this name since it was chosen.
    if (!owns_path_) path_ = first_free_path(path_.parent_path(), name_, scene_extension);
    owns_path_ = true;
    name_ = printable(path_.stem().string());
    return saving_ = std::async(std::launch::async, [path = path_, copy = scene()] {
               return write_file_safely(path, copy.encode_file());
           });
}

Scene& Director::begin_change() {
    stop_take();
    Viewer::set_paused(true);
    if (earlier_.size() == most_undo_steps) earlier_.pop_front();
    earlier_.push_back(scene());
    return performance_.scene;
}

Reply Director::end_change(const std::string& news) {
    const Tick now = std::min(tick(), performance_.last_tick());
    performance_.find_kills();
    cut_to(now);
    const auto saved = save().get();
    if (saved) return news;
    report(Notice{"the scene is not saved: " + saved.error(), true});
    return fail("{}, but {}", news, saved.error());
}

Result<> Director::check_chosen() const {
    if (followed() < scene().cast.size()) return {};
    return fail("the scene has no characters yet; director.add places one where the camera is");
}

std::pair<glm::ivec3, Look> Director::stand_at_camera() const {
    const World& world = scene().level->world;
    glm::ivec3 feet_mm = to_mm(eye()) - along(1, eye_height_mm);
    if (overlaps_blocks(world, player_box_mm(feet_mm))) feet_mm = nearest_room(world, feet_mm);
    const BoxMove drop = sweep_box(world, player_box_mm(feet_mm), along(1, -16 * mm_per_block));
    return {drop.blocked.y ? feet_mm + drop.moved_mm : feet_mm,
            Look::from_degrees({controls().look_degrees().x, 0})};
}

Reply Director::add_character(std::string name) {
    if (scene().cast.size() == most_players)
        return fail("that is past the limit of {} characters", most_players);
    if (printable(name, longest_player_name) != name || trim(name) != name || name == "next" ||
        name == "previous")
        return fail("a name has 1 to {} printable characters, and is not next or previous",
                    longest_player_name);
    const auto is_taken = [&] {
        return std::ranges::any_of(scene().cast, [&](const Character& other) {
            return ascii_lower(other.name) == ascii_lower(name);
        });
    };
    if (is_taken()) return fail("there is a character named {} already", name);
    for (std::size_t i = 0; name.empty() || is_taken(); ++i)
        name = fmt::format("{}{}", bot_names[i % bot_names.size()],
                           i < bot_names.size() ? "" : std::to_string(i / bot_names.size() + 1));
    const auto [feet_mm, look] = stand_at_camera();
    std::uint8_t number = 0;
    while (std::ranges::count(scene().cast, number, &Character::number) > 0) ++number;
    begin_change().cast.push_back({name, number, feet_mm, look});
    Reply reply = end_change(fmt::format("{} joins the cast", name));
    follow(static_cast<PlayerId>(scene().cast.size() - 1));
    // Back a little, or the camera would be inside the newcomer.
    if (vantage() == Vantage::free) {
        set_vantage(Vantage::chase);
        set_vantage(Vantage::free);
    }
    return reply;
}

Reply Director::remove_character() {
    CINDER_TRY(check_chosen());
    std::vector<Character>& cast = begin_change().cast;
    const std::string name = cast[followed()].name;
    cast.erase(cast.begin() + followed());
    return end_change(name + " leaves the cast");
}

Reply Director::move_start_to_camera() {
    CINDER_TRY(check_chosen());
    Character& character = begin_change().cast[followed()];
    std::tie(character.start_mm, character.start_look) = stand_at_camera();
    return end_change(character.name + " starts here");
}

Reply Director::start_take() {
    CINDER_TRY(check_chosen());
    const PlayerState state = replica().players().at(followed());
    const std::string name = scene().cast[followed()].name;
    if (!state.is_alive()) return fail("{} is dead by now; go back to an earlier moment", name);
    if (tick() >= scene_start + longest_scene)
        return fail("that is past the limit of {} for a scene", clock_text(longest_scene));
    begin_change();
    vantage_before_take_ = vantage();
    set_vantage(Vantage::eyes);
    controls().look(state.body.look.degrees());
    controls().wanted_weapon = state.body.weapon;
    controls().take_buttons();
    performance_.take = {followed(), &controls()};
    Viewer::set_paused(false);
    return fmt::format("recording {} from {}", name, clock_text(elapsed_ticks()));
}

Reply Director::stop_take() {
    if (!std::exchange(performance_.take, std::nullopt)) return fail("no part is being recorded");
    Viewer::set_paused(true);
    const Character& actor = scene().cast[followed()];
    const auto ticks_before = static_cast<double>(earlier_.back().cast[followed()].part.size());
    const auto ticks = static_cast<double>(actor.part.size());
    Reply reply = end_change(fmt::format(
        "{}'s part lasts {}{}", actor.name, clock_text(ticks),
        ticks < ticks_before ? fmt::format("; undo brings back the one of {}", clock_text(ticks_before))
                             : ""));
    set_vantage(Vantage::chase);
    set_vantage(vantage_before_take_);
    return reply;
}

Reply Director::improvise(Tick ticks, bool everybody) {
    CINDER_TRY(check_chosen());
    std::vector<PlayerId> actors;
    for (const RosterEntry& entry : replica().roster.players) {
        if (everybody || entry.player == followed()) actors.push_back(entry.player);
    }
    begin_change();
    performance_.improvise(actors, ticks);
    Reply reply =
        end_change(fmt::format("a bot played {} for {}",
                               everybody ? "everybody" : scene().cast[followed()].name, clock_text(ticks)));
    seek(elapsed_ticks() + ticks);
    return reply;
}

Reply Director::set_key() {
    if (scene().camera.keys.size() == CameraPath::most_keys)
        return fail("that is past the limit of {} camera keys", CameraPath::most_keys);
    const CameraKey key{tick(), to_mm(eye()), Look::from_degrees(controls().look_degrees())};
    std::vector<CameraKey>& keys = begin_change().camera.keys;
    std::erase_if(keys, [&](const CameraKey& other) { return other.tick == key.tick; });
    keys.insert(std::ranges::lower_bound(keys, key.tick, {}, &CameraKey::tick), key);
    return end_change(fmt::format("camera key at {}", clock_text(elapsed_ticks())));
}

Reply Director::remove_nearest_key() {
    if (scene().camera.keys.empty()) return fail("there are no camera keys");
    std::vector<CameraKey>& keys = begin_change().camera.keys;
    const auto nearest = std::ranges::min_element(
        keys, {}, [&](const CameraKey& key) { return std::abs(shown_tick() - key.tick); });
    const std::string news =
        fmt::format("the camera key at {} is gone", clock_text(nearest->tick - scene_start));
    keys.erase(nearest);
    return end_change(news);
}

Reply Director::undo() {
    stop_take();
    if (earlier_.empty()) return fail("there is nothing to undo");
    performance_.scene = std::move(earlier_.back());
    earlier_.pop_back();
    return end_change("undone");
}

Reply Director::save_as(const Path& path) {
    stop_take();
    CINDER_TRY(write_file_safely(path, scene().encode_file()));
    path_ = path;
    owns_path_ = true;
    name_ = printable(path.stem().string());
    return "saved the scene as " + name_;
}

}  // namespace cinder
