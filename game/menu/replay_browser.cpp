#include "game/menu/replay_browser.hpp"

#include "engine/core/text.hpp"
#include "game/level/shelf_commands.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

std::string summary_of(const ReplayShelf::Entry& entry) {
    const std::string age = fmt::format("{} ago", rough_length(age_of(entry.path)));
    const auto file = read_file(entry.path);
    if (!file || entry.kind == ReplayShelf::Kind::scene)
        return file ? "A scene, last changed " + age : file.error();
    const auto replay = ReplayFile::decode_from(*file);
    if (!replay) return "It cannot be played: " + replay.error();
    return fmt::format("{} long{}, {:.1f} MB, {}", clock_text(replay->last_tick() - replay->first_tick()),
                       replay->was_cut_short ? " so far" : "", static_cast<double>(file->size()) / 1e6, age);
}

}  // namespace

ReplayBrowser::ReplayBrowser(Session& session)
    : session_(session), entries_(session.replays().entries()), levels_(session.store().names()) {
    levels_.insert(levels_.begin(), "choose a level");
}

void ReplayBrowser::shelve(const Statement& statement) {
    last_reply_ = std::get<Reply>(session_.console().run(statement));
    if (!last_reply_) return;
    const std::string name = statement.words.size() > 1 ? statement.words.back() : "";
    entries_ = session_.replays().entries();
    const std::size_t renamed =
        std::ranges::find(entries_, name, &ReplayShelf::Entry::name) - entries_.begin();
    chosen_ = renamed < entries_.size() ? renamed : std::min(chosen_, entries_.size() - 1);
    new_name_.clear();
}

ReplayBrowser::Verdict ReplayBrowser::draw(Widgets& widgets) {
    Verdict verdict;
    widgets.card("Replays", 930, [&] {
        Widgets::columns([&] { draw_list(widgets); },
                         [&] {
                             if (!entries_.empty())
                                 verdict.opening =
                                     draw_details(widgets, ReplayShelf::Entry(entries_[chosen_]));
                             widgets.text(last_reply_ ? *last_reply_ : last_reply_.error(),
                                          last_reply_ ? theme::success : theme::failure);
                             ImGui::Separator();
                             widgets.note("Stage a scene of your own, acting each part in turn.");
                             widgets.label_width = 130;
                             if (std::size_t level = 0; widgets.drop_down("New scene", level, levels_))
                                 verdict.opening = {"director.new", {levels_[level]}};
                         });
        verdict.stays = !widgets.button("Back");
    });
    return verdict;
}

void ReplayBrowser::draw_list(Widgets& widgets) {
    constexpr std::array headings = {"Recent matches, which newer ones push out", "Kept", "Scenes"};
    ImGui::BeginChild("replays", {0, widgets.list_height(440, 190)}, false, ImGuiWindowFlags_NavFlattened);
    if (entries_.empty()) widgets.note("Matches of ten seconds or more will be listed here.");
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (i == 0 || entries_[i].kind != entries_[i - 1].kind)
            widgets.note(headings[static_cast<std::size_t>(entries_[i].kind)]);
        if (widgets.list_row(static_cast<int>(i), printable(entries_[i].name, 40), i == chosen_)) chosen_ = i;
    }
    ImGui::EndChild();
}

std::optional<Statement> ReplayBrowser::draw_details(Widgets& widgets, const ReplayShelf::Entry& entry) {
    using enum ReplayShelf::Kind;
    if (summary_.first != entry.path) summary_ = {entry.path, summary_of(entry)};
    widgets.text(entry.name, theme::text);
    widgets.note(summary_.second);
    const bool opens = widgets.button(entry.kind == scene ? "Go on with it" : "Watch", Widgets::Weight::main);
    const bool entered =
        widgets.field("New name", new_name_, entry.kind == recent ? "if you like" : "type it here first");
    const auto pressed = widgets.grid("shelving", {entry.kind == recent ? "Keep" : "Rename", "Delete"}, 2);
    const std::string name(trim(new_name_));
    if (entered || pressed == 0)
        shelve({"replay.keep", {entry.path.string(), name.empty() ? entry.name : name}});
    if (pressed == 1) shelve({"replay.delete", {entry.path.string()}});
    return opens ? std::optional(Statement{entry.kind == scene ? "director.open" : "replay.play",
                                           {entry.path.string()}})
                 : std::nullopt;
}

}  // namespace cinder
