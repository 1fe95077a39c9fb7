// Finds out, in the background, which of its senses the creature on stage really uses.
#pragma once

#include <future>
#include <map>
#include <stop_token>

#include "engine/run/inputs.h"

namespace phasmid {

class SenseTest {
public:
    ~SenseTest() { stop_.request_stop(); }

    /// Gives up any test that is under way. `model` is the input's, or null if it has none.
    void start(const Input& input, const Model* model);
    /// Never waits.
    void poll();

    /// As `Audit::reliance`. Empty until it is known.
    [[nodiscard]] const std::map<std::string, double>& reliance() const { return reliance_; }

private:
    std::stop_source stop_;
    std::future<std::map<std::string, double>> running_;
    std::map<std::string, double> reliance_;
};

}  // namespace phasmid
