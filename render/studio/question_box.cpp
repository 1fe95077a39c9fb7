#include "render/studio/question_box.h"

#include <utility>

#include "render/studio/ui/widgets.h"

namespace phasmid {

void draw_question(std::optional<Question>& question) {
    if (question && !ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSize({px(400), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    const bool is_visible = ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration);
    ImGui::PopStyleVar();
    if (!is_visible) return;

    if (question) {
        paragraph(question->text, theme::text);
        ImGui::Spacing();
        const bool is_declined = button("Cancel");
        if (question->other_action) ImGui::SameLine();
        const bool is_other = question->other_action && button(question->other_answer.c_str());
        align_right(px(100));
        if (main_button(question->answer.c_str(), px(100))) std::exchange(question, std::nullopt)->action();
        if (is_other && question) std::exchange(question, std::nullopt)->other_action();
        if (is_declined) question.reset();
    }
    if (!question) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace phasmid
