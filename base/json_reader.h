// Reading JSON into plain values that remember where they stood.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

inline constexpr std::size_t max_json_nesting = 100;
inline constexpr std::size_t max_json_values = 2'000'000;

struct JsonValue {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    double number = 0;  ///< Finite. `true` is 1.
    std::string text;
    std::string key;               ///< For a member of an object.
    std::vector<JsonValue> items;  ///< Of an array or an object.
    Span span;                     ///< The opening bracket, or the last character of any other value.

    /// The last member with this key, or null.
    [[nodiscard]] const JsonValue* find(std::string_view member) const;
};

[[nodiscard]] Result<JsonValue> read_json(std::string_view text);

}  // namespace phasmid
