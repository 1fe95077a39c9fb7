#include "render/studio/transport_bar.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"

namespace phasmid {
namespace {

std::string speed_name(double speed) {
    return speed == Stage::flat_out ? "Max" : fmt::format("{:g}×", speed);
}

void draw_speed(double& chosen) {
    ImGui::SetNextItemWidth(px(54));
    if (ImGui::BeginCombo("##speed", speed_name(chosen).c_str(),
                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, Stage::flat_out}) {
            if (ImGui::Selectable(speed_name(speed).c_str(), speed == chosen)) chosen = speed;
        }
        ImGui::EndCombo();
    } else {
        hint("Speed of playback");
    }
}

void draw_timeline(Stage& stage, float width) {
    const double length = std::max(stage.length(), 1);
    auto share = static_cast<float>(stage.step() / length);
    if (scrubber("timeline", share, width)) {
        stage.is_playing = false;
        stage.seek(std::round(share * length));
    }
    ImGui::SameLine();
    const Area clock = reserve({px(92), ImGui::GetFrameHeight()});
    write_at(clock.at(1, 0.5),
             fmt::format("{:.2f} / {:g} s", stage.step() * step_seconds,
                         static_cast<double>(stage.length()) / steps_per_second),
             theme::dim, Font::small, {1, 0.5});
}

}  // namespace

void draw_play_controls(bool& is_playing, double& speed, const std::function<void()>& single_step) {
    if (icon_button(is_playing ? Icon::pause : Icon::play, "Play or pause (Space)")) is_playing = !is_playing;
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::step, "One step (.)")) single_step();
    ImGui::SameLine();
    draw_speed(speed);
}

void draw_camera_controls(Recorder& recorder, const std::function<void()>& frame_all) {
    align_right(px(recorder.has_video ? 142 : 63));
    if (icon_button(Icon::frame, "Bring everything into view (F)")) frame_all();
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::photo, "Save a picture of the stage (F12)")) recorder.take_photo();
    if (!recorder.has_video) return;
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::record, recorder.is_recording() ? "Stop recording" : "Record a video of the stage",
                    recorder.is_recording()))
        recorder.toggle_video();
    ImGui::SameLine(0, px(3));
    if (choice_button("GIF", recorder.is_making_gif())) recorder.toggle_gif();
    hint("Save the next five seconds of the stage as a GIF");
}

void draw_transport_bar(Stage& stage, Recorder& recorder, const Area& area) {
    begin_panel("transport", area);
    if (icon_button(Icon::restart, "Restart (R)")) stage.restart();
    ImGui::SameLine(0, px(3));
    draw_play_controls(stage.is_playing, stage.speed, [&] { stage.single_step(); });
    ImGui::SameLine();

    // In a narrow window the two tick boxes give way; the View menu has them too.
    const bool is_wide = area.size.x > px(700);
    draw_timeline(stage, ImGui::GetContentRegionAvail().x - px(is_wide ? 432 : 256));
    if (is_wide) {
        ImGui::SameLine(0, px(14));
        ImGui::Checkbox("Sticks", &stage.overlays.sticks);
        hint("The plain sticks, with their muscles and receptors. Key: P, or A for their axes too");
        ImGui::SameLine(0, px(10));
        ImGui::Checkbox("Follow", &stage.follows);
        hint("The camera keeps up with the creature. Key: L");
    }
    draw_camera_controls(recorder, [&] { stage.frame_all(); });
    ImGui::End();
}

}  // namespace phasmid
