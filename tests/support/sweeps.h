// Sweeps that are small enough for tests.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "tests/support/files.h"

namespace phasmid::test {

/// Writes sweep.toml, whose experiment is a brief one beside it, and returns its path.
inline std::string write_sweep(Scratch& scratch, const std::string& rest) {
    scratch.write("brief.toml",
                  "genotype.start = ['XX[Sin][|,-1:0.5]']\ntrial = {duration = 0.25, settle = 0}\n"
                  "search = {algorithm = 'ga', population = 10, evaluations = 30}\n");
    return scratch.write("sweep.toml", "experiment = 'brief.toml'\n" + rest);
}

/// The cells under a heading, in CSV that has no quotes.
inline std::vector<std::string> csv_column(const std::string& csv, std::string_view heading) {
    std::string_view rest = csv;
    const std::vector<std::string_view> headings = split(take_line(rest), ',');
    const auto place = std::ranges::find(headings, heading) - headings.begin();
    std::vector<std::string> cells;
    while (!rest.empty()) cells.emplace_back(split(take_line(rest), ',').at(place));
    return cells;
}

}  // namespace phasmid::test
