#include "game/ui/build_hud.hpp"

#include "engine/core/text.hpp"

namespace cinder {
namespace {

void draw_hotbar(Canvas& canvas, const Hotbar& hotbar, const BlockKinds& kinds, const HudStyle& style) {
    const float slot_side = std::min(50.0f, (canvas.size().y - 140) / Hotbar::slots_per_tab);
    constexpr float header_height = 44;
    constexpr float width = 68;
    const float height = header_height + slot_side * Hotbar::slots_per_tab + 6;
    const Rect bar{{14, std::round((canvas.size().y - height + 60) / 2)}, {width, height}};
    const Hotbar::Tab& tab = hotbar.tabs()[hotbar.tab()];
    const auto slot_centre = [&](int slot) {
        return glm::vec2(bar.centre().x,
                         bar.corner.y + header_height + slot_side * (static_cast<float>(slot) + 0.5f));
    };

    theme::draw_card(canvas, bar);
    for (int i = 0; i < Hotbar::tab_count; ++i) {
        const glm::vec2 centre(bar.centre().x + 10 * static_cast<float>(i - 1), bar.corner.y + 34);
        canvas.fill(Rect::centred(centre, {6, 6}),
                    i == hotbar.tab() ? theme::accent : faded(theme::quiet, 0.5));
    }
    const Rect chosen = Rect::centred(slot_centre(hotbar.slot()), {width - 4, slot_side});
    canvas.fill(chosen, theme::raised);
    canvas.outline(chosen, 2, theme::accent);
    for (int slot = 0; slot < Hotbar::slots_per_tab; ++slot) {
        canvas.block(slot_centre(slot) + glm::vec2(5, 0), slot_side * (slot == hotbar.slot() ? 0.44f : 0.38f),
                     tab.slots[slot]);
    }

    canvas.text({bar.centre().x, bar.corner.y + 16}, tab.name, {14, theme::text, Align::centre});
    canvas.text(bar.corner + glm::vec2(7, 34), printable(style.key_for("build.tab previous"), 2),
                {11, theme::quiet});
    canvas.text(bar.corner + glm::vec2(width - 7, 34), printable(style.key_for("build.tab next"), 2),
                {11, theme::quiet, Align::right});
    for (int slot = 0; slot < Hotbar::slots_per_tab; ++slot) {
        canvas.text({bar.corner.x + 7, slot_centre(slot).y - 13}, std::to_string((slot + 1) % 10),
                    {11, theme::quiet});
    }
    const Block held = hotbar.held();
    const std::string tint = held.tint() == kinds[held].default_tint ? "" : to_text(held.tint());
    canvas.text({bar.corner.x + width + 10, chosen.centre().y}, fmt::format("{} {}", kinds[held].name, tint),
                {15, theme::text, Align::left, true});
}

// A list with one row chosen.
void draw_list(Canvas& canvas, glm::vec2 corner, float width, const std::vector<std::string>& rows,
               std::string_view chosen, std::string_view heading) {
    constexpr float row_height = 20;
    theme::draw_card(canvas, {corner, {width, 32 + row_height * static_cast<float>(rows.size())}});
    canvas.text(corner + glm::vec2(10, 15), heading, {11, theme::quiet});
    glm::vec2 place = corner + glm::vec2(10, 38);
    for (const std::string& row : rows) {
        if (row == chosen)
            canvas.fill({place - glm::vec2(8, row_height / 2), {width - 4, row_height}}, theme::raised);
        canvas.text(place, row, {13, row == chosen ? theme::accent : theme::text});
        place.y += row_height;
    }
}

std::string size_text(const Box& cells) {
    return fmt::format("{} x {} x {}", cells.size().x, cells.size().y, cells.size().z);
}

void draw_read_out(Canvas& canvas, const Builder& builder, const Client& client, const HudStyle& style) {
    const Replica& replica = client.replica();
    const Desk desk = replica.desk_of(client.id());
    const glm::ivec3 feet = cell_at(client.self().body.feet());
    std::string place = fmt::format("at {} {} {}", feet.x, feet.y, feet.z);
    if (const auto id = builder.aimed_entity()) {
        place += fmt::format("   {} {}", replica.entities.at(*id).name(), *id);
    } else if (const auto& hit = builder.aim().hit) {
        place += fmt::format("   {} at {} {} {}", client.shown_world().kind_at(hit->block).name, hit->block.x,
                             hit->block.y, hit->block.z);
    }
    std::string state = desk.selection ? fmt::format("selected {}   ", size_text(*desk.selection)) : "";
    if (desk.symmetry != Symmetry())
        state += fmt::format("mirror {}{}   ", desk.symmetry.x_halves ? "x" : "",
                             desk.symmetry.z_halves ? "z" : "");
    if (client.controls().flight_pace != usual_flight_pace)
        state += fmt::format("speed x{}   ", flight_paces[client.controls().flight_pace]);
    if (style.preferences.has_work_light) state += "work light";
    canvas.text({16, 46}, place, {13, theme::text, Align::left, true});
    canvas.text({16, 64}, state, {13, theme::accent, Align::left, true});
}

std::string hint_for(const Builder& builder) {
    const HandTool& tool = builder.tool();
    if (builder.stage() == Stage::depth)
        return "Look along it to set its height or depth, and click again   {menu} cancel";
    if (builder.stage()) return "Aim at where it ends, and click again   {menu} cancel";
    if (builder.holds(Tool::things) && builder.entity_kind == EntityKind::door)
        return "{+place}: toward where it should slide   {+remove}: pick one";
    if (builder.holds(Tool::things) && builder.entity_kind == EntityKind::platform)
        return "{+place}: on the ledge that it should reach   {+remove}: pick one";
    return fmt::format("{{+place}}: {}{}{}", tool.right_button,
                       tool.left_button.empty() ? "" : "   {+remove}: ", tool.left_button);
}

void draw_hints(Canvas& canvas, const Builder& builder, const Client& client, const HudStyle& style) {
    const glm::vec2 bottom(canvas.size().x / 2, canvas.size().y - 18);
    const std::string keys = style.with_keys(builder.tool().keys);
    theme::draw_label(
        canvas, bottom,
        style.with_keys(style.prefers_gamepad
                            ? "{build.panel} blocks and more   {build.pick} pick   {edit.undo} undo   "
                              "{edit.walk} walk   {menu} save, play"
                            : "{build.panel} blocks and more   {build.pick} pick   Ctrl+Z undo   Ctrl+S save "
                              "  {toggle build.light} light   {edit.walk} walk   {global.switch} play"),
        12, theme::quiet);
    if (!keys.empty())
        theme::draw_label(canvas, bottom - glm::vec2(0, 25),
                          keys.ends_with("size") ? fmt::format("{} {}", keys, builder.brush_radius) : keys,
                          13, theme::text);
    theme::draw_label(canvas, bottom - glm::vec2(0, keys.empty() ? 27 : 53),
                      fmt::format("{}   {}", builder.tool().name, style.with_keys(hint_for(builder))), 14,
                      theme::text);

    const glm::vec2 under_reticle = canvas.size() / 2.0f + glm::vec2(0, 46);
    const Ghost* ghost = builder.ghost();
    if (const std::string_view missing = builder.missing(client); !missing.empty())
        return theme::draw_label(canvas, under_reticle, missing, 13, theme::accent);
    if (!ghost) return;
    if (!ghost->refusal.empty())
        return theme::draw_label(canvas, under_reticle, ghost->refusal, 13, theme::failure);
    if (builder.holds(Tool::select) && ghost->desk.selection)
        theme::draw_label(canvas, under_reticle, size_text(*ghost->desk.selection), 13, theme::accent);
    if (ghost->blocks > 0 && builder.tool().manner == HandTool::Manner::clicks)
        theme::draw_label(canvas, under_reticle, size_text(ghost->bounds), 13, theme::text);
}

}  // namespace

void draw_build_hud(Canvas& canvas, const Builder& builder, const Client& client, const HudStyle& style,
                    bool has_panel_open) {
    if (builder.holds(Tool::things) && !has_panel_open) {
        draw_list(canvas, {14, std::min(200.0f, canvas.size().y - 380)}, 118, entity_names,
                  Entity{builder.entity_kind}.name(), style.key_for("slot next"));
    } else {
        draw_hotbar(canvas, builder.hotbar(), client.replica().world.kinds(), style);
    }
    draw_read_out(canvas, builder, client, style);
    if (has_panel_open) return;
    std::vector<std::string> names;
    for (const HandTool& tool : hand_tools()) names.emplace_back(tool.name);
    draw_list(canvas, {canvas.size().x - 118, std::min(200.0f, canvas.size().y - 496)}, 104, names,
              builder.tool().name,
              printable(style.with_keys("{build.tool next}, {build.tool previous}"), 14));
    draw_hints(canvas, builder, client, style);
}

}  // namespace cinder
