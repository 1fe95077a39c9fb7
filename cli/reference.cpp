// The manual's reference tables, in Markdown, made from the same rows that the program runs on.
#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/ecosystem/census.h"
#include "engine/settings/setting.h"
#include "engine/trial/measures.h"

namespace phasmid {
namespace {

std::string table_row(const std::vector<std::string>& cells) {
    std::string text = "|";
    for (const std::string& cell : cells) {
        text += ' ';
        for (const char c : cell) text += c == '|' ? std::string{"\\|"} : std::string(1, c);
        text += " |";
    }
    return text + "\n";
}

std::string table_head(const std::vector<std::string>& titles) {
    return table_row(titles) + table_row(std::vector<std::string>(titles.size(), "---"));
}

std::string code(std::string_view text) {
    return fmt::format("`{}`", text);
}

std::string limits(Interval range) {
    if (range.high < unbounded) return fmt::format("{:.6g} to {:.6g}", range.low, range.high);
    return range.low > -unbounded ? fmt::format("{:.6g} or more", range.low) : "any";
}

std::string settings_reference() {
    const Settings defaults;
    const std::string head = table_head({"Key", "Default", "Unit", "Allowed", "Read", "Meaning"});
    std::string text = head;
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if (setting.section() != section) text += fmt::format("\n### `[{}]`\n\n{}", section = setting.section(), head);
        const bool is_number = setting.kind == Setting::Kind::real || setting.kind == Setting::Kind::integer;
        text +=
            table_row({code(setting.name()), code(format_value(setting.get(defaults))), std::string{setting.unit},
                       is_number ? limits(setting.range) : setting.expectation(), setting.when_read(), setting.help});
    }
    return text;
}

std::string measures_reference() {
    std::string text = table_head({"Measure", "Unit", "Meaning"});
    for (const MeasureInfo& m : measure_table())
        text += table_row({code(m.name), std::string{m.unit}, std::string{m.help}});
    return text;
}

std::string census_reference() {
    std::string text = table_head({"Column", "Unit", "Meaning"});
    for (const CensusColumn& column : census_columns())
        text += table_row({code(column.name), std::string{column.unit}, std::string{column.help}});
    return text;
}

std::string nodes_reference() {
    std::string text;
    std::string_view group;
    for (const NodeClass& type : node_classes()) {
        std::string_view title = type.family == Family::bibites ? "From The Bibites" : "From Framsticks";
        if (type.role == Role::muscle || type.role == Role::receptor)
            title = type.role == Role::muscle ? "Muscles" : "Receptors";
        if (type.family == Family::phasmid) title = "Phasmid's own receptors";
        if (title != group) {
            text += fmt::format("{}### {}\n\n", group.empty() ? "" : "\n", title) +
                    table_head({"Class", "What it does", "Output", "Parameters"});
        }
        group = title;
        std::vector<std::string> parameters;
        for (const Parameter& p : type.parameters) {
            const std::vector<std::string> names(p.names.begin(), p.names.end());
            const std::string range = names.empty() ? limits(p.range) : join(names, ", ");
            const std::string initial = names.empty() ? fmt::format("{:.6g}", p.initial) : p.write(p.initial);
            parameters.push_back(
                fmt::format("`{}` = {}{}: {}", p.name, initial, range == "any" ? "" : " (" + range + ")", p.help));
        }
        text += table_row({code(type.name), std::string{type.help}, limits(type.range), join(parameters, "<br>")});
    }
    return text;
}

}  // namespace

Exit reference_command(const Arguments& arguments) {
    if (arguments.topic == "settings") print(settings_reference());
    if (arguments.topic == "measures") print(measures_reference());
    if (arguments.topic == "census") print(census_reference());
    if (arguments.topic == "nodes") print(nodes_reference());
    return Exit::done;
}

}  // namespace phasmid
