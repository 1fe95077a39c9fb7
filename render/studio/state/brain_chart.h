// What the brain panels work out about a model, kept until the model changes.
#pragma once

#include <memory>
#include <vector>

#include "genotype/gestures/gesture.h"
#include "neuro/ranges.h"
#include "render/studio/state/brain_layout.h"

namespace phasmid {

class BrainChart {
public:
    /// Call this before the rest. Returns whether the model is a new one.
    bool follow(std::shared_ptr<const Model> model, double cap);

    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const std::vector<NodeRange>& ranges() const { return ranges_; }

    /// Laid out afresh only for another model or another number of columns.
    [[nodiscard]] const BrainLayout& layout(int columns);

    /// `text` is the model's.
    [[nodiscard]] const std::vector<WrittenWeight>& weights(const std::string& text, int neuron);

private:
    std::shared_ptr<const Model> model_;  ///< Owned, so that no later model can have its address.
    double cap_ = 0;
    std::vector<NodeRange> ranges_;
    BrainLayout layout_;
    int columns_ = -1;
    std::vector<WrittenWeight> weights_;
    int weighed_ = -1;  ///< The neuron that they go into.
};

}  // namespace phasmid
