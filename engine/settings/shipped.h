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

/// "walk" first, and then "amphibian" and the rest.
[[nodiscard]] std::vector<std::string> shipped_experiment_names();

}  // namespace phasmid
