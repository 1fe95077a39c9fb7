#include "render/studio/life/hand_panel.h"

#include <cfloat>

#include "base/format.h"
#include "engine/ecosystem/hand.h"
#include "neuro/mind/mind.h"
#include "neuro/mind/names.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

void begin_group(std::string_view title) {
    ImGui::Spacing();
    label(title, theme::dim, Font::small);
}

/// It is lit until the click in the world that it waits for.
void tool_button(EcosystemView& ecosystem_view, const char* text, Tool tool, std::string_view help) {
    const bool is_on = ecosystem_view.tool == tool;
    if (is_on ? main_button(text) : button(text)) ecosystem_view.tool = is_on ? Tool::select : tool;
    hint(help);
}

void draw_world_tools(EcosystemView& ecosystem_view) {
    ImGui::Checkbox("The hand is in the world", &ecosystem_view.shows_hand);
    hint("It follows the pointer. Creatures see it, and heed their orders best while it is near.");
    tool_button(ecosystem_view, "Place food", Tool::food, "One ball for each click. Esc stops.");
    ImGui::SameLine();
    const FoodSettings& food = ecosystem_view.settings().simulation.food;
    const auto name_of_kind = [&](Category kind) {
        return fmt::format("{}{}{}", category_names[static_cast<int>(kind)],
                           is_poisonous(kind, food) ? " (poisonous)" : "",
                           is_hallucinogenic(kind, food) ? " (hallucinogenic)" : "");
    };
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::BeginCombo("##food", name_of_kind(ecosystem_view.food).c_str())) {
        for (int i = 0; i < food_kinds; ++i) {
            const auto kind = static_cast<Category>(i);
            if (ImGui::Selectable(name_of_kind(kind).c_str(), kind == ecosystem_view.food)) ecosystem_view.food = kind;
        }
        ImGui::EndCombo();
    }
    tool_button(ecosystem_view, "Drop in the editor's creature", Tool::drop,
                "If it has neither a mind nor a temperament, it gets those of the first founder.");
}

/// A button that changes the world.
bool deed(const char* text, EcosystemView& ecosystem_view) {
    const bool is_pressed = button(text);
    if (is_pressed) ecosystem_view.touch();
    return is_pressed;
}

void draw_touches(Inhabitant& inhabitant, EcosystemView& ecosystem_view) {
    begin_group("Touch");
    if (deed("Pat", ecosystem_view)) pat(inhabitant);
    hint("Rewards what it has just done");
    ImGui::SameLine();
    if (deed("Slap", ecosystem_view)) slap(inhabitant);
    hint("Punishes what it has just done, and makes it heed orders");
    ImGui::SameLine();
    if (deed("Shove left", ecosystem_view)) shove(inhabitant, Side::left);
    ImGui::SameLine();
    if (deed("Shove right", ecosystem_view)) shove(inhabitant, Side::right);
}

void draw_orders(Workspace& workspace, const Temperament& temperament) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    begin_group(!temperament.command()   ? "Orders"
                : temperament.disobeys() ? "Orders: it is disobeying"
                                         : "Orders: it has one");
    tool_button(ecosystem_view, "Go", Tool::go, "To a place");
    ImGui::SameLine();
    tool_button(ecosystem_view, "Guard", Tool::guard, "A place");
    ImGui::SameLine();
    tool_button(ecosystem_view, "Attack", Tool::attack, "Another creature");
    ImGui::SameLine();
    if (button("Follow")) workspace.check(ecosystem_view.order_to_follow(true));
    hint("The hand");
    ImGui::SameLine();
    if (button("Dismiss", temperament.command().has_value())) workspace.check(ecosystem_view.order_to_follow(false));
    ImGui::Checkbox("Compel", &ecosystem_view.compels);
    hint("The next order cannot be disobeyed");
}

}  // namespace

void HandPanel::draw(Workspace& workspace) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    draw_world_tools(ecosystem_view);
    ImGui::Separator();
    Inhabitant* inhabitant = ecosystem_view.selected();
    if (inhabitant == nullptr) {
        paragraph("Select a creature to touch it, talk to it or give it an order.");
        return;
    }
    draw_touches(*inhabitant, ecosystem_view);
    Psyche& psyche = inhabitant->creature->psyche();
    if (psyche.mind() != nullptr) {
        draw_words(workspace, *psyche.mind());
        draw_syringe(workspace, *psyche.mind());
    }
    if (psyche.temperament() != nullptr) draw_orders(workspace, *psyche.temperament());
}

void HandPanel::draw_words(Workspace& workspace, Mind& mind) {
    begin_group("Words");
    tool_button(workspace.ecosystem_view, "Look", Tool::look, "Point at a thing, to draw its attention there");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-px(52));
    const bool is_entered = ImGui::InputTextWithHint("##words", "a verb and a noun: eat fruit", words_.data(),
                                                     words_.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (is_entered) workspace.ecosystem_view.touch();
    if (deed("Say", workspace.ecosystem_view) || is_entered) workspace.check(mind.hear(words_.data()));

    ImGui::SetNextItemWidth(px(120));
    ImGui::InputTextWithHint("##own word", "its own word", own_word_.data(), own_word_.size());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-px(66));
    if (ImGui::BeginCombo("##meaning", ("for " + meaning_).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const auto names : {std::span<const std::string_view>{category_names},
                                 std::span<const std::string_view>{mind::action_names}}) {
            for (const std::string_view name : names) {
                if (ImGui::Selectable(std::string{name}.c_str(), name == meaning_)) meaning_ = name;
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (deed("Teach", workspace.ecosystem_view)) workspace.check(mind.teach(own_word_.data(), meaning_));
    for (const OwnWord& own : mind.vocabulary())
        label(fmt::format("It knows \"{}\" for {}.", own.word, own.meaning), theme::dim, Font::small);
}

void HandPanel::draw_syringe(Workspace& workspace, Mind& mind) {
    constexpr int chemicals = 256;
    const auto title = [](int chemical) { return fmt::format("{} {}", chemical, mind::chemical_name(chemical)); };
    begin_group("Chemicals");
    ImGui::SetNextItemWidth(px(170));
    if (ImGui::BeginCombo("##chemical", title(chemical_).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int i = 1; i < chemicals; ++i) {
            if (ImGui::Selectable(title(i).c_str(), i == chemical_)) chemical_ = i;
            if (i == chemical_) ImGui::SetItemDefaultFocus();
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-px(66));
    ImGui::SliderInt("##dose", &dose_, -255, 255, "%d", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    if (deed("Inject", workspace.ecosystem_view)) mind.inject(chemical_, dose_);
}

}  // namespace phasmid
