#include "render/studio/standings.h"

#include <algorithm>
#include <cfloat>

#include "base/format.h"
#include "render/play/race_scene.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

void label_race(const Stage& stage, const Area& area) {
    const Race& race = stage.race();
    const auto place_of = [&](const Vec3& point) {
        const std::optional<ViewPoint> seen = stage.camera.project(point);
        return seen ? from_view(area, *seen) : ImVec2{-1000, -1000};
    };
    for (int mark = 1; race.has_track && mark * mark_spacing(race) <= race.length; ++mark) {
        const double metres = mark * mark_spacing(race);
        write_at(place_of({metres, -0.4, -ground_drop}), fmt::format("{:g} m", metres), ink(0xFFFFFF), Font::strong,
                 {0.5, 0});
    }
    for (int i = 0; i < std::ssize(race.lanes); ++i) {
        const Replay& replay = stage.replays()[i];
        const Vec3 centre = placement_in(race, replay, i, stage.step())(replay.pose().centre);
        caption_at(place_of(centre + Vec3{0, 0, 0.6 + 0.3 * race.lanes[i].radius}),
                   fit(replay.name(), px(130), Font::small), ink(hue_colour(i)), {0.5, 1});
    }
}

void draw_standings(Workspace& workspace, const Area& area) {
    const Race& race = workspace.stage.race();
    const double step = workspace.stage.step();
    const float line = px(18);
    ImGui::SetNextWindowPos(area.at(1, 0) + ImVec2{-px(10), px(10)}, ImGuiCond_Always, {1, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, theme::glass);
    ImGui::Begin(
        "standings", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    label(fmt::format("First to {:g} m", race.length), theme::text, Font::strong);
    ImGui::BeginChild("rows", {px(230), std::min(line * static_cast<float>(race.lanes.size()), 0.5F * area.size.y)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    int place = 0;
    for (const int index : race.ranking_at(step)) {
        const Race::Lane& lane = race.lanes[index];
        const Area row = reserve({ImGui::GetContentRegionAvail().x, line});
        const std::string who =
            fmt::format("{}  {}{}{}", ++place, lane.name, lane.author.empty() ? "" : ", by ", lane.author);
        const bool is_home = lane.has_finished_at(step);
        write_at(row.corner, fit(who, row.size.x - px(56), Font::small), ink(hue_colour(index)));
        write_at(row.at(1, 0),
                 is_home ? fmt::format("{:.2f} s", lane.finish_step.value_or(0) * step_seconds)
                         : fmt::format("{:.1f} m", lane.distance_at(step)),
                 is_home ? theme::text : theme::dim, Font::small, {1, 0});
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (button("Save the table")) workspace.save_race_table();
    hint("The final result, as a .csv file in the working folder");
    ImGui::SameLine();
    if (button("End race")) workspace.restage(true);
    ImGui::End();
}

}  // namespace phasmid
