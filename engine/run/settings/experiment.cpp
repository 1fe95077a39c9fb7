#include "engine/run/settings/experiment.h"

#include <algorithm>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "base/file.h"
#include "base/text.h"
#include "engine/run/settings/pasted.h"
#include "engine/run/settings/setting.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

using Kind = Setting::Kind;

std::size_t offset_of(std::string_view text, const toml::source_position& position) {
    std::size_t offset = 0;
    for (unsigned line = 1; line < position.line && text.find('\n', offset) != std::string_view::npos; ++line) {
        offset = text.find('\n', offset) + 1;
    }
    for (unsigned column = 1; column < position.column && offset < text.size(); ++column) {
        offset = next_character(text, offset);
    }
    return offset;
}

Span span_of(std::string_view text, const toml::source_region& region) {
    return {offset_of(text, region.begin), offset_of(text, region.end)};
}

std::optional<SettingValue> read_list(const toml::array& list) {
    std::vector<std::string> texts;
    std::vector<std::int64_t> integers;
    std::vector<Vec3> points;
    for (const toml::node& item : list) {
        const toml::array* point = item.as_array();
        if (item.is_string()) {
            texts.push_back(item.as_string()->get());
        } else if (item.is_integer()) {
            integers.push_back(item.as_integer()->get());
        } else if (point != nullptr && point->size() == 3 && std::ranges::all_of(*point, &toml::node::is_number)) {
            points.emplace_back((*point)[0].value_or(0.0), (*point)[1].value_or(0.0), (*point)[2].value_or(0.0));
        }
    }
    if (texts.size() == list.size()) return texts;
    if (integers.size() == list.size()) return integers;
    if (points.size() == list.size()) return points;
    return std::nullopt;
}

std::optional<SettingValue> read_value(const toml::node& node) {
    if (node.is_boolean()) return node.as_boolean()->get();
    if (node.is_integer()) return node.as_integer()->get();
    if (node.is_floating_point()) return node.as_floating_point()->get();
    if (node.is_string()) return node.as_string()->get();
    return node.is_array() ? read_list(*node.as_array()) : std::nullopt;
}

Status assign_node(Settings& settings, const Setting& setting, const toml::node& node) {
    const std::optional<SettingValue> value = read_value(node);
    if (!value) return fail(fmt::format("`{}` must be {}", setting.key, setting.expectation()));
    return assign(settings, setting, *value);
}

bool is_section(const std::string& key) {
    return std::ranges::any_of(setting_table(), [&](const Setting& s) { return s.key.starts_with(key + "."); });
}

Status read_table(Settings& settings, const toml::table& table, const std::string& prefix, std::string_view text) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string{name.str()};
        const Result<const Setting*> setting = find_setting(key);
        // An unknown section is reported at its first key, for which a better name can be suggested.
        if (!setting && node.is_table() && (is_section(key) || !node.as_table()->empty())) {
            if (Status status = read_table(settings, *node.as_table(), key + ".", text); !status) return status;
        } else if (!setting) {
            return fail(span_of(text, name.source()), setting.error().message, setting.error().hint);
        } else if (const Status status = assign_node(settings, **setting, node); !status) {
            return fail(span_of(text, node.source()), status.error().message, status.error().hint);
        }
    }
    return {};
}

std::string syntax_hint(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.size() > 1 && rest[0] == ',' && is_digit(rest[1])) return "decimals need a point, not a comma";
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘"))
        return "text needs straight quotes: \"";
    return "a line looks like  gravity = 9.81  or  solver = \"block\"";
}

Result<toml::table> parse_toml(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const Span span = span_of(text, error.source());
        return fail(span, std::string{error.description()}, syntax_hint(text, span.begin));
    }
}

/// A value that is not TOML. A list of names may simply be separated by commas.
SettingValue bare_value(const Setting& setting, std::string_view text) {
    if (setting.kind == Kind::text) return std::string{text};
    if (setting.kind != Kind::texts) return parse_real(text) ? SettingValue{*parse_real(text)} : std::string{text};
    if (setting.choices.empty()) return std::string{text};
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (!trim(name).empty()) names.emplace_back(trim(name));
    }
    return names;
}

}  // namespace

Status read_experiment(Settings& settings, std::string_view toml, const std::string& file) {
    Settings changed = settings;
    const std::string text = plain_toml(toml);
    const Status status =
        parse_toml(text).and_then([&](const toml::table& table) { return read_table(changed, table, "", text); });
    if (!status) return tl::unexpected(locate(status.error(), text, {file}));
    settings = std::move(changed);
    return {};
}

Status load_experiment(Settings& settings, const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        return fail(fmt::format("{} is a folder, not an experiment file", path.string()),
                    "a run's settings are its experiment.toml, and `phasmid resume` goes on with it");
    }
    const Result<std::string> text = read_text(path);
    if (!text) return pass_on(text);
    const std::vector<std::string> earlier_start = settings.start;
    if (Status status = read_experiment(settings, *text, path.string()); !status) return status;
    if (settings.start == earlier_start) return {};
    for (std::string& start : settings.start) {
        const std::filesystem::path beside = (path.has_parent_path() ? path.parent_path() : ".") / start;
        std::error_code ignored;
        if (looks_like_path(start) || (!parse_genotype(start) && std::filesystem::exists(beside, ignored)))
            start = beside.string();
    }
    return {};
}

Status apply_assignment(Settings& settings, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return fail(fmt::format("`{}` has no value", assignment), "write KEY=VALUE, such as world.gravity=1.62");
    }
    const Result<const Setting*> found = find_setting(trim(assignment.substr(0, equals)));
    if (!found) return pass_on(found);
    const Setting& setting = **found;

    const std::string_view text = trim(assignment.substr(equals + 1));
    const bool takes_text = setting.kind == Kind::text || setting.kind == Kind::texts;
    const Result<toml::table> table = parse_toml("value = " + plain_toml(text));
    const toml::node* node = table && table->size() == 1 ? table->get("value") : nullptr;
    if (node != nullptr && (!takes_text || node->is_string() || node->is_array()))
        return assign_node(settings, setting, *node);
    return assign(settings, setting, bare_value(setting, text));
}

std::string write_experiment(const Settings& settings, Keys keys) {
    const Settings defaults;
    std::string text;
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if (keys == Keys::changed && setting.get(settings) == setting.get(defaults)) continue;
        if (setting.section() != section) text += fmt::format("\n[{}]\n", section = setting.section());

        text += fmt::format("# {}{}\n{} = {}\n", setting.help,
                            setting.unit.empty() ? "" : fmt::format(" ({})", setting.unit), setting.name(),
                            format_value(setting.get(settings)));
    }
    return text;
}

}  // namespace phasmid
