// The report on ecosystems, which have no fitness to compare: a section for each.
#pragma once

#include "engine/run/report/report.h"

namespace phasmid {

[[nodiscard]] bool is_ecosystem_run(const std::string& folder);

[[nodiscard]] Result<Report> make_worlds_report(std::span<const std::string> folders, const Portraitist& portraitist);

}  // namespace phasmid
