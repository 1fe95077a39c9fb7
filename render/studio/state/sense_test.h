// Finds out, in the background, which of its senses the creature on stage really uses.
#pragma once

#include <future>
#include <map>
#include <stop_token>

#include "engine/settings/settings.h"

namespace phasmid {

class SenseTest {
public:
    ~SenseTest() { stop_.request_stop(); }

    /// Gives up any test that is under way. The model may be null.
    void start(std::shared_ptr<const Model> model, const Settings& settings);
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
