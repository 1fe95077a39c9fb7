#include <algorithm>
#include <cmath>
#include <string>

#include "base/file.h"
#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/f0/writer.h"
#include "genotype/genotype.h"

namespace phasmid::fuzz {

void check_bb8(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    const Result<SavedBrain> saved = read_saved_brain(text);
    if (!saved) {
        require_sound(saved.error(), text);
        return;
    }
    for (const Diagnostic& warning : saved->warnings) require_sound(warning, text);

    const Model model = model_of(*saved);
    const Result<Model> again = parse_genotype(write_f0(model));
    require(again && again->warnings.empty() && same_model(model, *again), "a brain's f0 reads back the same");
    require(is_game_brain(*again), "a brain's f0 is known as one from the game");

    GameBrain brain{*again};
    for (int i = 0; i < 3; ++i) brain.step();
    const double cap = cap_for(model, 0);
    require(std::ranges::all_of(brain.outputs(), [&](double output) { return std::abs(output) <= cap; }),
            "every output is within the game's cap");
}

}  // namespace phasmid::fuzz
