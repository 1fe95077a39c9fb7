#include "render/studio/life/creature_strip.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "engine/report/ecosystem/species_view.h"
#include "neuro/mind/mind.h"
#include "neuro/mind/names.h"
#include "render/play/world_scene.h"
#include "render/studio/life/lobe_map.h"

namespace phasmid {
namespace {

constexpr std::size_t most_traces = 6;

void draw_gauge(std::string_view name, double share, ImU32 colour, bool is_bold = false) {
    const Area row = reserve({ImGui::GetContentRegionAvail().x, px(14)});
    write_at(row.at(0, 0.5), name, is_bold ? theme::text : theme::dim, Font::small, {0, 0.5});
    const Area bar{row.corner + ImVec2{px(74), px(3)}, {row.size.x - px(74), px(8)}};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(bar.corner, bar.end(), theme::well, px(2));
    if (share > 0.005)
        list.AddRectFilled(bar.corner, bar.at(static_cast<float>(std::min(share, 1.0)), 1), colour, px(2));
}

std::string describe_mind(const Mind& mind) {
    if (mind.is_asleep()) return fmt::format("Asleep, in life stage {}", mind.life_stage());
    const Attention attention = mind.attention();
    const std::string thing = attention.cell < 0 ? "nothing" : mind::cell_name(mind::lobe::attention, attention.cell);
    return fmt::format("Attends to {}{}; decided: {}", thing, attention.is_imagined ? " (imagined)" : "",
                       mind::cell_name(mind::lobe::decision, mind.action()));
}

void draw_stimuli(const Temperament& temperament) {
    const Motive dominant = temperament.dominant();
    const Act act = temperament.intent().act;
    label(fmt::format("Uppermost: {}{}", motive_names[static_cast<int>(dominant)],
                      act == Act::none ? "" : fmt::format("; on arrival: {}", act_names[static_cast<int>(act)])),
          theme::text, Font::small);
    const auto& [fear, aggression, desire, boredom, loyalty] = temperament.feelings();
    for (const auto& [motive, level] : {std::pair{Motive::fear, fear},
                                        {Motive::aggression, aggression},
                                        {Motive::desire, desire},
                                        {Motive::boredom, boredom},
                                        {Motive::loyalty, loyalty}}) {
        const bool leads = motive == dominant || (motive == Motive::fear && dominant == Motive::panic);
        draw_gauge(motive_names[static_cast<int>(motive)], level, leads ? theme::accent : theme::dim, leads);
    }
    for (const auto& [name, colour] :
         {std::pair{"safe", safe_ground_colour}, {"good", good_ground_colour}, {"bad ground", bad_ground_colour}}) {
        label(name, ink(colour), Font::small);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void draw_portrait(Workspace& workspace, const Inhabitant& inhabitant) {
    const Life& life = inhabitant.life;
    const Psyche& psyche = inhabitant.creature->psyche();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    ImGui::AlignTextToFramePadding();
    const Credit& credit = inhabitant.genes->credit;
    const std::string name = fmt::format("{} {}{}{}", credit.name.empty() ? "Creature" : credit.name, life.id,
                                         credit.author.empty() ? "" : ", by ", credit.author);
    label(fit(name, ImGui::GetContentRegionAvail().x - px(56), Font::strong), ink(species_colour(life.species)),
          Font::strong);
    align_right(px(48));
    if (button("Edit")) workspace.take_from_world();
    hint("Takes a copy of it, with its mind and temperament, into the editor");
    label(fmt::format("Species {} · {} · generation {} · {:.0f} s", life.species, name_of(life.sex), life.generation,
                      life.age_at(workspace.ecosystem_view.ecosystem().time())),
          theme::dim, Font::small);
    draw_gauge("energy", 1 - inhabitant.creature->hunger(), theme::warning);
    ImGui::Spacing();
    paragraph(psyche.mind() != nullptr ? describe_mind(*psyche.mind()) : "It has no mind.", theme::text, Font::small);
    if (psyche.temperament() != nullptr) {
        draw_stimuli(*psyche.temperament());
    } else {
        paragraph("It has no temperament.", theme::text, Font::small);
    }
    ImGui::PopStyleVar();
}

/// Those among the drives, or among the rest, that have been highest, in order of number.
std::vector<int> liveliest(const std::deque<EcosystemView::Sample>& samples, bool are_drives) {
    EcosystemView::Sample peaks{};
    for (const EcosystemView::Sample& sample : samples)
        std::ranges::transform(sample, peaks, peaks.begin(),
                               [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    std::vector<int> chosen;
    for (int i = 1; i < std::ssize(peaks); ++i) {
        if (peaks[i] > 0 && (i <= mind::drive::sex + 1) == are_drives) chosen.push_back(i);
    }
    std::ranges::stable_sort(chosen, std::greater{}, [&](int i) { return peaks[i]; });
    chosen.resize(std::min(chosen.size(), most_traces));
    std::ranges::sort(chosen);
    return chosen;
}

/// A lane for each, with the latest tick at the right.
void draw_traces(const std::deque<EcosystemView::Sample>& samples, bool are_drives) {
    const Area area = reserve(ImGui::GetContentRegionAvail());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::vector<int> chemicals = liveliest(samples, are_drives);
    const float height = area.size.y / static_cast<float>(std::max<std::size_t>(chemicals.size(), 4));
    if (chemicals.empty()) write_at(area.at(0.5, 0.5), "Nothing yet", theme::dim, Font::small, {0.5, 0.5});
    for (std::size_t row = 0; row < chemicals.size(); ++row) {
        const int chemical = chemicals[row];
        const Area lane{area.corner + ImVec2{0, height * static_cast<float>(row)}, {area.size.x, height - px(3)}};
        list.AddRectFilled(lane.corner, lane.end(), theme::well, px(3));
        std::vector<ImVec2> points;
        for (const EcosystemView::Sample& sample : samples) {
            const auto age = static_cast<float>(samples.size() - 1 - points.size());
            points.push_back(lane.at(1 - age / EcosystemView::most_samples,
                                     0.95F - 0.9F * static_cast<float>(sample[chemical]) / 255));
        }
        list.AddPolyline(points.data(), static_cast<int>(points.size()), ink(species_colour(chemical)), 0, px(1.5));
        const std::string_view name = mind::chemical_name(chemical);
        write_at(
            lane.corner + ImVec2{px(5), px(1)},
            fmt::format("{} {}", name.empty() ? fmt::format("chemical {}:", chemical) : name, samples.back()[chemical]),
            theme::dim);
    }
}

}  // namespace

void CreatureStrip::draw(Workspace& workspace, const Area& area) {
    Inhabitant& inhabitant = *workspace.ecosystem_view.selected();
    begin_panel("creature", area);
    ImGui::BeginChild("portrait", {px(250), 0});
    draw_portrait(workspace, inhabitant);
    ImGui::EndChild();
    if (Mind* mind = inhabitant.creature->psyche().mind()) {
        ImGui::SameLine(0, px(16));
        // In a narrow window the map of the lobes gives way.
        if (const float width = 0.6F * ImGui::GetContentRegionAvail().x; width > px(220)) {
            const Area map = reserve({width, ImGui::GetItemRectSize().y});
            if (ImGui::IsItemClicked()) workspace.ecosystem_view.touch();
            draw_lobe_map(*mind, map);
            ImGui::SameLine(0, px(12));
        }
        ImGui::BeginChild("chemistry");
        tabs(std::array{"Drives", "Chemicals"}, chemistry_page_, true);
        draw_traces(workspace.ecosystem_view.samples(), chemistry_page_ == 0);
        ImGui::EndChild();
    }
    ImGui::End();
}

}  // namespace phasmid
