#include "render/studio/state/brain_chart.h"

#include <utility>

namespace phasmid {

bool BrainChart::follow(std::shared_ptr<const Model> model, double cap) {
    const bool is_new = model != model_;
    if (is_new) columns_ = weighed_ = -1;
    if (is_new || cap != cap_) ranges_ = analyse_ranges(circuit_of(model->brain, cap));
    model_ = std::move(model);
    cap_ = cap;
    return is_new;
}

const BrainLayout& BrainChart::layout(int columns) {
    if (std::exchange(columns_, columns) != columns) layout_ = lay_out_brain(model_->brain, columns);
    return layout_;
}

const std::vector<WrittenWeight>& BrainChart::weights(const std::string& text, int neuron) {
    if (weighed_ != neuron) weights_ = weights_into({text, *model_}, weighed_ = neuron);
    return weights_;
}

}  // namespace phasmid
