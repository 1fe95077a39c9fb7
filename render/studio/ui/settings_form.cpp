#include "render/studio/ui/settings_form.h"

#include <algorithm>
#include <cfloat>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/settings/unread.h"
#include "render/studio/state/setting_search.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

using Kind = Setting::Kind;

std::string title_of(std::string_view key) {
    std::string title{key};
    std::ranges::replace(title, '_', ' ');
    std::ranges::replace(title, '.', ' ');
    title[0] = to_upper(title[0]);
    return title;
}

/// As one would give it to `--set`.
std::string plain_text(const SettingValue& value, const Setting& setting) {
    if (const auto* text = std::get_if<std::string>(&value)) return printable(*text);
    const auto* texts = std::get_if<std::vector<std::string>>(&value);
    if (texts != nullptr && !setting.choices.empty()) return join(*texts, ", ");
    if (texts != nullptr && texts->size() == 1 && texts->front().find('\n') == std::string::npos) return texts->front();
    if (const auto* real = std::get_if<double>(&value)) return format_real(*real);
    return std::holds_alternative<std::monostate>(value) ? "none" : format_value(value);
}

/// Returns the text to assign, once the user has settled on a new value.
std::optional<std::string> edit(const Setting& setting, const SettingValue& value,
                                std::map<std::string, std::string>& typed) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        bool ticked = *flag;
        return ImGui::Checkbox("##value", &ticked) ? std::optional{format_value(ticked)} : std::nullopt;
    }
    std::string text = plain_text(value, setting);
    if (setting.kind == Kind::text && !setting.choices.empty()) {
        std::optional<std::string> chosen;
        if (!ImGui::BeginCombo("##value", text.c_str())) return chosen;
        for (const std::string& choice : setting.choices) {
            if (ImGui::Selectable(choice.c_str(), choice == text)) chosen = choice;
        }
        ImGui::EndCombo();
        return chosen;
    }
    // The field has its own copy of the text only while it is active, so what was typed is kept for the frame after.
    ImGui::InputText("##value", &text, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive() || ImGui::IsItemEdited()) typed[setting.key] = text;
    if (!setting.unit.empty() && !ImGui::IsItemActive()) {
        write_at({ImGui::GetItemRectMax().x - px(8), ImGui::GetItemRectMax().y - 0.5F * ImGui::GetFrameHeight()},
                 setting.unit, theme::dim, Font::small, {1, 0.5});
    }
    return ImGui::IsItemDeactivatedAfterEdit() ? std::optional{typed[setting.key]} : std::nullopt;
}

}  // namespace

bool SettingsForm::draw_found(Settings& settings, const Settings& first, std::span<const std::string_view> sections,
                              Job job) {
    bool changed = false;
    std::string_view section;
    for (const Setting* setting : search_settings(query_)) {
        if (std::ranges::count(sections, setting->section()) == 0) continue;
        if (std::exchange(section, setting->section()) != setting->section())
            label(title_of(section), theme::dim, Font::small);
        changed = draw(settings, first, *setting, job) || changed;
    }
    if (section.empty()) paragraph("No setting here has all of these words.");
    return changed;
}

bool SettingsForm::draw_sections(Settings& settings, const Settings& first, std::span<const std::string_view> sections,
                                 Job job, std::span<const std::string_view> foremost) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search the settings", &query_);
    if (!trim(query_).empty()) return draw_found(settings, first, sections, job);

    bool changed = false;
    ImGui::PushID("foremost");
    for (const std::string_view key : foremost) changed = draw(settings, first, **find_setting(key), job) || changed;
    ImGui::PopID();
    for (const std::string_view section : sections) {
        if (!ImGui::CollapsingHeader(title_of(section).c_str())) continue;
        for (const Setting& setting : setting_table()) {
            if (setting.section() == section) changed = draw(settings, first, setting, job) || changed;
        }
    }
    return changed;
}

bool SettingsForm::draw(Settings& settings, const Settings& first, const Setting& setting, Job job) {
    const SettingValue value = setting.get(settings);
    const SettingValue first_value = setting.get(first);
    const bool is_changed = value != first_value;
    const std::string help = fmt::format("{}\n\n{}: {}. It is read {}.", setting.help, setting.key,
                                         setting.expectation(), setting.when_read());
    const bool is_idle = !is_read(settings, setting.key, job);
    const std::string title = title_of(setting.name());
    const float column = ImGui::GetCursorPosX() + px(128);

    ImGui::PushID(setting.key.c_str());
    ImGui::AlignTextToFramePadding();
    label(title, is_idle ? theme::dim : is_changed ? theme::accent : theme::text);
    hint(help);
    // Formulas and lists need the whole width.
    if (setting.kind != Kind::texts && setting.kind != Kind::points)
        ImGui::SameLine(std::max(column, column - px(120) + measure(title, Font::body).x));
    ImGui::SetNextItemWidth(is_changed ? -px(37) : -FLT_MIN);
    ImGui::BeginDisabled(is_idle);
    const std::optional<std::string> text = edit(setting, value, typed_);
    ImGui::EndDisabled();
    hint(help);
    if (is_changed) align_right(px(30));
    if (is_changed && icon_button(Icon::restart, "Back to " + plain_text(first_value, setting)))
        setting.put(settings, first_value);
    ImGui::PopID();

    if (text) {
        const Status status = apply_assignment(settings, setting.key + "=" + *text, ".");
        refused_key_ = status ? "" : setting.key;
        if (!status) refusal_ = summarize(status.error());
        std::erase(refusal_, '`');
    }
    if (refused_key_ == setting.key) paragraph(refusal_, theme::error, Font::small);
    return setting.get(settings) != value;
}

}  // namespace phasmid
