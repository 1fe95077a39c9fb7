#include "render/studio/file_dialog.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.h"
#include "engine/store/folder.h"
#include "render/studio/state/editing/file_names.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

namespace fs = std::filesystem;

constexpr auto purpose_titles = std::to_array<std::string_view>(
    {"Open a genotype, a gene pool, a run, a world or an experiment", "Save the genotype", "Save the world",
     "Race a folder: one winner for each .gen file and each run in it"});

bool can_be_opened(std::string name) {
    constexpr auto endings = std::to_array<std::string_view>(
        {".gen", ".txt", ".f0", ".f1", ".csv", ".tsv", ".bb8", ".mind", ".toml", ".sim", ".expt", ".world"});
    name = in_lower_case(name);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace

void FileDialog::show(Purpose purpose, const Document& document) {
    purpose_ = purpose;
    is_shown_ = true;
    enter(folder_.empty() ? fs::path{"."} : folder_);
    if (purpose == Purpose::save)
        name_ = document.file().empty() ? file_word(document.name()) + ".gen" : document.file().filename().string();
    if (purpose == Purpose::save_world) name_ = free_name("world");
}

void FileDialog::draw(Workspace& workspace) {
    if (is_shown_ && !ImGui::IsPopupOpen("files")) ImGui::OpenPopup("files");
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSize({px(560), px(440)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    const bool is_visible = ImGui::BeginPopupModal("files", nullptr, ImGuiWindowFlags_NoDecoration);
    ImGui::PopStyleVar();
    if (!is_visible) return;

    label(purpose_titles[static_cast<int>(purpose_)], theme::text, Font::strong);
    if (button("Up", has_folders)) enter(folder_.parent_path());
    ImGui::SameLine();
    label(fit(folder_.string(), ImGui::GetContentRegionAvail().x - px(96)), theme::dim);
    align_right(px(86));
    ImGui::Checkbox("All files", &lists_all_);
    bool accepted = draw_listing();

    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    accepted = ImGui::InputTextWithHint("##name", "A name or a path", &name_,
                                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
               accepted;
    if (ImGui::IsItemEdited()) has_conflict_ = false;

    if (has_conflict_) {
        draw_conflict(workspace);
    } else {
        ImGui::AlignTextToFramePadding();
        label(fit(problem_, px(360), Font::small), theme::error, Font::small);
        hint(problem_);
        align_right(px(152));
        if (button("Cancel")) dismiss();
        ImGui::SameLine();
        if (main_button(purpose_ == Purpose::open   ? "Open"
                        : purpose_ == Purpose::race ? "Race"
                                                    : "Save",
                        -FLT_MIN) ||
            accepted)
            accept(workspace);
    }
    if (!is_shown_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(fs::absolute(folder, error), error);
    entries_.clear();
    for (fs::directory_iterator at{folder_, error}, end; !error && at != end; at.increment(error)) {
        std::error_code ignored;
        const std::string name = at->path().filename().string();
        if (!name.starts_with('.')) entries_.push_back({!at->is_directory(ignored), name});
    }
    std::ranges::sort(entries_);
    problem_ = error ? error.message() : "";
    if (purpose_ == Purpose::open || purpose_ == Purpose::race) name_.clear();
    has_conflict_ = false;
    wants_focus_ = true;
}

bool FileDialog::draw_listing() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::well);
    ImGui::BeginChild("listing", {0, -2 * ImGui::GetFrameHeightWithSpacing()}, true);
    ImGui::PopStyleColor();
    std::optional<Entry> chosen;
    for (const Entry& entry : entries_) {
        if (entry.is_file ? !lists_all_ && !can_be_opened(entry.name) : !has_folders) continue;
        ImGui::PushID(&entry);
        ImGui::PushStyleColor(ImGuiCol_Text, entry.is_file ? theme::text : theme::positive);
        if (ImGui::Selectable(as_label(entry.is_file ? entry.name : entry.name + "/").c_str(), entry.name == name_,
                              ImGuiSelectableFlags_AllowDoubleClick)) {
            if (purpose_ == Purpose::open || entry.is_file != (purpose_ == Purpose::race)) name_ = entry.name;
            if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) chosen = entry;
            has_conflict_ = false;
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
    ImGui::EndChild();
    if (!chosen || chosen->is_file || purpose_ == Purpose::open) return chosen.has_value();
    enter(folder_ / chosen->name);
    return false;
}

fs::path FileDialog::chosen_path() const {
    const bool lacks_ending = purpose_ == Purpose::save_world && !name_.ends_with(world_extension);
    return folder_ / (lacks_ending ? name_ + std::string{world_extension} : name_);
}

void FileDialog::accept(Workspace& workspace) {
    const fs::path path = chosen_path();
    std::error_code ignored;
    const bool exists = fs::exists(path, ignored);
    if (!has_folders &&
        (name_.starts_with('.') || name_.find('/') != std::string::npos || fs::is_directory(path, ignored))) {
        problem_ = "Give it a plain name.";
    } else if (purpose_ == Purpose::race) {
        workspace.race_folder(path);
        dismiss();
    } else if (fs::is_directory(folder_ / name_, ignored) && (purpose_ != Purpose::open || !is_run_folder(path))) {
        enter(folder_ / name_);
    } else if (purpose_ != Purpose::open) {
        has_conflict_ = exists;
        if (!exists) write(workspace);
    } else if (exists) {
        workspace.open({path.string()});
        dismiss();
    } else {
        problem_ = "There is no such file.";
        wants_focus_ = true;
    }
}

void FileDialog::draw_conflict(Workspace& workspace) {
    const fs::path path = chosen_path();
    ImGui::AlignTextToFramePadding();
    label("That file exists already.", theme::warning);
    align_right(px(264));
    if (button("Cancel")) dismiss();
    ImGui::SameLine();
    if (button("Replace it")) write(workspace);
    ImGui::SameLine();
    if (main_button("Add to it", -FLT_MIN, is_pool_file(path)))
        conclude_saving(workspace.document.append_to(path).map([&] { workspace.tell("Added to " + path.string()); }));
    hint("Keep the pool's creatures, and add this one at the end");
}

void FileDialog::write(Workspace& workspace) {
    const fs::path path = chosen_path();
    conclude_saving(purpose_ == Purpose::save ? workspace.save_document(path)
                                              : workspace.ecosystem_view.save(path).map(
                                                    [&] { workspace.tell("Saved in " + path.string()); }));
}

void FileDialog::conclude_saving(const Status& status) {
    has_conflict_ = false;
    if (status) {
        dismiss();
    } else {
        problem_ = summarize(status.error());
    }
}

}  // namespace phasmid
