#include "render/studio/state/sense_test.h"

#include <algorithm>

#include "engine/score/audit.h"

namespace phasmid {

void SenseTest::start(std::shared_ptr<const Model> model, const Settings& settings) {
    stop_.request_stop();
    running_ = {};
    reliance_.clear();
    if (!model || std::ranges::none_of(model->brain.neurons, [](const Neuron& n) { return n.is(Role::receptor); }))
        return;
    stop_ = {};
    running_ = std::async(std::launch::async, [model = std::move(model), settings, stop = stop_.get_token()] {
        return reliance_of(*model, settings, stop);
    });
}

void SenseTest::poll() {
    if (running_.valid() && running_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        reliance_ = running_.get();
}

}  // namespace phasmid
