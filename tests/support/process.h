// Running the real program.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/files.h"

namespace phasmid::test {

using Words = std::vector<std::string>;

struct Finished {
    int status = 0;  ///< The exit status, or minus the signal that killed it.
    std::string out;
    std::string err;
};

/// It is killed if the test ends first.
class Process {
public:
    /// `command` starts with a program, which is looked for on the path.
    explicit Process(std::vector<std::string> command, const std::string& input = {}, const std::string& folder = ".");
    ~Process();

    void send(int signal) const;
    Finished wait();

    /// What it has written so far.
    [[nodiscard]] std::string out() const { return contents_of(streams_.path("out")); }
    [[nodiscard]] std::string err() const { return contents_of(streams_.path("err")); }

private:
    Scratch streams_;
    int id_ = 0;
};

[[nodiscard]] std::vector<std::string> phasmid_command(std::vector<std::string> arguments);
Finished run_phasmid(std::vector<std::string> arguments, const std::string& input = {});

/// Polls, for at most a minute. Returns whether the condition came true.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace phasmid::test
