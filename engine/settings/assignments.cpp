// Settings as `KEY=VALUE`.
#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/settings/pasted.h"
#include "engine/settings/toml_file.h"

namespace phasmid {
namespace {

/// A value that is not TOML. A list of names may simply be separated by commas.
SettingValue bare_value(const Setting& setting, std::string_view text) {
    if (setting.kind == Setting::Kind::text) return std::string{text};
    if (setting.kind != Setting::Kind::texts)
        return parse_real(text) ? SettingValue{*parse_real(text)} : std::string{text};
    if (setting.choices.empty()) return std::string{text};
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (!trim(name).empty()) names.emplace_back(trim(name));
    }
    return names;
}

struct Assignment {
    SettingPlace place;
    std::string_view value;
};

Result<Assignment> parse_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return fail(fmt::format("`{}` has no value", text), "write KEY=VALUE, such as world.gravity=1.62");
    return find_place(trim(text.substr(0, equals))).map([&](const SettingPlace& place) {
        return Assignment{place, trim(text.substr(equals + 1))};
    });
}

Status carry_out(Settings& settings, const Assignment& assignment, const UsersFolder& folder) {
    const Setting& setting = *assignment.place.setting;
    const bool takes_text = setting.kind == Setting::Kind::text || setting.kind == Setting::Kind::texts;
    const Result<toml::table> table = parse_toml("value = " + plain_toml(assignment.value));
    const toml::node* node = table && table->size() == 1 ? table->get("value") : nullptr;
    if (node != nullptr && (!takes_text || node->is_string() || node->is_array()))
        return assign_node(settings, assignment.place, *node, folder);
    return assignment.place.assign_in(settings, bare_value(setting, assignment.value), folder);
}

}  // namespace

Status apply_assignment(Settings& settings, std::string_view assignment, const UsersFolder& folder) {
    return parse_assignment(assignment).and_then([&](const Assignment& parsed) {
        return carry_out(settings, parsed, folder);
    });
}

Status impose_assignments(Settings& settings, std::span<const std::string> assignments, const std::string& place) {
    const auto placed = [&](Diagnostic error) {
        error.place = place;
        return tl::unexpected(std::move(error));
    };
    std::vector<Assignment> all;
    for (const std::string& text : assignments) {
        const Result<Assignment> parsed = parse_assignment(text);
        if (!parsed) return placed(parsed.error());
        all.push_back(*parsed);
    }
    std::ranges::stable_sort(all, {}, [](const Assignment& assignment) { return assignment.place.turn(); });
    for (const Assignment& assignment : all) {
        if (const Status status = carry_out(settings, assignment, std::filesystem::path{}); !status)
            return placed(status.error());
        assignment.place.impose_in(settings, place);
    }
    return {};
}

}  // namespace phasmid
