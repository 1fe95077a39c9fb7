#include "genotype/pool/result_lists.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/format.h"
#include "base/json_reader.h"
#include "base/text.h"
#include "genotype/pool/plain_text.h"

namespace phasmid {
namespace {

using JsonKind = JsonValue::Kind;

constexpr auto result_columns = std::to_array<std::string_view>(
    {"date", "name", "task", "evaluations", "seconds", "own_seconds", "COGpath", "genotype"});

const JsonValue* genotype_in(const JsonValue& item) {
    const JsonValue* text = item.kind == JsonKind::object ? item.find("genotype") : &item;
    return text != nullptr && text->kind == JsonKind::string ? text : nullptr;
}

bool lists_individuals(const JsonValue& value) {
    return value.kind == JsonKind::array && !value.items.empty() && value.items.front().find("genotype") != nullptr;
}

/// Of the objects within it, only `values` and `fitness` speak of the item itself.
void add_members(FileObject& object, const JsonValue& item, std::set<std::string>& taken) {
    for (const JsonValue& member : item.items) {
        const bool is_number = member.kind == JsonKind::number;
        const std::string key = key_for_title(member.key);
        if ((is_number || member.kind == JsonKind::string) && taken.insert(key).second)
            object.fields.push_back({key, is_number ? format_real(member.number) : member.text});
    }
    for (const std::string_view name : {"values", "fitness"}) {
        if (const JsonValue* inner = item.find(name)) add_members(object, *inner, taken);
    }
}

Result<GenePool> read_items(const JsonValue& list, std::string_view text, const std::string& file) {
    GenePool pool;
    std::size_t counted_to = 0;
    int line = 1;
    for (const JsonValue& item : list.items) {
        const JsonValue* genotype = genotype_in(item);
        if (genotype == nullptr) {
            return tl::unexpected(
                locate({item.span, "this is no genotype", "an item is text in quotes, or an object with a `genotype`"},
                       text, {file}));
        }
        const std::size_t at = std::max(counted_to, genotype->span.begin);
        line += static_cast<int>(std::ranges::count(text.substr(counted_to, at - counted_to), '\n'));
        counted_to = at;
        FileObject& object = pool.entries.emplace_back().object;
        object.file = file;
        object.line = line;
        object.fields = {{"genotype", std::string{trim(genotype->text)}, line, 1}};
        std::set<std::string> taken{"", "genotype", std::string{settings_field}};
        add_members(object, item, taken);
    }
    return pool;
}

/// Empty if the line starts no record.
std::vector<std::string_view> result_cells(std::string_view line) {
    if (std::ranges::count(line, '\t') != std::ssize(result_columns) - 1) return {};
    std::vector<std::string_view> cells = split(line, '\t');
    if (!parse_integer(trim(cells[2])) || !parse_integer(trim(cells[3]))) cells.clear();
    return cells;
}

}  // namespace

std::optional<Result<GenePool>> read_json_list(std::string_view text, const std::string& file) {
    const std::string_view rest = trim(text);
    const std::string_view inside = rest.starts_with('[') ? trim(rest.substr(1)) : "";
    const bool is_list = inside.starts_with('"') || inside.starts_with('{') || (inside == "]" && !file.empty());
    if (!is_list && !(rest.starts_with('{') && rest.find("\"genotype\"") != std::string_view::npos))
        return std::nullopt;
    const Result<JsonValue> root = read_json(text);
    if (!root) return tl::unexpected(locate(root.error(), text, {file}));
    if (is_list) return read_items(*root, text, file);
    if (genotype_in(*root) != nullptr) return read_items({.items = {*root}}, text, file);
    const auto list = std::ranges::find_if(root->items, lists_individuals);
    if (list == root->items.end()) return std::nullopt;
    if (const auto other = std::find_if(list + 1, root->items.end(), lists_individuals); other != root->items.end()) {
        return tl::unexpected(locate(
            {other->span, fmt::format("both `{}` and `{}` list genotypes", printable(list->key), printable(other->key)),
             "put the list that you want in a file of its own"},
            text, {file}));
    }
    return read_items(*list, text, file);
}

std::optional<GenePool> read_competition_results(std::string_view text, const std::string& file) {
    GenePool pool;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::vector<std::string_view> cells = result_cells(line);
        if (cells.empty() && trim(line).empty()) continue;
        if (cells.empty() && pool.entries.empty()) return std::nullopt;
        if (cells.empty()) {
            pool.entries.back().object.fields.back().value.append("\n").append(trim(line));
            continue;
        }
        FileObject& object = pool.entries.emplace_back().object;
        object.file = file;
        object.line = number;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto column = static_cast<int>(count_characters(line.substr(0, span_in(line, cells[i]).begin)));
            object.fields.push_back({std::string{result_columns[i]}, std::string{trim(cells[i])}, number, column + 1});
        }
    }
    if (pool.entries.empty()) return std::nullopt;
    // An entry that evaluated nothing valid.
    std::erase_if(pool.entries, [](const PoolEntry& entry) { return entry.genotype() == "None"; });
    return pool;
}

}  // namespace phasmid
