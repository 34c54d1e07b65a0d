#include "game/menu/lobby_screens.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

namespace {

bool draw_row(Widgets& widgets, const FoundServer& server) {
    const auto& [address, ping_ms, card] = server;
    ImGui::TableNextColumn();
    const bool clicked = widgets.list_row(static_cast<int>(card.server_id), card.name, false);
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", address.text().c_str());
    const char* remark = card.version != protocol_version ? "version" : card.is_locked ? "locked" : "";
    for (const std::string& cell : {card.level, std::string(card.mode == "create" ? "build" : card.mode),
                                    fmt::format("{}/{}", card.player_count, card.most_players),
                                    fmt::format("{} ms", ping_ms), std::string(remark)}) {
        ImGui::TableNextColumn();
        widgets.text(cell, cell == remark ? theme::accent : theme::text);
    }
    return clicked;
}

}  // namespace

std::string list_of(const std::vector<Address>& addresses) {
    std::vector<std::string> texts(addresses.size());
    std::ranges::transform(addresses, texts.begin(), [](Address address) {
        return address.port == default_port ? address.host_text() : address.text();
    });
    return fmt::to_string(fmt::join(texts, "   "));
}

HostScreen::HostScreen(const Session& session)
    : levels_(session.store().names()),
      presets_(Presets(session.store()).names()),
      addresses_(list_of(reachable_addresses({.port = default_port}))) {
    levels_.emplace_back();
}

bool HostScreen::draw(Widgets& widgets, Session& session) {
    std::optional<std::size_t> pressed;
    widgets.card("Host a game", 860, [&] {
        const auto draw_level_choice = [&] {
            ImGui::BeginChild("levels", {0, widgets.scaled(225)}, false,
                              ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NavFlattened);
            for (int id = 0; const std::string& level : levels_) {
                if (!widgets.list_row(++id, level.empty() ? "A new level" : level, level == level_)) continue;
                level_ = level;
                if (level.empty()) mode_ = static_cast<std::size_t>(Mode::create);
            }
            ImGui::EndChild();
            widgets.choice("Mode", mode_, {"Play", "Build"});
            widgets.field("Password", password_, "none", true);
        };
        Widgets::columns(draw_level_choice, [&] {
            if (const auto change = draw_match_options(widgets, options_, presets_))
                options_[change->name] = change->words.front();
        });
        widgets.note("Friends on your network will find it under Join. This machine:");
        widgets.text(addresses_, theme::text);
        pressed = widgets.buttons({"Back", "Start"});
    });
    if (pressed == 1)
        session.play(level_.empty() ? Statement{"level.new"} : Statement{"level.load", {level_}},
                     static_cast<Mode>(mode_), true, password_, statements_for(options_));
    return pressed != 0;
}

bool JoinScreen::draw(Widgets& widgets, Session& session) {
    if (search_) search_->update();
    bool stays = true;
    widgets.card("Join a game", 860, [&] {
        if (const auto chosen = draw_list(widgets)) session.join(chosen->text(), "");
        const bool entered =
            widgets.field("Address", typed_address_, "only for a game that is not listed: HOST or HOST:PORT");
        const bool has_address = !trim(typed_address_).empty();
        const auto pressed = has_address              ? widgets.buttons({"Back", "Join"})
                             : widgets.button("Back") ? std::optional<std::size_t>(0)
                                                      : std::nullopt;
        if (has_address && (entered || pressed == 1)) session.join(std::string(trim(typed_address_)), "");
        stays = pressed != 0;
    });
    return stays;
}

std::optional<Address> JoinScreen::draw_list(Widgets& widgets) {
    std::optional<Address> chosen;
    const std::vector<FoundServer> servers = search_ ? search_->servers() : std::vector<FoundServer>();
    constexpr std::array<std::pair<const char*, float>, 6> columns = {
        {{"Game", 27}, {"Level", 17}, {"Mode", 7}, {"Players", 8}, {"Ping", 7}, {"", 8}}};
    if (ImGui::BeginTable("servers", columns.size(), ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX,
                          {0, widgets.list_height(290, 260)})) {
        for (const auto& [heading, weight] : columns)
            ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthStretch, weight);
        for (const auto& column : columns) {
            ImGui::TableNextColumn();
            widgets.note(column.first);
        }
        for (const FoundServer& server : servers) {
            if (draw_row(widgets, server)) chosen = server.address;
        }
        ImGui::EndTable();
    }
    widgets.note(!search_          ? search_.error()
                 : servers.empty() ? "Looking for games on your network. One of you must choose Host."
                                   : "Click a game to join it.");
    return chosen;
}

}  // namespace cinder
