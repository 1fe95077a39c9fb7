#include "neuro/mind/names.h"

#include <span>

namespace phasmid::mind {
namespace {

const std::array<std::string, 256>& all_chemical_names() {
    static const auto table = [] {
        std::array<std::string, 256> names{"none"};
        for (int d = 0; d <= drive::sex; ++d) {
            names[1 + d] = drive_names[d];
            names[17 + d] = names[1 + d] + "_raiser";
            names[33 + d] = names[1 + d] + "_reducer";
        }
        names[49] = "reward";
        names[50] = "punishment";
        names[51] = "reinforcement";
        names[52] = "spare_concepts";
        names[53] = "spare_do";
        names[54] = "reward_echo";
        names[55] = "punishment_echo";
        names[chemical::starch] = "starch";
        names[58] = "glucose";
        names[59] = "glycogen";
        names[69] = "adrenaline";
        names[70] = "spare_dont";
        names[chemical::hallucinogen] = "hallucinogen";
        names[170] = "insulin";
        names[171] = "glucagon";
        return names;
    }();
    return table;
}

std::string name_or_number(std::span<const std::string_view> names, int number) {
    const bool is_named = number >= 0 && number < std::ssize(names) && !names[number].empty();
    return is_named ? std::string{names[number]} : std::to_string(number);
}

}  // namespace

std::string_view chemical_name(int number) {
    return number >= 0 && number < 256 ? all_chemical_names()[number] : std::string_view{};
}

std::optional<Category> category_at(int cell) {
    for (int i = 0; i < std::ssize(category_names); ++i) {
        if (cell_of(static_cast<Category>(i)) == cell) return static_cast<Category>(i);
    }
    return std::nullopt;
}

std::string lobe_name(int number) {
    return name_or_number(lobe_names, number);
}

std::string cell_name(int lobe_number, int cell) {
    if (lobe_number == lobe::drive) return name_or_number(drive_names, cell);
    if (lobe_number == lobe::sense) return name_or_number(sense_names, cell);
    if (lobe_number == lobe::verb || lobe_number == lobe::decision) return name_or_number(action_names, cell);
    const bool has_categories =
        lobe_number == lobe::source || lobe_number == lobe::noun || lobe_number == lobe::attention;
    const std::optional<Category> category = has_categories ? category_at(cell) : std::nullopt;
    return category ? std::string{category_names[static_cast<int>(*category)]} : std::to_string(cell);
}

}  // namespace phasmid::mind
