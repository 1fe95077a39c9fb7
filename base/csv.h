// Writing tables that spreadsheets and data libraries both read.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace phasmid {

/// Rows of cells, the heading first.
using Table = std::vector<std::vector<std::string>>;

/// It reads back as the same bits. An absent number, or NaN, is an empty cell.
[[nodiscard]] std::string number_cell(std::optional<double> number);
[[nodiscard]] std::string flag_cell(std::optional<bool> flag);

/// Quoted as RFC 4180 says. Text that a spreadsheet would run as a formula gets an apostrophe in front; a negative
/// number does not.
[[nodiscard]] std::string write_csv(const Table& table);

}  // namespace phasmid
