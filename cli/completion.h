// Completion for Bash, made from the command line's own grammar.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace phasmid {

struct CommandWords {
    std::vector<std::string> flags;
    /// The values that can follow a flag or, under the empty key, the command itself.
    std::map<std::string, std::vector<std::string>> choices;
};

[[nodiscard]] std::string bash_completion(const std::map<std::string, CommandWords>& commands);

}  // namespace phasmid
