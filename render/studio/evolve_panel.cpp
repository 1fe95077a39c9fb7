#include "render/studio/evolve_panel.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "base/format.h"
#include "engine/settings/unread.h"
#include "render/studio/archive_chart.h"
#include "render/studio/fitness_chart.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

constexpr auto foremost_of_a_search = std::to_array<std::string_view>(
    {"fitness.maximize", "search.evaluations", "search.algorithm", "mutation.nodes", "genotype.format",
     "genotype.max_parts", "mutation.freeze", "trial.duration", "world.gravity", "world.water_level"});
constexpr auto foremost_of_a_world =
    std::to_array<std::string_view>({"ecosystem.founders", "ecosystem.generations", "ecosystem.max_population",
                                     "ecosystem.max_age", "ecosystem.food_growth", "plants.growth",
                                     "breeding.mutations", "seasons.depth", "world.gravity", "world.water_level"});

void begin_row(const char* title) {
    const float column = ImGui::GetCursorPosX() + px(128);
    ImGui::AlignTextToFramePadding();
    label(title);
    ImGui::SameLine(column);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void draw_run_header(Workspace& workspace) {
    Laboratory& lab = workspace.laboratory;
    const RunView& run = lab.watch->view();
    const char* idle_action = lab.has_finished() ? "Extend" : "Continue";
    ImGui::AlignTextToFramePadding();
    label(fit(lab.watch->folder().string(), ImGui::GetContentRegionAvail().x - px(100), Font::strong), theme::text,
          Font::strong);
    hint("An ordinary run folder: the command line can resume and replay it");
    align_right(px(88));
    if (main_button(lab.is_evolving() ? "Pause" : idle_action, px(88))) {
        if (lab.is_evolving()) {
            lab.evolver.pause();
        } else {
            workspace.check(lab.resume());
        }
    }

    const Generation last = run.generations.empty() ? Generation{} : run.generations.back();
    const double done = static_cast<double>(last.evaluations) / static_cast<double>(run.settings->search.evaluations);
    ImGui::ProgressBar(static_cast<float>(done), {-FLT_MIN, px(4)}, "");
    label(fmt::format("Seed {}  ·  generation {}  ·  {:.0f}%  ·  {:.0f} a second", run.settings->seed, last.number,
                      100 * done, static_cast<double>(last.evaluations) / std::max(last.seconds, 1e-3)),
          theme::dim, Font::small);
}

void draw_champion_slider(Workspace& workspace) {
    const RunView& run = workspace.laboratory.watch->view();
    if (run.champions.empty()) return;
    const std::size_t last = run.champions.size() - 1;
    const std::size_t shown = std::min(workspace.champion_index, last);
    float share = last > 0 ? static_cast<float>(shown) / static_cast<float>(last) : 1;
    if (scrubber("champions", share, ImGui::GetContentRegionAvail().x - px(92))) {
        const auto index = static_cast<std::size_t>(std::lround(share * static_cast<float>(last)));
        if (index != shown || ImGui::IsItemActivated()) workspace.show_champion(index);
    }
    hint("Slide through the champions, from the first to the latest");
    ImGui::SameLine();
    if (ImGui::Checkbox("Latest", &workspace.follows_champion) && workspace.follows_champion)
        workspace.show_champion(last);
    hint("Put each new champion on stage");
    const ScoredChild& champion = run.champions[shown];
    label(fmt::format("Champion {} of {}  ·  generation {}  ·  fitness {:.4g}", shown + 1, last + 1,
                      champion.generation, *champion.individual.fitness),
          theme::dim, Font::small);
}

void draw_choices(Laboratory& lab) {
    begin_row("Experiment");
    if (ImGui::BeginCombo("##experiment", as_label(lab.name).c_str())) {
        for (const std::string& name : shipped_experiment_names()) {
            if (ImGui::Selectable(name.c_str(), name == lab.name)) lab.choose(name);
        }
        ImGui::EndCombo();
    } else {
        hint("For one of your own, open its .toml file");
    }
    begin_row("Start from");
    int start = lab.starts_from_editor ? 1 : 0;
    ImGui::Combo("##start", &start, "the experiment's own start\0the creature in the editor\0");
    lab.starts_from_editor = start == 1;

    begin_row("Seed");
    ImGui::SetNextItemWidth(-px(84));
    if (ImGui::InputScalar("##seed", ImGuiDataType_S64, &lab.settings.seed)) lab.fixes_seed = true;
    lab.settings.seed = std::max<std::int64_t>(lab.settings.seed, 0);
    ImGui::SameLine();
    ImGui::Checkbox("Fixed", &lab.fixes_seed);
    hint(
        "The next run starts with this seed. Then a fresh one is drawn, unless it is fixed. The same seed and settings "
        "give the same run.");
}

}  // namespace

void EvolvePanel::draw(Workspace& workspace) {
    ImGui::BeginChild("evolve");
    if (workspace.laboratory.watch) {
        draw_run_header(workspace);
        draw_fitness_chart(workspace.laboratory.watch->view(), workspace.champion_index, px(180));
        draw_champion_slider(workspace);
        const Archive& archive = workspace.laboratory.watch->view().archive;
        if (const auto clicked = draw_archive_chart(archive, workspace.staged_id, px(240)))
            workspace.show_from_run(archive.entries[*clicked].child);
        ImGui::Separator();
    } else {
        paragraph("Evolution runs in the background, and each new champion comes on stage as it is found.");
    }
    draw_setup(workspace);
    ImGui::EndChild();
}

void EvolvePanel::draw_setup(Workspace& workspace) {
    Laboratory& lab = workspace.laboratory;
    draw_choices(lab);
    if (lab.watch ? ImGui::Button("Start a new run", {-FLT_MIN, 0}) : main_button("Start evolving", -FLT_MIN))
        workspace.start_evolution();
    ImGui::BeginDisabled(workspace.document.error().has_value());
    if (ImGui::Button("Keep my body, evolve its brain", {-FLT_MIN, 0})) workspace.evolve_brain();
    ImGui::EndDisabled();
    hint("A short run from the creature in the editor, with settings of its own");

    ImGui::Spacing();
    std::vector<std::string_view> sections;
    for (const Setting& setting : setting_table()) {
        if (!setting.section().empty() && std::ranges::count(sections, setting.section()) == 0)
            sections.push_back(setting.section());
    }
    form_.draw_sections(lab.settings, lab.original, sections, run_job(lab.settings),
                        lab.settings.ecosystem.is_on() ? foremost_of_a_world : foremost_of_a_search);
}

}  // namespace phasmid
