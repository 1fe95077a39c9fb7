#include "render/studio/life/dial_panel.h"

#include <cfloat>

#include "base/format.h"
#include "base/math.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// In the order of `Dial`. A slider covers the useful part of its range, and Ctrl+click types any of it.
constexpr auto slider_ends = std::to_array<float>({3, 1, 3, 5, 25});

}  // namespace

void DialPanel::draw(Workspace& workspace) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    const Ecosystem& ecosystem = ecosystem_view.ecosystem();
    const Conditions coming = conditions_at(ecosystem.rules, ecosystem.time() + tick_seconds);
    for (int i = 0; i < std::ssize(dials); ++i) {
        const DialInfo& dial = dials[i];
        float value = held_ == i ? value_ : static_cast<float>(coming.*dial.value);
        ImGui::AlignTextToFramePadding();
        label(dial.name);
        ImGui::SameLine(px(84));
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::SliderFloat(fmt::format("##{}", dial.name).c_str(), &value, 0, slider_ends[i], "%.2f");
        hint(dial.help);
        if (ImGui::IsItemActive()) std::tie(held_, value_) = std::pair{i, value};
        if (!ImGui::IsItemDeactivated()) continue;
        held_ = -1;
        if (ImGui::IsItemDeactivatedAfterEdit() && std::isfinite(value))
            ecosystem_view.turn(static_cast<Dial>(i),
                                std::clamp(math::round_to(value, 2), dial.range.low, dial.range.high));
    }
    ImGui::Separator();
    if (button("Replay")) workspace.replay_world();
    hint("From the founders, with the same changes at the same times");
    ImGui::SameLine();
    if (button("Save as an experiment")) workspace.save_world_experiment();
    hint("A file from which `phasmid run` lives this world again");
    paragraph("Each change is marked on the charts. What the hand did is not replayed.", theme::dim, Font::small);
    for (const DialMark& change : dial_marks(ecosystem_view.ecosystem().rules, unbounded))
        label(change.label, theme::dim, Font::small);
}

}  // namespace phasmid
