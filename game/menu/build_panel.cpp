#include "game/menu/build_panel.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/editor/brushes.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_recent_colours = 10;

// To a few blocks away, on a side that is in the open and at best has a clear view.
Statement flight_to(const World& world, glm::ivec3 cell) {
    const glm::dvec3 target = floor_middle(cell) + glm::dvec3(0, 0.9, 0);
    std::vector<glm::dvec3> eyes;
    for (const double distance : {4.0, 2.0, 8.0}) {
        for (const glm::ivec3 side : Box{{-1, 0, -1}, {2, 2, 2}}) {
            if (side.x != 0 || side.z != 0)
                eyes.push_back(target + glm::dvec3(side) * distance + glm::dvec3(0, 1, 0));
        }
    }
    const glm::dvec3 eye = std::ranges::max(eyes, {}, [&](glm::dvec3 from) {
        return std::pair(in_sight(world, from, target), !world.is_solid(cell_at(from)));
    });
    const glm::dvec3 feet = eye - to_blocks(along(1, eye_height_mm));
    const glm::dvec2 look = Look::toward(target - eye).degrees();
    return {"char.teleport",
            split(fmt::format("{} {} {} {} {}", feet.x, feet.y, feet.z, look.x, look.y), ' ')};
}

}  // namespace

BuildPanel::BuildPanel(Session& session, Builder& builder, std::function<void(const Statement&)> run)
    : session_(session),
      builder_(builder),
      run_(std::move(run)),
      prefabs_(session.store().prefabs().names()) {
    const auto& hit = builder.aim().hit;
    if (hit && session.client()->shown_world().kind_at(hit->block).is_lamp()) lamp_ = hit->block;
    if (builder.aimed_entity()) builder.chosen_entity = builder.aimed_entity();
    tab_ = builder.holds(Tool::things)                                 ? "Things"
           : lamp_                                                     ? "Lamp"
           : builder.holds(Tool::paste) || builder.holds(Tool::select) ? "Tools"
                                                                       : "Blocks";
}

bool BuildPanel::draw(Widgets& widgets, Client& client) {
    using Tab = std::pair<std::string, void (BuildPanel::*)(Widgets&, Client&)>;
    std::vector<Tab> tabs = {{"Blocks", &BuildPanel::draw_blocks},
                             {"Tools", &BuildPanel::draw_tools},
                             {"Things", &BuildPanel::draw_things},
                             {"Level", &BuildPanel::draw_level},
                             {"Check", &BuildPanel::draw_check}};
    lamp_ ? tabs.emplace_back("Lamp", &BuildPanel::draw_lamp)
          : tabs.emplace_back("Shine", &BuildPanel::draw_shine);
    std::vector<std::string> names(tabs.size());
    std::ranges::transform(tabs, names.begin(), &Tab::first);
    // One drag of a slider is one step to undo.
    if (std::exchange(is_dragging_, ImGui::IsMouseDown(0)) != ImGui::IsMouseDown(0) && is_dragging_)
        run_({"edit.stroke", {"begin"}});
    widgets.side_panel(450, [&] {
        widgets.tabs(names, tab_);
        (this->*std::ranges::find(tabs, tab_, &Tab::first)->second)(widgets, client);
    });
    if (ImGui::IsMouseReleased(0)) run_({"edit.stroke", {"end"}});
    return stays_ && (!ImGui::IsMouseReleased(0) || ImGui::GetIO().WantCaptureMouse);
}

void BuildPanel::close() {
    if (is_dragging_) run_({"edit.stroke", {"end"}});
    for (const auto& [command, text] : being_typed_) run_({command, {std::string(trim(text))}});
    if (!picked_colour_) return;
    std::vector<std::string> recent = split(session_.preferences().recent_colours, ' ');
    std::erase_if(recent, [&](const std::string& word) {
        return parse_colour(word).value_or(*picked_colour_) == picked_colour_;
    });
    recent.insert(recent.begin(), to_text(*picked_colour_));
    recent.resize(std::min(recent.size(), most_recent_colours));
    run_({"build.colours", recent});
}

void BuildPanel::take_tool(Tool tool) {
    builder_.choose_tool(tool);
    stays_ = false;
}

bool BuildPanel::draw_colours(Widgets& widgets, Rgb& colour) {
    constexpr std::array<std::uint32_t, 10> usual = {0xffffff, 0xffcc7f, 0xff3018, 0xff8020, 0xffe040,
                                                     0x40ff60, 0x30e0e0, 0x3080ff, 0xd040ff, 0x606068};
    const Rgb before = colour;
    widgets.colour_picker(colour, 220);
    ImGui::SameLine(0, widgets.scaled(16));
    ImGui::BeginGroup();
    auto draw_swatches = [&, id = 0](const char* heading, const std::vector<Rgb>& colours) mutable {
        widgets.note(heading);
        for (std::size_t i = 0; i < colours.size(); ++i) {
            if (i % 5 != 0) ImGui::SameLine();
            if (widgets.swatch(++id, colours[i])) colour = colours[i];
        }
    };
    std::vector<Rgb> colours(usual.size());
    std::ranges::transform(usual, colours.begin(), [](std::uint32_t hex) { return Rgb{hex}; });
    draw_swatches("Colours", colours);
    colours.clear();
    for (const std::string& word : split(session_.preferences().recent_colours, ' ')) {
        if (const auto recent = parse_colour(word)) colours.push_back(*recent);
    }
    if (!colours.empty()) draw_swatches("Recent", colours);
    ImGui::EndGroup();
    if (colour != before) picked_colour_ = colour;
    return colour != before;
}

void BuildPanel::draw_blocks(Widgets& widgets, Client& client) {
    const BlockKinds& kinds = client.replica().world.kinds();
    Hotbar& hotbar = builder_.hotbar();
    const bool takes_first = widgets.field("Search", search_, "part of a name");
    ImGui::BeginChild("catalogue", {0, widgets.list_height(262, 458)}, false,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NavFlattened);
    for (int shown = 0, id = 1; id < std::ssize(kinds.all()); ++id) {
        const BlockKind& kind = kinds.all()[id];
        if (kind.name.find(ascii_lower(trim(search_))) == std::string::npos) continue;
        if (shown++ % (ImGui::GetScrollMaxY() > 0 ? 7 : 8) != 0) ImGui::SameLine();
        const Block block(static_cast<KindId>(id), kind.default_tint);
        if (widgets.block_button(id, block, hotbar.held().kind() == id) || (takes_first && shown == 1))
            hotbar.hold(block);
        if (ImGui::IsItemHovered()) hovered_kind_ = kind.name;
    }
    ImGui::EndChild();
    if (takes_first) stays_ = false;
    const std::string name = std::exchange(hovered_kind_, "");
    widgets.text(name.empty()
                     ? fmt::format("Slot {} holds {}", (hotbar.slot() + 1) % 10, kinds[hotbar.held()].name)
                     : name,
                 theme::accent);
    for (int slot = 0; slot < Hotbar::slots_per_tab; ++slot) {
        if (slot > 0) ImGui::SameLine();
        if (widgets.button(std::to_string((slot + 1) % 10).c_str(),
                           slot == hotbar.slot() ? Widgets::Weight::main : Widgets::Weight::plain, 36))
            hotbar.select_slot(slot);
    }
    if (Rgb tint = hotbar.held().tint(); draw_colours(widgets, tint))
        hotbar.hold(Block(hotbar.held().kind(), tint));
    widgets.note(
        "In the level, I takes the colour of the block that you aim at. Aim at a lamp before Tab to change "
        "it where it is.");
}

void BuildPanel::draw_lamp(Widgets& widgets, Client& client) {
    const BlockKinds& kinds = client.replica().world.kinds();
    const std::vector<std::string> sizes = {"lamp_small", "lamp", "lamp_large"};
    const Block lamp = client.shown_world().at(*lamp_);
    if (!kinds[lamp].is_lamp()) return widgets.note("The lamp is gone.");
    Rgb tint = lamp.tint();
    std::size_t size = std::ranges::find(sizes, kinds[lamp].name) - sizes.begin();
    const bool resized = widgets.choice("Reach", size, {"8", "15", "31"});
    if (!draw_colours(widgets, tint) && !resized) return;
    const Block changed = kinds.block(resized ? sizes[size] : kinds[lamp].name, tint).value();
    run_((Phrase("edit.set") << *lamp_).block(changed, kinds));
    client.expect(fill_diff(Box::around(*lamp_), changed));
}

void BuildPanel::draw_shine(Widgets& widgets, Client& client) {
    const auto& hit = builder_.aim().hit;
    if (!std::exchange(has_chosen_material_, true) && hit)
        run_({"material.block", {client.shown_world().kind_at(hit->block).name}});
    for (const std::string label : {"Block", "Metal", "Roughness", "Bump"}) {
        Listing variable = session_.console().find("material." + label).value();
        variable.label = label;
        if (label == "Block") variable.default_value = variable.value;
        if (const auto change = rows_.draw(widgets, variable)) run_(*change);
    }
    widgets.note(
        "Glints show at medium and high quality. These last for this run; material.print gives the lines for "
        "blocks.toml.");
}

void BuildPanel::draw_tools(Widgets& widgets, Client& client) {
    std::vector<std::string> names;
    for (const HandTool& tool : hand_tools()) names.emplace_back(tool.name);
    if (const auto pressed = widgets.grid("tools", names, 4, builder_.tool_index()))
        take_tool(static_cast<Tool>(*pressed));
    if (double radius = builder_.brush_radius;
        widgets.slider("Brush", radius, 0, largest_brush_radius / 2.0, "%.0f"))
        run_({"build.brush", {fmt::to_string(std::round(radius))}});
    if (double pace = session_.preferences().flight_pace;
        widgets.slider("Fly speed", pace, 0, flight_paces.size() - 1, "%.0f"))
        run_({"build.speed", {fmt::to_string(pace)}});

    const Desk desk = client.replica().desk_of(client.id());
    const glm::dvec3 aimed = 2.0 * builder_.mirror_point();
    const std::vector<std::string> mirrors = {"off", "x", "z", "xz"};
    if (std::size_t axes = (desk.symmetry.x_halves ? 1 : 0) + (desk.symmetry.z_halves ? 2 : 0);
        widgets.choice("Mirror", axes, mirrors))
        run_({"edit.mirror",
              {mirrors[axes], fmt::to_string(desk.symmetry.x_halves.value_or(aimed.x) / 2.0),
               fmt::to_string(desk.symmetry.z_halves.value_or(aimed.z) / 2.0)}});

    widgets.note("Selection");
    const std::vector<Statement> actions = {{"edit.copy"},           {"edit.cut"},
                                            {"edit.delete"},         {"edit.select"},
                                            {"edit.spin"},           {"edit.reflect", {"x"}},
                                            {"edit.reflect", {"y"}}, {"edit.reflect", {"z"}}};
    if (const auto pressed = widgets.grid(
            "selection", {"Copy", "Cut", "Clear", "Deselect", "Turn", "Flip x", "Flip y", "Flip z"}, 4))
        run_(actions[*pressed]);

    widgets.note("Prefabs");
    if (const auto pressed = widgets.grid("prefabs", prefabs_, 3)) {
        run_({"prefab.load", {prefabs_[*pressed]}});
        take_tool(Tool::paste);
    }
    if (!desk.clipboard) return widgets.note("Copy something to keep it as a prefab.");
    if (!widgets.field("Keep copy as", prefab_name_, "a name, and Enter")) return;
    run_({"prefab.save", {std::string(trim(std::exchange(prefab_name_, "")))}});
    prefabs_ = session_.store().prefabs().names();
}

void BuildPanel::draw_things(Widgets& widgets, Client& client) {
    if (const auto pressed =
            widgets.grid("things", entity_names, 4, static_cast<std::size_t>(builder_.entity_kind))) {
        builder_.entity_kind = static_cast<EntityKind>(*pressed);
        take_tool(Tool::things);
    }
    const Entities& entities = client.replica().entities;
    if (!builder_.chosen_entity || !entities.contains(*builder_.chosen_entity))
        return widgets.note(
            "Choose what to place. A door or a platform is made of the selected blocks. To change a thing, "
            "aim at it with the Things tool and press Tab.");
    const auto id = static_cast<int>(*builder_.chosen_entity);
    Entity entity = entities.at(id);
    ImGui::Spacing();
    widgets.text(fmt::format("{} {}", entity.name(), id), theme::accent);
    if (Rgb colour = Rgb::from_unit(glm::vec3(entity.colour) / 255.0f);
        entity.kind == EntityKind::sky_colour && widgets.colour_field("Colour", colour)) {
        const glm::ivec3 parts = glm::round(colour.unit() * 255.0f);
        run_(Phrase("edit.entity") << id << "red" << parts.r << "green" << parts.g << "blue" << parts.b);
    }
    for (const EntityProperty& property : properties_of(entity)) {
        if (widgets.stepper(property.label, *property.value))
            run_(Phrase("edit.entity") << id << property.name << *property.value);
    }
    if (widgets.button(entity.is_mover() ? "Turn back into blocks" : "Remove"))
        run_(Phrase("edit.remove") << id);
}

void BuildPanel::draw_text_setting(Widgets& widgets, const char* label, const char* command,
                                   const std::string& value) {
    std::string text = being_typed_.contains(command) ? being_typed_[command] : value;
    widgets.field(label, text, "");
    being_typed_.erase(command);
    if (text == value || trim(text).empty()) return;
    ImGui::IsItemActive() ? void(being_typed_[command] = text) : run_({command, {std::string(trim(text))}});
}

void BuildPanel::draw_level(Widgets& widgets, Client& client) {
    LevelSettings settings = client.replica().settings;
    draw_text_setting(widgets, "Name", "level.rename", client.replica().roster.level_name);
    draw_text_setting(widgets, "Author", "level.author", settings.author);

    if (auto sky = static_cast<std::size_t>(settings.sky); widgets.drop_down("Sky", sky, sky_names))
        run_({"level.sky", {sky_names[sky]}});
    if (auto sound = static_cast<std::size_t>(settings.sound);
        widgets.drop_down("Sound", sound, level_sound_names))
        run_({"level.sound", {level_sound_names[sound]}});
    if (widgets.slider("Sun", settings.sun_strength, 0, 2, "%.2f"))
        run_({"level.sun", {fmt::to_string(settings.sun_strength)}});
    if (widgets.colour_field("Sun tint", settings.sun_tint))
        run_({"level.suntint", {to_text(settings.sun_tint)}});
    if (widgets.colour_field("Ambient", settings.ambient))
        run_({"level.ambient", {to_text(settings.ambient)}});
    if (double fog = settings.fog_distance;
        widgets.slider("Fog", fog, 0, 160, fog == 0 ? "none" : "%.0f blocks"))
        run_({"level.fog", {fmt::to_string(std::round(fog))}});
    draw_level_rules(widgets, client);
}

void BuildPanel::draw_level_rules(Widgets& widgets, const Client& client) {
    const std::string& text = client.replica().settings.rules;
    Rules usual;
    const Variables rules = rule_variables(usual);
    ImGui::Spacing();
    widgets.note("Rules that the level brings, unless the host sets others");
    for (auto [name, value] : level_rules_in(text)) {
        ImGui::PushID(name.c_str());
        if (ImGui::Button("x")) run_({"level.rules", {with_level_rule(text, name, {})}});
        ImGui::SameLine();
        widgets.text(name, theme::text);
        if (const Variable* rule = find_variable(rules, name)) {
            if (widgets.field("", value, "")) run_({"level.rules", {with_level_rule(text, name, value)}});
            widgets.note(fmt::format("{} It is {}.", rule->help, rule->range));
        }
        ImGui::PopID();
    }
    std::vector<std::string> names = {"choose one"};
    for (const Variable& rule : rules) {
        if (can_be_brought(rule.name)) names.push_back(rule.name);
    }
    if (std::size_t chosen = 0; widgets.drop_down("Add", chosen, names))
        run_({"level.rules",
              {with_level_rule(text, names[chosen], find_variable(rules, names[chosen])->default_value)}});
}

void BuildPanel::draw_check(Widgets& widgets, Client& client) {
    const Replica& replica = client.replica();
    if (checking_.valid() && is_ready(checking_)) findings_ = checking_.get();
    if (!checking_.valid() && std::exchange(checked_version_, replica.level_version) != replica.level_version)
        checking_ = std::async(std::launch::async, inspect, replica.level());
    if (!findings_) return widgets.note("Walking through the level");
    const bool is_fit = is_fit_to_play(*findings_);
    widgets.text(is_fit ? "The level is fit to play." : "The level is not fit to play.",
                 is_fit ? theme::success : theme::failure);
    for (const Finding& finding : *findings_) {
        ImGui::PushID(&finding);
        if (ImGui::Button("Go there")) {
            run_(flight_to(replica.world, finding.cell));
            stays_ = false;
        }
        ImGui::PopID();
        ImGui::SameLine();
        widgets.text(finding.text, finding.is_fault ? theme::failure : theme::text);
    }
}

}  // namespace cinder
