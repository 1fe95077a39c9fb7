// What the command line and the Python module both do with an input, so that their answers are the same.
#pragma once

#include "base/json.h"
#include "engine/run/inputs.h"
#include "engine/score/audit.h"

namespace phasmid {

/// The models of some inputs, ready to be measured.
struct Grown {
    std::vector<Result<Model>> models;
    std::vector<Candidate> candidates;  ///< They point into `models`, and at the inputs' settings.
};

[[nodiscard]] Grown grow_all(std::span<const Input> inputs, int threads);

/// How many inputs to grow and measure at a time: enough to fill the lanes, and few enough to keep memory flat.
[[nodiscard]] std::size_t inputs_at_once(int threads);

/// The fields that every line of `--json` has.
void set_identity(JsonObject& line, const Input& input, const Result<Model>& model);
void set_measures(JsonObject& line, const TrialResult& trial);

/// A line of `eval --json`, without its line break. `evaluation` counts only if the model is valid.
[[nodiscard]] std::string evaluation_json(const Input& input, const Result<Model>& model, const Evaluation& evaluation);
/// Likewise, of `audit --json`.
[[nodiscard]] std::string audit_json(const Input& input, const Result<Model>& model, const Audit& audit);

/// Adds `count` of them, which keep the parent's mind, temperament and settings. Each one's randomness comes from
/// `seed` and its place in `mutants`.
void add_mutants(std::vector<PoolEntry>& mutants, const Input& parent, const Model& model, int count, int mutations,
                 std::int64_t seed);

/// `format` is "f0", "dot", "mjcf", "gltf", "html" or "mind".
[[nodiscard]] Result<std::string> convert_input(const Input& input, const Model& model, std::string_view format,
                                                std::vector<Diagnostic>& notes);

}  // namespace phasmid
