#include "engine/run/sweep/plan_file.h"

#include <toml++/toml.h>

#include "base/format.h"
#include "base/version.h"
#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"
#include "engine/settings/toml_file.h"

namespace phasmid {
namespace {

tl::unexpected<Diagnostic> damaged_plan(const std::string& file, std::string_view key) {
    return fail(fmt::format("{} is damaged: `{}` is missing or wrong", file, key),
                "delete it and run the sweep file again; the runs are kept");
}

template <class Item>
std::optional<std::vector<Item>> list_in(const toml::table& table, std::string_view key) {
    const toml::array* list = table[key].as_array();
    if (list == nullptr) return std::nullopt;
    std::vector<Item> items;
    for (const toml::node& node : *list) {
        if (!node.is<Item>()) return std::nullopt;
        items.push_back(node.as<Item>()->get());
    }
    return items;
}

Result<Condition> read_condition(const toml::table& table, const std::string& file) {
    const auto arm = table["arm"].value<std::string>();
    const auto keys = list_in<std::string>(table, "grid_keys");
    const auto values = list_in<std::string>(table, "grid_values");
    const auto seeds = list_in<std::int64_t>(table, "seeds");
    const auto experiment = table["experiment"].value<std::string>();
    if (!arm) return damaged_plan(file, "arm");
    if (!keys || !values || keys->size() != values->size()) return damaged_plan(file, "grid_values");
    if (!seeds) return damaged_plan(file, "seeds");
    if (!experiment) return damaged_plan(file, "experiment");

    Condition condition{.arm = *arm, .seeds = *seeds, .defaults = table["defaults"].value_or(1)};
    for (std::size_t i = 0; i < keys->size(); ++i) condition.grid.push_back({(*keys)[i], (*values)[i]});
    return read_stored_settings(condition.settings, *experiment, {fmt::format("{}, `{}`", file, condition.name())})
        .map([&] { return condition; });
}

}  // namespace

std::string write_plan(const SweepPlan& plan) {
    std::string text = fmt::format("# The plan of this sweep, as Phasmid {} wrote it. Do not edit it.\nformat = {}\n",
                                   version(), plan_format_version);
    for (const Condition& condition : plan) {
        std::vector<std::string> keys;
        std::vector<std::string> values;
        for (const GridValue& point : condition.grid) {
            keys.push_back(point.key);
            values.push_back(point.value);
        }
        text += fmt::format(
            "\n[[conditions]]\narm = {}\ngrid_keys = {}\ngrid_values = {}\nseeds = {}\ndefaults = {}\nexperiment = "
            "{}\n",
            format_value(condition.arm), format_value(keys), format_value(values), format_value(condition.seeds),
            condition.defaults, format_value(write_experiment(condition.settings)));
    }
    return text;
}

Result<SweepPlan> parse_plan(std::string_view text, const std::string& file) {
    const Result<toml::table> table = parse_toml(text);
    if (!table) return tl::unexpected(locate(table.error(), text, {file}));
    const std::int64_t format = (*table)["format"].value_or(std::int64_t{0});
    if (format < 1) return damaged_plan(file, "format");
    if (format > plan_format_version) {
        return fail(fmt::format("{} has format {}, and this Phasmid reads up to {}", file, format, plan_format_version),
                    "use a newer Phasmid");
    }
    const toml::array* conditions = (*table)["conditions"].as_array();
    if (conditions == nullptr || !conditions->is_array_of_tables()) return damaged_plan(file, "conditions");
    SweepPlan plan;
    for (const toml::node& node : *conditions) {
        Result<Condition> condition = read_condition(*node.as_table(), file);
        if (!condition) return pass_on(condition);
        plan.push_back(std::move(*condition));
    }
    return plan;
}

}  // namespace phasmid
