#include "base/csv.h"

#include <cmath>
#include <string_view>

#include "base/text.h"

namespace phasmid {
namespace {

bool looks_like_formula(std::string_view cell) {
    if (cell.starts_with('-') && parse_real(cell)) return false;
    return cell.starts_with('\t') || cell.starts_with('\r') || trim(cell).find_first_of("=+-@") == 0;
}

std::string csv_cell(const std::string& cell) {
    std::string text = looks_like_formula(cell) ? "'" + cell : cell;
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

}  // namespace

std::string number_cell(std::optional<double> number) {
    return number && !std::isnan(*number) ? format_real(*number) : "";
}

std::string flag_cell(std::optional<bool> flag) {
    if (!flag) return "";
    return *flag ? "true" : "false";
}

std::string write_csv(const Table& table) {
    std::string text;
    for (const std::vector<std::string>& row : table) {
        for (const std::string& cell : row) text.append(&cell == row.data() ? "" : ",").append(csv_cell(cell));
        text += '\n';
    }
    return text;
}

}  // namespace phasmid
