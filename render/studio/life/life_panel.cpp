#include "render/studio/life/life_panel.h"

#include <array>
#include <cfloat>

#include "base/format.h"
#include "render/studio/life/population_charts.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

void draw_life_header(Workspace& workspace) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    const Census census = take_census(ecosystem_view.ecosystem());
    ImGui::AlignTextToFramePadding();
    label(fit(ecosystem_view.name(), ImGui::GetContentRegionAvail().x - px(70), Font::strong), theme::text,
          Font::strong);
    align_right(px(58));
    if (main_button("Save", px(58))) workspace.save_world();
    hint("The whole world, into a new file here. Key: Ctrl+S");
    label(fmt::format("{} alive  ·  {} species  ·  generation {:.1f}  ·  {} hunters", census.alive,
                      census.species_count, census.generation, census.hunters),
          theme::dim, Font::small);
}

}  // namespace

void LifePanel::draw(Workspace& workspace) {
    ImGui::BeginChild("life");
    if (workspace.ecosystem_view.has_world()) {
        draw_life_header(workspace);
        tabs(std::array{"Population", "Hand", "Climate"}, page_, true);
        if (page_ == 0) draw_population_charts(workspace.ecosystem_view, column_);
        if (page_ == 1) hand_.draw(workspace);
        if (page_ == 2) dials_.draw(workspace);
    } else {
        paragraph("A world in which creatures feed, fight, learn and breed, with no fitness but staying alive.");
        if (main_button("Start a world", -FLT_MIN)) workspace.found_world("savanna");
        const std::vector<std::filesystem::path> left = workspace.ecosystem_view.kept_worlds();
        if (!left.empty() && ImGui::Button("Go on with the one that you left unsaved", {-FLT_MIN, 0}))
            workspace.open({left.front().string()});
        paragraph("For another, open an ecosystem's experiment file, its run folder or a saved world.", theme::dim,
                  Font::small);
    }
    ImGui::EndChild();
}

}  // namespace phasmid
