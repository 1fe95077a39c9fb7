#include <string>

#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "genotype/f1/tree.h"
#include "genotype/genotype.h"

namespace phasmid::fuzz {

void check_f1(std::string_view bytes) {
    const std::string text = "/*1*/" + std::string{bytes};
    require_good_reading(text);

    const Result<Model> model = parse_genotype(text);
    const Result<Model> modern =
        parse_genotype(text, {F1Rules::Modifiers::modern, F1Rules::Curves::immediate, F1Rules::BranchRange::apart});
    require(model.has_value() == modern.has_value(), "validity does not depend on the rules");
    if (!model) return;
    const Result<Model> rewritten = parse_genotype(write_f1(read_tree(text), model->brain));
    require(rewritten && rewritten->parts.size() == model->parts.size() &&
                rewritten->parts.back().position == model->parts.back().position &&
                rewritten->brain.neurons.size() == model->brain.neurons.size() &&
                rewritten->brain.connections.size() == model->brain.connections.size(),
            "f1 written back from its tree has the same body and as large a brain");
}

}  // namespace phasmid::fuzz
