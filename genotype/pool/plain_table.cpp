#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/pool/plain_text.h"

namespace phasmid {
namespace {

/// Scripts and spreadsheets put titles above the heading, but not many.
constexpr int most_title_lines = 20;

/// Every row keeps a copy of each title.
constexpr std::size_t longest_title = 100;
constexpr std::size_t longest_broken_heading = 100'000;

/// Reads rows of cells. Between double quotes a cell can hold anything, with `""` for a quote.
class RowReader {
public:
    RowReader(std::string_view text, char separator, int line) : rest_(text), separator_(separator), line_(line) {}

    [[nodiscard]] bool is_done() const { return rest_.empty(); }
    /// The text ended within the last cell's quotes.
    [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

    /// The fields have no keys yet.
    std::vector<Field> next_row() {
        std::vector<Field> cells{{.line = line_, .column = 1}};
        bool is_quoted = false;
        bool has_text = false;
        for (int column = 2; !rest_.empty(); ++column) {
            const char c = rest_.front();
            rest_.remove_prefix(1);
            Field& cell = cells.back();
            if (c == '\n') ++line_;
            if (c == '"' && is_quoted && rest_.starts_with('"')) {
                cell.value += c;
                has_text = true;
                rest_.remove_prefix(1);
            } else if (c == '"' && (is_quoted || !has_text)) {
                is_quoted = !is_quoted;
                if (is_quoted) cell = {.line = line_, .column = column};
            } else if (is_quoted || (c != separator_ && c != '\n')) {
                cell.value += c;
                has_text = has_text || !is_blank(c);
            } else if (c == '\n') {
                break;
            } else {
                cells.push_back({.line = line_, .column = column});
                has_text = false;
            }
        }
        is_cut_short_ = is_quoted;
        return cells;
    }

private:
    std::string_view rest_;
    char separator_;
    int line_;
    bool is_cut_short_ = false;
};

/// Of columns with the same title the first counts, and the others get no key.
std::vector<std::string> keys_for(const std::vector<Field>& titles) {
    std::vector<std::string> keys;
    keys.reserve(titles.size());
    std::set<std::string> taken;
    for (const Field& title : titles) {
        const auto [key, is_new] = taken.insert(key_for_title(title.value));
        keys.push_back(is_new ? *key : "");
    }
    return keys;
}

/// Scripts often leave a genotype unquoted, and its own commas then split it. Puts it together again.
void rejoin(std::vector<Field>& cells, std::size_t columns, std::size_t genotype, char separator) {
    if (separator != ',' || cells.size() <= columns) return;
    std::ptrdiff_t open_branches = 0;
    std::ptrdiff_t open_neurons = 0;
    const auto stays_open_after = [&](const std::string& piece) {
        open_branches += std::ranges::count(piece, '(') - std::ranges::count(piece, ')');
        open_neurons += std::ranges::count(piece, '[') - std::ranges::count(piece, ']');
        return open_branches > 0 || open_neurons > 0;
    };
    std::size_t end = genotype + 1;
    for (; end - genotype <= cells.size() - columns && stays_open_after(cells[end - 1].value); ++end) {
        cells[genotype].value += separator + cells[end].value;
    }
    cells.erase(cells.begin() + genotype + 1, cells.begin() + end);
}

Result<GenePool> read_rows(RowReader& rows, const std::vector<std::string>& keys, char separator,
                           const std::string& file) {
    const auto genotype = static_cast<std::size_t>(std::ranges::find(keys, "genotype") - keys.begin());
    const auto is_empty = [](const Field& cell) { return trim(cell.value).empty(); };
    GenePool pool;
    while (!rows.is_done()) {
        std::vector<Field> cells = rows.next_row();
        if (rows.is_cut_short()) {
            return tl::unexpected(locate({.message = "a quote in this row is never closed",
                                          .hint = "close it, and write a quote within a cell twice"},
                                         "", {file, cells.back().line}));
        }
        if (std::ranges::all_of(cells, is_empty) ||
            (cells.size() < keys.size() && cells.front().value.starts_with('#')))
            continue;
        rejoin(cells, keys.size(), genotype, separator);
        FileObject& object = pool.entries.emplace_back().object;
        object.file = file;
        object.line = cells.front().line;
        while (cells.size() > keys.size() && is_empty(cells.back())) cells.pop_back();
        if (cells.size() > keys.size()) {
            add_warning(
                pool.warnings,
                locate({.message = fmt::format("this row has {} cells, and the heading {}", cells.size(), keys.size()),
                        .hint = "put quotes round any cell with the separator in it"},
                       "", {file, object.line}));
        }
        for (std::size_t i = 0; i < std::min(cells.size(), keys.size()); ++i) {
            if (keys[i].empty()) continue;
            object.fields.push_back({keys[i], std::string{trim(cells[i].value)}, cells[i].line, cells[i].column});
        }
    }
    return pool;
}

/// A line that may be a heading, split in one way.
struct Heading {
    std::vector<std::string> keys;
    RowReader rows;  ///< After it.
    char separator;
    int line;
};

bool names_genotypes(const std::string& key) {
    return key.find("genotype") != std::string::npos;
}

/// Those in which some title has the word.
std::vector<Heading> find_headings(std::string_view text) {
    std::vector<Heading> headings;
    for (int line = 1; line <= most_title_lines && !text.empty(); ++line) {
        const std::string_view from_here = text;
        const std::string_view heading = take_line(text);
        // Splitting a long genotype into cells only to find that it is no heading would take much memory.
        const bool goes_on = std::ranges::count(heading, '"') % 2 != 0;  // A title in quotes can have line breaks.
        const std::string_view start = goes_on ? from_here.substr(0, longest_broken_heading) : heading;
        if (std::ranges::search(start, std::string_view{"geno"}, {}, to_lower).empty()) continue;
        for (const char separator : {'\t', ';', ','}) {
            std::vector<std::string> keys = keys_for(RowReader{start, separator, line}.next_row());
            if (std::ranges::none_of(keys, names_genotypes)) continue;
            RowReader rows{from_here, separator, line};
            rows.next_row();
            headings.push_back({std::move(keys), rows, separator, line});
        }
    }
    return headings;
}

/// `key_for_title` has made each `#` and each blank a `_`.
bool has_remark(const std::vector<std::string>& keys) {
    return keys.front().starts_with('_') || keys.front().find("__") != std::string::npos;
}

/// Unlike a remark or a title, a heading has genotypes below the word.
bool is_borne_out(Heading heading) {
    constexpr int rows_to_try = 5;
    const std::vector<std::string>& keys = heading.keys;
    if (has_remark(keys)) return false;
    const auto column = static_cast<std::size_t>(std::ranges::find_if(keys, names_genotypes) - keys.begin());
    for (int i = 0; i < rows_to_try && column < keys.size() && !heading.rows.is_done(); ++i) {
        std::vector<Field> cells = heading.rows.next_row();
        rejoin(cells, keys.size(), column, heading.separator);
        if (cells.size() == keys.size() && parse_genotype(trim(cells[column].value))) return true;
    }
    return false;
}

tl::unexpected<Diagnostic> refuse_heading(std::string_view fault, const std::vector<std::string>& keys,
                                          const Origin& origin) {
    return tl::unexpected(
        locate({.message = fmt::format("{}; the headings are {}", fault, printable(shortened(join(keys, ", "), 500))),
                .hint = "call the right column `genotype`"},
               "", origin));
}

/// The first line of a table in which no heading names the genotypes. Empty if the text is not that.
std::vector<std::string> idle_heading(std::string_view text, const std::string& file) {
    const std::string_view line = take_line(text).substr(0, longest_broken_heading);
    if ((!file.ends_with(".csv") && !file.ends_with(".tsv")) || line.starts_with('#') ||
        line.find_first_of("([/") < line.find_first_of(",;\t") || parse_genotype(trim(line)))
        return {};
    for (const char separator : {'\t', ';', ','}) {
        std::vector<std::string> keys = keys_for(RowReader{line, separator, 1}.next_row());
        if (keys.size() > 1) return keys;
    }
    return {};
}

}  // namespace

std::string key_for_title(std::string_view title) {
    std::string key = shortened(trim(title), longest_title);
    std::ranges::transform(key, key.begin(),
                           [](char c) { return c == ':' || c == '#' || is_blank(c) ? '_' : to_lower(c); });
    return key == "geno" || key == "genotypes" ? "genotype" : key;
}

std::optional<Result<GenePool>> read_genotype_table(std::string_view text, const std::string& file) {
    if (text.starts_with("//")) return std::nullopt;
    std::vector<Heading> headings = find_headings(text);
    for (auto& [keys, rows, separator, line] : headings) {
        if (std::ranges::count(keys, "genotype") > 0) return read_rows(rows, keys, separator, file);
    }
    const auto several = std::ranges::find_if(headings, [](const Heading& one) {
        return std::ranges::count_if(one.keys, names_genotypes) > 1 && !has_remark(one.keys);
    });
    if (several != headings.end())
        return refuse_heading("several columns could hold the genotypes", several->keys, {file, several->line});
    if (const auto one = std::ranges::find_if(headings, is_borne_out); one != headings.end()) {
        *std::ranges::find_if(one->keys, names_genotypes) = "genotype";
        return read_rows(one->rows, one->keys, one->separator, file);
    }
    const std::vector<std::string> keys = idle_heading(text, file);
    if (keys.empty()) return std::nullopt;
    return refuse_heading("no column has genotypes under a heading with that word", keys, {file, 1});
}

}  // namespace phasmid
