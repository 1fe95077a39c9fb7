// Reading JSON in tests, with the heavy library header kept to one source file.
#pragma once

#include <string>
#include <vector>

namespace phasmid::test {

struct Json {
    bool is_null = false;
    double number = 0;  ///< `true` is 1.
    std::string text;
    std::vector<Json> items;
    std::vector<std::string> keys;  ///< For an object: one for each item.

    [[nodiscard]] bool has(std::string_view key) const;
    /// Throws if there is no such key.
    const Json& operator[](std::string_view key) const;
};

[[nodiscard]] Json parse_json(std::string_view text);
[[nodiscard]] std::vector<Json> parse_json_lines(std::string_view text);

}  // namespace phasmid::test
