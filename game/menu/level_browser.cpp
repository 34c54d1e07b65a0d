#include "game/menu/level_browser.hpp"

#include <bit>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/voxel/census.hpp"
#include "game/level/shelf_commands.hpp"
#include "game/ui/theme.hpp"
#include "game/view/thumbnail.hpp"

namespace cinder {

LevelBrowser::LevelBrowser(Session& session) : session_(session) {
    if (session.client()) name_to_choose_ = session.client()->replica().roster.level_name;
    list_entries();
}

void LevelBrowser::list_entries() {
    const LevelStore& store = session_.store();
    entries_.clear();
    for (const std::string& name : store.names()) {
        const bool is_saved = store.is_saved(name);
        Entry entry{
            Shelf::level,          name,     is_saved ? store.saved_path(name) : store.shipped_path(name),
            "comes with the game", is_saved, store.is_locked(name)};
        if (is_saved)
            entry.remark = fmt::format("{} {} ago", entry.is_locked ? "locked, saved" : "saved",
                                       rough_length(age_of(entry.file)));
        for (const Path& path : store.earlier_saves(name))
            entry.earlier.push_back(
                fmt::format("{}: {} ago", entry.earlier.size() + 1, rough_length(age_of(path))));
        if (name == name_to_choose_) chosen_ = entries_.size();
        entries_.push_back(std::move(entry));
    }
    for (const Path& path : newest_first(store.recovery_folder(), journal_extension))
        entries_.push_back(
            {Shelf::unsaved, printable(JournalName::of(path).level), path,
             fmt::format("{}, {} ago",
                         JournalName::of(path).is_a_guests() ? "your copy as a guest" : "unsaved",
                         rough_length(age_of(path)))});
    for (const std::string& name : store.names_in_bin())
        entries_.push_back({Shelf::bin, name, {}, "in the bin"});
    chosen_ = std::min(chosen_, entries_.size() - 1);
}

void LevelBrowser::run(const Statement& statement) {
    pending_ = pending_of(session_.run_on_shelf(statement));
}

LevelBrowser::Verdict LevelBrowser::draw(Widgets& widgets) {
    if (const auto reply = pending_ ? (*pending_)() : std::nullopt) {
        pending_.reset();
        last_reply_ = *reply;
        if (last_reply_) new_name_.clear();
        pictures_.erase(session_.store().saved_path(name_to_choose_));
        list_entries();
    }
    Verdict verdict;
    widgets.card("Levels", 930, [&] {
        Widgets::columns([&] { draw_list(widgets); },
                         [&] {
                             if (!entries_.empty())
                                 verdict.opening = draw_details(widgets, entries_[chosen_]);
                         });
        verdict.stays = !widgets.button("Back", Widgets::Weight::plain, 140);
        ImGui::SameLine();
        if (widgets.button("New level", Widgets::Weight::plain, 160))
            verdict.opening = {{"level.new"}, Mode::create};
        ImGui::SameLine();
        Gui::push_font(Gui::Text::small);
        widgets.text(last_reply_ ? *last_reply_ : last_reply_.error(),
                     last_reply_ ? theme::success : theme::failure);
        ImGui::PopFont();
    });
    return verdict;
}

void LevelBrowser::draw_list(Widgets& widgets) {
    const ImVec2 picture_size(widgets.scaled(112), widgets.scaled(63));
    ImGui::BeginChild("levels", {0, widgets.list_height(520, 170)}, false, ImGuiWindowFlags_NavFlattened);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const ImVec2 start = ImGui::GetCursorPos();
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable("##level", i == chosen_, 0, {0, picture_size.y})) chosen_ = i;
        ImGui::PopID();
        ImGui::SetCursorPos(start);
        draw_picture(entries_[i], picture_size);
        ImGui::SameLine();
        ImGui::BeginGroup();
        widgets.text(printable(entries_[i].name, 24),
                     entries_[i].shelf == Shelf::level ? theme::text : theme::accent);
        widgets.note(entries_[i].remark);
        ImGui::EndGroup();
    }
    ImGui::EndChild();
}

// They are made one at a time, as they come into view.
void LevelBrowser::draw_picture(const Entry& entry, ImVec2 size) {
    const bool is_busy = std::ranges::any_of(pictures_, [](const auto& other) {
        return other.second.coming.valid() && !is_ready(other.second.coming);
    });
    if (!entry.file.empty() && !is_busy && !pictures_.contains(entry.file) && ImGui::IsRectVisible(size)) {
        pictures_[entry.file].coming = std::async(
            std::launch::async, [file = entry.file, kinds = session_.store().kinds()]() -> Portrait {
                const auto level = read_level_file(file, kinds);
                if (!level) return {{}, level.error()};
                const glm::ivec3 extent = take_census(level->world).bounds.size();
                return {thumbnail_of(*level, {400, 225}),
                        fmt::format("{} x {} x {}, {} lamps, by {}", extent.x, extent.y, extent.z,
                                    level->world.lamp_count(), level->settings.author)};
            });
    }
    const auto found = pictures_.find(entry.file);
    if (found != pictures_.end() && found->second.coming.valid() && is_ready(found->second.coming)) {
        const auto [image, caption] = found->second.coming.get();
        if (!image.pixels.empty())
            found->second.texture =
                make_texture(image.size, GL_RGBA8, GL_RGBA, GL_LINEAR, GL_CLAMP_TO_EDGE, image.pixels.data());
        found->second.caption = caption;
    }
    if (found == pictures_.end() || !found->second.texture) return ImGui::Dummy(size);
    ImGui::Image(std::bit_cast<ImTextureID>(std::uintptr_t{found->second.texture->name()}), size);
}

std::optional<LevelBrowser::Opening> LevelBrowser::draw_details(Widgets& widgets, const Entry& entry) {
    const float picture_height =
        std::min(widgets.list_height(225, 480), ImGui::GetContentRegionAvail().x * 9 / 16);
    draw_picture(entry, {picture_height * 16 / 9, picture_height});
    widgets.note(pictures_.contains(entry.file) ? pictures_[entry.file].caption : "");
    if (entry.shelf == Shelf::bin) {
        if (widgets.button("Take it back", Widgets::Weight::main))
            run({"level.undelete", {name_to_choose_ = entry.name}});
        return std::nullopt;
    }
    if (entry.shelf == Shelf::unsaved) {
        if (!widgets.button("Go on with it", Widgets::Weight::main)) return std::nullopt;
        return Opening{{"level.recover", {entry.file.filename().string()}}, Mode::create};
    }
    std::optional<Opening> opening;
    if (const auto pressed = widgets.buttons({"Build", "Play"}))
        opening = {{"level.load", {entry.name}}, pressed == 0 ? Mode::create : Mode::play};
    Gui::push_font(Gui::Text::small);
    draw_shelving(widgets, entry);
    std::vector<std::string> earlier = entry.earlier;
    earlier.insert(earlier.begin(), "open one");
    if (std::size_t number = 0; earlier.size() > 1 && widgets.drop_down("Earlier", number, earlier))
        opening = {{"level.restore", {entry.name, std::to_string(number)}}, Mode::create};
    ImGui::PopFont();
    return opening;
}

void LevelBrowser::draw_shelving(Widgets& widgets, const Entry& entry) {
    widgets.field("New name", new_name_, "type it here first");
    const std::string name(trim(new_name_));
    std::vector<std::pair<std::string, Statement>> actions = {
        {"Duplicate",
         {"level.duplicate", name.empty() ? std::vector{entry.name} : std::vector{entry.name, name}}}};
    if (entry.is_saved) {
        actions.insert(actions.end(), {{"Rename", {"level.rename", {entry.name, name}}},
                                       {entry.is_locked ? "Unlock" : "Lock",
                                        {entry.is_locked ? "level.unlock" : "level.lock", {entry.name}}},
                                       {"Delete", {"level.delete", {entry.name}}}});
    }
    std::vector<std::string> labels(actions.size());
    std::ranges::transform(actions, labels.begin(), [](const auto& action) { return action.first; });
    const auto pressed = widgets.grid("shelving", labels, 4);
    const bool saves =
        session_.has_own_server() && widgets.grid("save", {"Save the open level under the new name"}, 1);
    if (!pressed && !saves) return;
    if (saves && session_.store().is_saved(name))
        return void(last_reply_ = fail("there is a level named {} already", name));
    name_to_choose_ = name.empty() ? entry.name : name;
    run(saves ? Statement{"level.save", {name}} : actions[*pressed].second);
}

}  // namespace cinder
