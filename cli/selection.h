// The creatures that a command works on.
#pragma once

#include <vector>

#include "base/json.h"
#include "cli/commands.h"

namespace phasmid {

struct Selection {
    std::vector<Specimen> specimens;
    Exit status = Exit::done;  ///< `bad_input` once anything has been wrong. What is left is still processed.

    /// Reports the model's error or warnings. Returns whether it is valid.
    bool accept(const Result<Model>& model);

    /// For commands that take one creature: the first one's model, if it is valid. Says so if there are more.
    std::optional<Model> first_model();
};

/// Reads INPUT, applies `--pick`, and reports what it cannot read.
[[nodiscard]] Selection select_specimens(const Arguments& arguments);

/// The fields that every line of `--json` has.
void set_identity(JsonObject& line, const Specimen& specimen, const Result<Model>& model);

}  // namespace phasmid
