// One self-contained page on what runs and sweeps have shown. docs/reports.md describes it for users.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/settings/settings.h"
#include "genotype/model.h"

namespace phasmid {

/// Of the names of a report's files, and of their columns.
inline constexpr int report_format_version = 1;

/// Gives the bytes of a PNG file that shows the creature. It is called on the thread that makes the report.
using Portraitist = std::function<Result<std::string>(const Model&, const Settings&)>;

struct ReportOptions {
    int threads = 0;          ///< 0 for all allowed cores.
    Portraitist portraitist;  ///< Without one the page has no pictures.
};

struct ReportFile {
    std::string name;  ///< Never made from a user's text.
    std::string contents;
};

struct Report {
    std::string html;
    std::vector<ReportFile> files;  ///< The page's charts as SVG, and the data of its charts and tables as CSV.
    std::vector<Diagnostic> warnings;
};

/// Each folder is a run's or a sweep's.
[[nodiscard]] Result<Report> make_report(std::span<const std::string> folders, const ReportOptions& options);

}  // namespace phasmid
