// The project's own experiments, examples and champions, which are compiled into the program.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phasmid {

struct ShippedFile {
    std::string_view path;  ///< Within the experiments folder: "walk.toml", "examples/nodes.gen".
    std::string_view text;
};

[[nodiscard]] std::span<const ShippedFile> shipped_files();

/// Empty if there is no such file.
[[nodiscard]] std::string_view shipped_text(std::string_view path);

/// What stands in for a path at which there is no file: the shipped one, if the path is "walk.toml" or
/// "experiments/walk.toml", for example. Empty otherwise.
[[nodiscard]] std::string_view shipped_in_place_of(const std::string& path);

/// "walk" first, and then "amphibian" and the rest.
[[nodiscard]] std::vector<std::string> shipped_experiment_names();

}  // namespace phasmid
