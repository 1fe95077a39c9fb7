// For tests that use the program as a user would, from a folder of their own.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"

namespace phasmid::test {

class InEmptyFolder : public testing::Test {
protected:
    Finished phasmid(const Words& arguments) { return Process{phasmid_command(arguments), "", scratch.path()}.wait(); }

    /// It must succeed. Returns what it printed.
    std::string output_of(const Words& arguments) {
        const Finished finished = phasmid(arguments);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return finished.out;
    }

    /// It must fail for bad input. Returns its complaint.
    std::string complaint_of(const Words& arguments) {
        const Finished finished = phasmid(arguments);
        EXPECT_EQ(finished.status, 1) << finished.err;
        return finished.err;
    }

    /// Writes brief.toml, a search that takes a moment, with `more` in front of its keys.
    std::string brief(const std::string& more = {}) {
        scratch.write("brief.toml", more +
                                        "\ngenotype.start = 'XX[Sin][|,-1:0.5]'\ntrial.duration = 0.5\n"
                                        "trial.settle = 0\nsearch.evaluations = 100\n");
        return "brief.toml";
    }

    [[nodiscard]] std::string contents(const std::string& name) const { return contents_of(scratch.path(name)); }
    [[nodiscard]] bool exists(const std::string& name) const { return std::filesystem::exists(scratch.path(name)); }
    [[nodiscard]] Json summary_of(const std::string& run) const { return parse_json(contents(run + "/summary.json")); }

    Scratch scratch;
};

}  // namespace phasmid::test
