#include "game/menu/transport.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

using Choices = std::vector<std::pair<std::string, Statement>>;

std::optional<Statement> draw_choices(Widgets& widgets, const char* id, const Choices& choices, int per_row,
                                      std::optional<std::size_t> chosen = {}) {
    std::vector<std::string> labels(choices.size());
    std::ranges::transform(choices, labels.begin(), &Choices::value_type::first);
    const auto pressed = widgets.grid(id, labels, per_row, chosen);
    return pressed ? std::optional(choices[*pressed].second) : std::nullopt;
}

// The kill under the mouse, or else the time.
std::string tip_for(const Viewer& viewer, double ticks, double reach_ticks) {
    for (const Footage::Kill& kill : viewer.footage().kills) {
        const Tick since_start = kill.tick - viewer.footage().first_tick();
        if (std::abs(since_start - ticks) < reach_ticks)
            return fmt::format("{}  {} got {}", clock_text(since_start),
                               viewer.replica().name_of(kill.killer), viewer.replica().name_of(kill.victim));
    }
    return clock_text(ticks);
}

std::optional<Statement> draw_timeline(Widgets& widgets, const Viewer& viewer, const Director* director) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, widgets.scaled(30));
    ImGui::InvisibleButton("timeline", size);
    const double length = std::max<Tick>(viewer.length_ticks(), 1);
    const auto x_of = [&](double ticks) {
        return corner.x + static_cast<float>(std::min(ticks / length, 1.0)) * size.x;
    };
    const auto bar = [&](float left, float right, float top, float bottom, Colour colour) {
        ImGui::GetWindowDrawList()->AddRectFilled({left, corner.y + size.y * top},
                                                  {right, corner.y + size.y * bottom},
                                                  ImGui::GetColorU32(to_imgui(colour)));
    };
    const auto mark = [&](Tick tick, float half_width, float top, float bottom, Colour colour) {
        const float x = x_of(tick - viewer.footage().first_tick());
        bar(x - widgets.scaled(half_width), x + widgets.scaled(half_width), top, bottom, colour);
    };
    bar(corner.x, corner.x + size.x, 0.4f, 0.65f, theme::raised);
    bar(corner.x, x_of(viewer.elapsed_ticks()), 0.4f, 0.65f, theme::selection);
    if (director && viewer.followed() < director->scene().cast.size())
        bar(corner.x, x_of(static_cast<double>(director->scene().cast[viewer.followed()].part.size())), 0.7f,
            0.82f, theme::success);
    for (const Footage::Kill& kill : viewer.footage().kills) {
        const bool is_involved = kill.killer == viewer.followed() || kill.victim == viewer.followed();
        mark(kill.tick, is_involved ? 1.5f : 0.7f, is_involved ? 0 : 0.2f, 0.4f,
             kill.victim == viewer.followed() ? theme::failure
             : is_involved                    ? theme::accent
                                              : theme::quiet);
    }
    for (const CameraKey& key : viewer.footage().camera.keys) mark(key.tick, 3, 0.8f, 1, theme::cool);
    mark(static_cast<Tick>(viewer.shown_tick()), 2.0f, 0.15f, 0.9f, theme::text);

    const double pointed =
        std::round(std::clamp((ImGui::GetIO().MousePos.x - corner.x) / size.x, 0.0f, 1.0f) * length);
    const bool drags =
        ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0);
    if (ImGui::IsItemHovered())
        widgets.tooltip(tip_for(viewer, pointed, widgets.scaled(3) / size.x * length));
    return drags ? std::optional(Statement{"replay.seek", {fmt::to_string(pointed / ticks_per_second)}})
                 : std::nullopt;
}

std::optional<Statement> draw_direction(Widgets& widgets, const Director& director) {
    std::optional<Statement> action;
    const auto offer = [&](const char* id, const Choices& choices, int per_row) {
        if (auto pressed = draw_choices(widgets, id, choices, per_row)) action = std::move(pressed);
    };
    widgets.text(printable(director.name(), 24), theme::accent);
    const std::vector<Character>& cast = director.scene().cast;
    if (cast.empty())
        widgets.note("Fly to where somebody should start: W A S D, and hold the right button to look.");
    ImGui::BeginChild("cast",
                      {0, widgets.scaled(24) * static_cast<float>(std::min<std::size_t>(cast.size(), 5)) + 1},
                      false, ImGuiWindowFlags_NoBackground);
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const std::string row = fmt::format(
            "{:<16} {}", printable(cast[i].name, 16),
            cast[i].part.empty() ? "no part" : clock_text(static_cast<double>(cast[i].part.size())));
        if (widgets.list_row(static_cast<int>(i), row, i == director.followed()))
            action = {"replay.follow", {cast[i].name}};
    }
    ImGui::EndChild();
    offer("add", {{"Add a character here", {"director.add"}}}, 1);
    if (!cast.empty()) {
        offer("record", {{"Act from this moment", {"director.record"}}}, 1);
        offer("part",
              {{"Bot acts 5 s", {"director.improvise", {"5"}}},
               {"All act 5 s", {"director.improvise", {"5", "all"}}},
               {"Start here", {"director.place"}},
               {"Remove", {"director.remove"}}},
              2);
    }
    ImGui::Separator();
    offer("scene",
          {{"Camera key", {"director.key"}},
           {"Drop key", {"director.unkey"}},
           {"Undo", {"director.undo"}},
           {"Export", {"director.export"}}},
          2);
    return action;
}

}  // namespace

std::optional<Statement> draw_transport(Widgets& widgets, const Viewer& viewer, const Director* director) {
    std::optional<Statement> action;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float height = widgets.scaled(transport_height);
    widgets.strip("transport", {0, screen.y - height}, {screen.x, height}, [&] {
        action = draw_timeline(widgets, viewer, director);
        ImGui::AlignTextToFramePadding();
        widgets.text(
            fmt::format("{} / {}", clock_text(viewer.elapsed_ticks()), clock_text(viewer.length_ticks())),
            theme::text);
        ImGui::SameLine(widgets.scaled(128));
        const Choices choices = {
            {"Start", {"replay.seek", {"0"}}},
            {"< Tick", {"replay.step", {"-1"}}},
            {viewer.is_paused() ? "Play" : "Pause", {"replay.pause"}},
            {"Tick >", {"replay.step"}},
            {"Kill >", {"replay.kill", {"next"}}},
            {"Slower", {"replay.speed", {"slower"}}},
            {fmt::format("{:.2g}x", viewer.speed), {"replay.speed", {"1"}}},
            {"Faster", {"replay.speed", {"faster"}}},
            {vantage_names[static_cast<std::size_t>(viewer.vantage())], {"replay.camera", {"next"}}},
            {viewer.replica().roster.players.empty() ? "-" : viewer.replica().name_of(viewer.followed()),
             {"replay.follow", {"next"}}}};
        if (auto pressed = draw_choices(widgets, "controls", choices, static_cast<int>(choices.size()), 2))
            action = std::move(pressed);
    });
    if (director)
        widgets.strip("direction", {widgets.scaled(10), widgets.scaled(10)}, {widgets.scaled(250), 0}, [&] {
            if (auto pressed = draw_direction(widgets, *director)) action = std::move(pressed);
        });
    return action;
}

}  // namespace cinder
