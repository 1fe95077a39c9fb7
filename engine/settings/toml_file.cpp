#include "engine/settings/toml_file.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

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

std::optional<SettingValue> read_list(const toml::array& list) {
    std::vector<std::string> texts;
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
    std::vector<Vec3> points;
    for (const toml::node& item : list) {
        if (item.is_number()) reals.push_back(item.value_or(0.0));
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
    if (reals.size() == list.size()) return reals;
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

bool is_section(const std::string& key) {
    return std::ranges::any_of(setting_table(), [&](const Setting& s) { return s.key.starts_with(key + "."); });
}

struct PlacedNode {
    SettingPlace place;
    const toml::node* node = nullptr;
};

Status list_nodes(std::vector<PlacedNode>& nodes, const toml::table& table, const std::string& prefix,
                  std::string_view text) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string{name.str()};
        if (const Result<SettingPlace> place = find_place(key)) {
            nodes.push_back({*place, &node});
        } else if (node.is_table() && (is_section(key) || !node.as_table()->empty())) {
            // An unknown section is reported at its first key, for which a better name can be suggested.
            if (Status status = list_nodes(nodes, *node.as_table(), key + ".", text); !status) return status;
        } else {
            return fail(span_of(text, name.source()), place.error().message, place.error().hint);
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

}  // namespace

Result<toml::table> parse_toml(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const Span span = span_of(text, error.source());
        return fail(span, std::string{error.description()}, syntax_hint(text, span.begin));
    }
}

Span span_of(std::string_view text, const toml::source_region& region) {
    return {offset_of(text, region.begin), offset_of(text, region.end)};
}

Status read_settings(Settings& settings, const toml::table& table, std::string_view text,
                     const std::string& users_file) {
    std::vector<PlacedNode> nodes;
    if (Status status = list_nodes(nodes, table, "", text); !status) return status;
    // Some settings turn later ones on or off, and a table has no order of its own.
    std::ranges::stable_sort(
        nodes, {}, [](const PlacedNode& placed) { return std::pair{placed.place.setting, placed.place.stage}; });
    const UsersFolder folder = users_file.empty() ? UsersFolder{} : std::filesystem::path{users_file}.parent_path();
    for (const auto& [place, node] : nodes) {
        if (const Status status = assign_node(settings, place, *node, folder); !status)
            return fail(span_of(text, node->source()), status.error().message, status.error().hint);
        settings.given[place.key()] = {
            users_file.empty() ? "" : fmt::format("{}:{}", users_file, node->source().begin.line)};
    }
    return {};
}

Status assign_node(Settings& settings, const SettingPlace& place, const toml::node& node, const UsersFolder& folder) {
    const std::optional<SettingValue> value = read_value(node);
    if (!value) return fail(fmt::format("`{}` must be {}", place.setting->key, place.setting->expectation()));
    return place.assign_in(settings, *value, folder);
}

}  // namespace phasmid
