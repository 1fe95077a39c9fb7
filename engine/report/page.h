// The pieces that a report's page is made of. Each chart and table is also kept as a file of its own.
#pragma once

#include <string>
#include <vector>

#include "base/csv.h"
#include "engine/report/plot.h"
#include "engine/report/report.h"

namespace phasmid {

struct Exhibit {
    std::string name;  ///< Of its files, without an ending.
    std::string title;
    std::string caption;
    Table data;
};

class Exhibits {
public:
    [[nodiscard]] Markup chart(const Exhibit& exhibit, const Plot& plot);
    /// `shown` is how its data look on the page.
    [[nodiscard]] Markup table(const Exhibit& exhibit, const Markup& shown);

    std::string prefix;  ///< For the names of the files that are added from now on.
    std::vector<ReportFile> files;

private:
    [[nodiscard]] Markup download(const Exhibit& exhibit, std::string_view ending, std::string contents);
};

using Cells = std::vector<Markup>;

/// `layout` has a letter for each column: `t` for text, and `n` for numbers.
[[nodiscard]] Markup html_table(std::string_view layout, const Cells& heading, const std::vector<Cells>& rows);

[[nodiscard]] Markup styled(std::string_view name, std::string_view style, const Markup& content);
[[nodiscard]] Markup folded(const Markup& summary, const Markup& content);
/// Empty if `content` is.
[[nodiscard]] Markup titled(const std::string& title, const Markup& content);

/// Of the runs that do not count, which `items` list. Empty if there are none.
[[nodiscard]] Markup notice(const Markup& text, const Markup& items);

/// The whole file.
[[nodiscard]] std::string html_page(const std::string& title, const Markup& subtitle, const Markup& main);

/// Empty if it is not finite.
[[nodiscard]] std::string finite_cell(double number);

}  // namespace phasmid
