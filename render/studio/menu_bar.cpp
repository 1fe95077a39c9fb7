#include "render/studio/menu_bar.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

constexpr std::size_t listed_drafts = 40;

void draw_drafts(Workspace& workspace) {
    if (!ImGui::BeginMenu("Recover")) return;
    std::vector<std::filesystem::path> drafts = workspace.document.drafts().list();
    drafts.resize(std::min(drafts.size(), listed_drafts));
    std::vector<std::filesystem::path> worlds = workspace.ecosystem_view.kept_worlds();
    worlds.resize(std::min(worlds.size(), listed_drafts));
    for (const std::filesystem::path& path : worlds) {
        if (ImGui::MenuItem(as_label("World " + path.stem().string().substr(0, 17)).c_str()))
            workspace.open({path.string()});
    }
    if (drafts.empty() && worlds.empty())
        label("Genotypes and worlds that you leave unsaved are kept here.", theme::dim);
    for (const std::filesystem::path& path : drafts) {
        const Result<GenePool> pool = read_source(path.string());
        if (!pool || pool->entries.empty()) continue;
        ImGui::PushID(path.c_str());
        if (ImGui::MenuItem(as_label(fit(pool->entries.front().genotype(), px(300))).c_str(),
                            path.filename().string().substr(0, 10).c_str()))
            workspace.recover(path);
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void draw_recent(Workspace& workspace) {
    if (!ImGui::BeginMenu("Open recent")) return;
    const std::vector<std::filesystem::path> paths = workspace.recent_files.list();
    if (paths.empty()) label("What you open or save is listed here.", theme::dim);
    for (const std::filesystem::path& path : paths) {
        ImGui::PushID(path.c_str());
        if (ImGui::MenuItem(as_label(fit(path.filename().string(), px(300))).c_str())) workspace.open({path.string()});
        hint(printable(path.string()));
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void draw_actions(Workspace& workspace, const char* menu, std::span<const Action> actions) {
    if (!ImGui::BeginMenu(menu)) return;
    for (const Action& action : actions) {
        if (action.menu != menu) continue;
        if (action.starts_group) ImGui::Separator();
        if (ImGui::MenuItem(action.title, action.shortcut, action.setting != nullptr && *action.setting)) action();
        if (std::string_view{action.shortcut} != "Ctrl+O") continue;
        draw_recent(workspace);
        draw_drafts(workspace);
    }
    ImGui::EndMenu();
}

void draw_examples(Workspace& workspace) {
    if (!ImGui::BeginMenu("Examples")) return;
    for (const ExampleGroup& group : workspace.examples) {
        if (!ImGui::BeginMenu(group.title.c_str())) continue;
        for (const Input& example : group.inputs) {
            if (!ImGui::MenuItem(example.name.c_str())) continue;
            workspace.show(example);
            workspace.tab = Tab::genotype;
            workspace.stage.is_playing = true;
        }
        ImGui::EndMenu();
    }
    ImGui::EndMenu();
}

}  // namespace

float draw_menu_bar(Workspace& workspace, std::span<const Action> actions) {
    if (!ImGui::BeginMainMenuBar()) return 0;
    const Area bar{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
    for (const char* menu : {"File", "Edit", "View", "Run"}) draw_actions(workspace, menu, actions);
    draw_examples(workspace);
    draw_actions(workspace, "Help", actions);
    const bool is_evolving = workspace.laboratory.evolver.is_running();
    write_at(bar.at(1, 0.5) - ImVec2{px(12), 0},
             is_evolving ? "Evolving in " + workspace.laboratory.evolver.folder().string()
                         : fmt::format("Phasmid {}", version()),
             is_evolving ? theme::accent : theme::dim, Font::small, {1, 0.5});
    ImGui::EndMainMenuBar();
    return bar.size.y;
}

}  // namespace phasmid
