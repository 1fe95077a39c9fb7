#include "render/studio/gallery_panel.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "render/studio/physics_offer.h"
#include "render/studio/ui/screen.h"

namespace phasmid {
namespace {

constexpr std::size_t most_thumbnails = 400;

#if IMGUI_VERSION_NUM >= 18970
constexpr ImGuiSelectableFlags allow_overlap = ImGuiSelectableFlags_AllowOverlap;
#else
constexpr ImGuiSelectableFlags allow_overlap = ImGuiSelectableFlags_AllowItemOverlap;
#endif

ImVec2 thumbnail_size() {
    return {px(76), px(50)};
}

void draw_toolbar(Workspace& workspace, bool& wants_open) {
    std::vector<Library::Item>& items = workspace.library.items();
    const auto chosen = std::ranges::count(items, true, &Library::Item::is_chosen);
    wants_open = button("Add…");
    hint("Open another gene pool, or a run");
    ImGui::SameLine(0, px(3));
    if (button("Clear")) workspace.library.clear();
    ImGui::SameLine();
    label(counted(std::ssize(items), "creature"), theme::dim);
    if (chosen == 2) {
        align_right(px(124));
        if (button("Bout")) workspace.stage_bout();
        hint("The two meet in their own contest, or else in sumo");
    }
    align_right(px(70));
    if (main_button(chosen > 1 ? fmt::format("Race {}", chosen).c_str() : "Race", px(70), chosen > 1))
        workspace.race_chosen();
    hint("Tick two or more to race them side by side, or two for a bout");
}

void set_up_columns(Library& library) {
    const ImGuiTableColumnFlags number = ImGuiTableColumnFlags_WidthFixed | ImGuiTableColumnFlags_PreferSortDescending;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Creature", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Fitness", number, px(60));
    ImGui::TableSetupColumn("m/s", number, px(40));
    ImGui::TableSetupColumn("Parts", number, px(46));
    ImGui::PushFont(font(Font::small));
    ImGui::TableHeadersRow();
    ImGui::PopFont();
    if (ImGuiTableSortSpecs* sorting = ImGui::TableGetSortSpecs();
        sorting != nullptr && std::exchange(sorting->SpecsDirty, false)) {
        const ImGuiTableColumnSortSpecs* by = sorting->SpecsCount > 0 ? sorting->Specs : nullptr;
        library.sort_by(by != nullptr ? std::optional{static_cast<Library::Column>(by->ColumnIndex)} : std::nullopt,
                        by != nullptr && by->SortDirection == ImGuiSortDirection_Descending);
    }
}

void draw_cell(const std::string& text, ImU32 colour = theme::text) {
    ImGui::TableNextColumn();
    write_at(reserve({px(1), thumbnail_size().y}).at(0, 0.5), text, colour, Font::small, {0, 0.5});
}

void draw_score(const std::optional<Library::Score>& score) {
    if (!score) return;
    if (score->error) return draw_cell("invalid", theme::error);
    const bool is_ok = score->trial.outcome == Outcome::ok;
    draw_cell(score->fitness ? fmt::format("{:.3f}", *score->fitness)
                             : std::string{is_scored(score->trial.outcome) ? "none" : name_of(score->trial.outcome)},
              is_ok ? theme::text : theme::warning);
    draw_cell(fmt::format("{:.2f}", score->trial.measures.speed), theme::dim);
    draw_cell(fmt::format("{}", score->trial.measures.parts), theme::dim);
}

}  // namespace

bool GalleryPanel::draw(Workspace& workspace, Renderer& renderer) {
    Library& library = workspace.library;
    if (library.items().empty()) {
        paragraph(
            "Gene pools and the champions of runs appear here. Drop .gen files or a run folder on the window, or:");
        const bool wants_open = main_button("Open…");
        ImGui::SameLine();
        if (button("Show Phasmid's own champions")) {
            for (const Input& champion : workspace.examples.front().inputs) library.add(champion);
        }
        return wants_open;
    }

    bool wants_open = false;
    draw_toolbar(workspace, wants_open);
    draw_physics_offer(workspace);
    if (std::exchange(edition_, library.edition()) != library.edition() || thumbnails_.size() > most_thumbnails)
        thumbnails_.clear();
    thumbnails_allowed_ = 3;
    if (!ImGui::BeginTable("gallery", 4,
                           ImGuiTableFlags_Sortable | ImGuiTableFlags_SortTristate | ImGuiTableFlags_ScrollY |
                               ImGuiTableFlags_BordersInnerH))
        return wants_open;
    set_up_columns(library);
    const std::vector<int>& order = library.order();
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(order.size()));
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) draw_row(workspace, renderer, order[row]);
    }
    ImGui::EndTable();
    return wants_open;
}

void GalleryPanel::draw_row(Workspace& workspace, Renderer& renderer, int index) {
    Library::Item& item = workspace.library.items()[index];
    ImGui::PushID(index);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const Area picture{ImGui::GetCursorScreenPos(), thumbnail_size()};
    const float name_width = ImGui::GetContentRegionAvail().x - picture.size.x - px(8);
    const bool is_shown = item.input.entry.genotype() == workspace.document.editor.text();
    if (ImGui::Selectable("##row", is_shown, ImGuiSelectableFlags_SpanAllColumns | allow_overlap,
                          {0, picture.size.y})) {
        workspace.show(item.input);
    }
    const std::string author = credit_of(item.input.entry).author;
    hint(item.score && item.score->error ? summarize(*item.score->error)
                                         : printable(item.input.name + (author.empty() ? "" : ", by " + author)));
    if (const Canvas* canvas = thumbnail(item.input, renderer, index)) {
        // Dear ImGui takes a texture's number as a pointer or as an integer, by version.
        const auto texture = std::bit_cast<ImTextureID>(static_cast<std::uintptr_t>(canvas->texture()));
        ImGui::GetWindowDrawList()->AddImageRounded(texture, picture.corner, picture.end(), {0, 1}, {1, 0},
                                                    IM_COL32_WHITE, px(4));
    }
    write_at(picture.at(1, 0) + ImVec2{px(8), px(5)}, fit(item.input.name, name_width, Font::small), theme::text);
    ImGui::SetCursorScreenPos(picture.at(1, 0) + ImVec2{px(8), px(27)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(1), px(1)});
    ImGui::PushStyleColor(ImGuiCol_Text, theme::dim);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, ink(0x46505D));
    ImGui::PushFont(font(Font::small));
    ImGui::Checkbox("choose", &item.is_chosen);
    ImGui::PopFont();
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar();
    draw_score(item.score);
    ImGui::PopID();
}

const Canvas* GalleryPanel::thumbnail(const Input& input, Renderer& renderer, int index) {
    if (const auto known = thumbnails_.find(index); known != thumbnails_.end()) return known->second.get();
    if (thumbnails_allowed_-- <= 0) return nullptr;
    std::unique_ptr<Canvas>& canvas = thumbnails_[index];
    const Result<Model> model = input.grow();
    if (!model) return nullptr;

    const Replay replay{"", std::make_shared<const Model>(*model), input.settings->simulation, 0};
    Scene scene;
    Pose alone = replay.pose();
    alone.opponents.clear();
    add_figure(scene,
               {.model = replay.model(),
                .settings = input.settings->simulation,
                .pose = alone,
                .front = replay.figure().front},
               {});
    const Viewport size = viewport_of({{}, thumbnail_size()});
    Camera camera{.pitch = 0.6, .aspect = static_cast<double>(size.width) / size.height};
    camera.frame(replay.pose().positions);
    camera.zoom(0.62);
    canvas = std::make_unique<Canvas>(size.width, size.height);
    canvas->draw(renderer, scene, camera);
    return canvas.get();
}

}  // namespace phasmid
