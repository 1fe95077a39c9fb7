#include "render/studio/stage_overlay.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "render/studio/standings.h"
#include "render/studio/ui/screen.h"

namespace phasmid {
namespace {

struct Readout {
    std::string name;
    std::string value;
    ImU32 colour = theme::dim;
};

void draw_card(const Area& stage, const std::vector<Readout>& rows, float width) {
    const float line = px(18);
    const Area card{stage.at(1, 0) + ImVec2{-width - px(10), px(10)},
                    {width, line * static_cast<float>(rows.size()) + px(12)}};
    ImGui::GetWindowDrawList()->AddRectFilled(card.corner, card.end(), theme::glass, px(6));
    ImVec2 at = card.corner + ImVec2{px(10), px(8)};
    for (const Readout& row : rows) {
        write_at(at, fit(row.name, width - px(28) - measure(row.value, Font::small).x, Font::small), row.colour);
        write_at(at + ImVec2{width - px(20), 0}, row.value, theme::text, Font::small, {1, 0});
        at.y += line;
    }
}

void draw_measures(const Replay& replay, const SenseTest& senses, const Area& area) {
    const Measures m = replay.trial().result().measures;
    std::vector<Readout> rows{
        {"Speed", fmt::format("{:.2f} m/s", m.displacement / std::max(m.lifespan * step_seconds, step_seconds))},
        {"Displacement", fmt::format("{:.1f} m", m.displacement)},
        {replay.figure().settings.world.water_level ? "Off the bottom" : "Airborne",
         fmt::format("{:.0f}%", 100 * m.airborne)},
        {"Mean height", fmt::format("{:.2f} m", std::max(m.vertpos, 0.0))},
        {"Energy", fmt::format("{:.0f}%", 100 * m.energy)},
    };
    if (m["eaten"] > 0) rows.push_back({"Eaten", fmt::format("{:.0f}", m["eaten"])});
    const SimulationSettings& settings = replay.figure().settings;
    if (settings.home.is_on())
        rows.push_back({"Brought", m["delivered"] == 1 ? "home" : fmt::format("{:.1f} m", m["brought"])});
    if (settings.target.motion != TargetSettings::Motion::none)
        rows.push_back({"From the target", fmt::format("{:.1f} m", m["target_distance"])});
    if (settings.contest.is_on()) {
        const std::string result = m["won"] > 0 ? "won" : m["lost"] > 0 ? "lost" : "drawn";
        rows.push_back(
            {"Bout", replay.trial().is_over() ? result : fmt::format("{:+.2f}", m["margin"]), theme::accent});
    }
    for (const auto& [name, loss] : senses.reliance()) {
        constexpr double least_use = 0.05;
        rows.push_back({"Without " + name, loss < least_use ? "as good" : fmt::format("-{:.0f}%", 100 * loss),
                        loss < least_use ? theme::dim : theme::accent});
    }
    draw_card(area, rows, px(senses.reliance().empty() ? 168 : 184));
}

void draw_gizmo(const Camera& camera, ImVec2 centre) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Frame axes = camera.axes();
    std::array order{0, 1, 2};
    std::ranges::sort(order, std::greater{}, [&](int axis) { return axes[2][axis]; });
    for (const int axis : order) {
        const ImVec2 tip =
            centre + ImVec2{static_cast<float>(axes[0][axis]), static_cast<float>(-axes[1][axis])} * px(25);
        draw.AddLine(centre, tip, ink(axis_colour(axis)), px(2));
        draw.AddCircleFilled(tip, px(8), ink(axis_colour(axis)), 24);
        write_at(tip, std::array{"X", "Y", "Z"}[axis], ink(0xFFFFFF), Font::small, {0.5, 0.5});
    }
}

std::string_view trouble_with(const Replay& replay) {
    if (replay.model().parts.empty()) return "This genotype has neurons but no body";
    if (!replay.trial().fits()) return "This body does not fit inside the fence";
    if (replay.trial().is_refused()) return "Refused: it cannot live under these settings";
    if (!replay.trial().is_stable()) return "Unstable: a joint tore, so this trial has no score";
    if (replay.trial().has_starved()) return "Out of energy";
    return replay.is_disturbed() ? "Moved by hand, so not as it would be scored" : "";
}

}  // namespace

void draw_stage_overlay(Workspace& workspace, const Area& area) {
    const ImVec2 margin{px(10), px(10)};
    draw_gizmo(workspace.stage.camera, area.at(0, 1) + ImVec2{px(44), -px(40)});
    if (workspace.stage.is_race()) label_race(workspace.stage, area);
    if (const Replay* replay = workspace.stage.soloist()) {
        if (!replay->trial().is_refused()) draw_measures(*replay, workspace.senses, area);
        const std::string_view trouble =
            workspace.document.error() ? "Showing the last genotype that was valid" : trouble_with(*replay);
        if (!trouble.empty()) caption_at(area.corner + margin, trouble, theme::warning, {0, 0});
    }
    write_at(area.end() - margin, "Drag to orbit, or to pick the creature up  ·  right-drag to pan  ·  scroll to zoom",
             ink(0x1B1F24, 150), Font::small, {1, 1});
}

void draw_notices(const Workspace& workspace, const Area& area) {
    if (workspace.notices.empty()) return;
    ImGui::SetNextWindowPos(area.at(0.5, 1) - ImVec2{0, px(34)}, ImGuiCond_Always, {0.5, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::Begin("notices", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PushTextWrapPos(0.8F * area.size.x);
    for (const Notice& notice : std::span{workspace.notices}.last(std::min<std::size_t>(workspace.notices.size(), 3))) {
        label(notice.text, notice.is_error ? theme::error : theme::text);
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace phasmid
