#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "genotype/pool/plain_text.h"

namespace phasmid {
namespace {

/// Scripts and spreadsheets put titles above the heading, but not many.
constexpr int most_title_lines = 20;

/// Reads rows of cells. Between double quotes a cell can hold anything, with `""` for a quote.
class RowReader {
public:
    RowReader(std::string_view text, char separator, int line) : rest_(text), separator_(separator), line_(line) {}

    [[nodiscard]] bool is_done() const { return rest_.empty(); }

    /// The fields have no keys yet.
    std::vector<Field> next_row() {
        std::vector<Field> cells{{.line = line_, .column = 1}};
        bool is_quoted = false;
        for (int column = 2; !rest_.empty(); ++column) {
            const char c = rest_.front();
            rest_.remove_prefix(1);
            Field& cell = cells.back();
            if (c == '\n') ++line_;
            if (c == '"' && is_quoted && rest_.starts_with('"')) {
                cell.value += c;
                rest_.remove_prefix(1);
            } else if (c == '"' && (is_quoted || trim(cell.value).empty())) {
                is_quoted = !is_quoted;
                if (is_quoted) cell = {.line = line_, .column = column};
            } else if (is_quoted || (c != separator_ && c != '\n')) {
                cell.value += c;
            } else if (c == '\n') {
                break;
            } else {
                cells.push_back({.line = line_, .column = column});
            }
        }
        return cells;
    }

private:
    std::string_view rest_;
    char separator_;
    int line_;
};

/// As a gene pool's key.
std::string key_for(std::string_view title) {
    std::string key{trim(title)};
    std::ranges::transform(key, key.begin(),
                           [](char c) { return c == ':' || c == '#' || is_blank(c) ? '_' : to_lower(c); });
    return key == "geno" || key == "genotypes" ? "genotype" : key;
}

/// Scripts often leave a genotype unquoted, and its own commas then split it. Puts it together again.
void rejoin(std::vector<Field>& cells, std::size_t columns, std::size_t genotype, char separator) {
    const auto is_open = [](const std::string& text) {
        return std::ranges::count(text, '(') > std::ranges::count(text, ')') ||
               std::ranges::count(text, '[') > std::ranges::count(text, ']');
    };
    std::size_t end = genotype + 1;
    for (; separator == ',' && end < cells.size() && end - genotype <= cells.size() - std::min(columns, cells.size()) &&
           is_open(cells[genotype].value);
         ++end) {
        cells[genotype].value += separator + cells[end].value;
    }
    if (genotype < cells.size()) cells.erase(cells.begin() + genotype + 1, cells.begin() + end);
}

GenePool read_rows(RowReader& rows, const std::vector<std::string>& keys, char separator, const std::string& file) {
    const auto genotype = static_cast<std::size_t>(std::ranges::find(keys, "genotype") - keys.begin());
    const auto is_empty = [](const Field& cell) { return trim(cell.value).empty(); };
    GenePool pool;
    while (!rows.is_done()) {
        std::vector<Field> cells = rows.next_row();
        if (std::ranges::all_of(cells, is_empty) ||
            (cells.size() < keys.size() && cells.front().value.starts_with('#')))
            continue;
        rejoin(cells, keys.size(), genotype, separator);
        FileObject& object = pool.entries.emplace_back().object;
        object.file = file;
        object.line = cells.front().line;
        while (cells.size() > keys.size() && is_empty(cells.back())) cells.pop_back();
        if (cells.size() > keys.size()) {
            pool.warnings.push_back(
                locate({.message = fmt::format("this row has {} cells, and the heading {}", cells.size(), keys.size()),
                        .hint = "put quotes round any cell with the separator in it"},
                       "", {file, object.line}));
        }
        for (std::size_t i = 0; i < std::min(cells.size(), keys.size()); ++i) {
            if (keys[i].empty() || object.find(keys[i]) != nullptr) continue;
            object.fields.push_back({keys[i], std::string{trim(cells[i].value)}, cells[i].line, cells[i].column});
        }
    }
    return pool;
}

}  // namespace

std::optional<GenePool> read_genotype_table(std::string_view text, const std::string& file) {
    if (text.starts_with("//")) return std::nullopt;
    for (int line = 1; line <= most_title_lines && !text.empty(); ++line) {
        const std::string_view heading = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(heading.size() + 1, text.size()));
        for (const char separator : {'\t', ';', ','}) {
            std::vector<std::string> keys;
            for (const Field& cell : RowReader{heading, separator, line}.next_row())
                keys.push_back(key_for(cell.value));
            if (std::ranges::count(keys, "genotype") == 0) continue;
            RowReader rows{text, separator, line + 1};
            return read_rows(rows, keys, separator, file);
        }
    }
    return std::nullopt;
}

}  // namespace phasmid
