#include "render/studio/state/sense_test.h"

#include <algorithm>

#include "render/studio/state/background.h"

namespace phasmid {

void SenseTest::start(const Input& input, const Model* model) {
    stop_.request_stop();
    running_ = {};
    reliance_.clear();
    if (model == nullptr ||
        std::ranges::none_of(model->brain.neurons, [](const Neuron& n) { return n.is(Role::receptor); }))
        return;
    stop_ = {};
    running_ = start_testing_senses(input, stop_.get_token());
}

void SenseTest::poll() {
    if (running_.valid() && running_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        reliance_ = running_.get();
}

}  // namespace phasmid
