// The report on ecosystems, which have no fitness to compare: a section for each.
#pragma once

#include "engine/report/report.h"

namespace phasmid {

/// It is the folder of such a run, or of a sweep of them.
[[nodiscard]] bool holds_ecosystems(const std::string& folder);

[[nodiscard]] Result<Report> make_ecosystems_report(std::span<const std::string> folders,
                                                    const Portraitist& portraitist);

}  // namespace phasmid
