// The studio's long work, which must not keep the window waiting. A desktop gives it to threads, and a browser to its
// workers: each has its own source file for this header.
#pragma once

#include <future>
#include <map>

#include "engine/run/evolution.h"
#include "engine/run/inputs.h"

namespace phasmid {

[[nodiscard]] std::future<Status> start_evolving(RunFolder run, EvolveOptions options);

/// One for each input. That of an invalid one means nothing.
[[nodiscard]] std::future<std::vector<Evaluation>> start_scoring(std::vector<Input> inputs, std::stop_token stop);

/// As `reliance_of`, for a valid input.
[[nodiscard]] std::future<std::map<std::string, double>> start_testing_senses(Input input, std::stop_token stop);

}  // namespace phasmid
