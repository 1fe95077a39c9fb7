// f0's lists of properties, such as `1, 2, fr=0.5, i="a, b"`: values by position or by name.
#pragma once

#include <bitset>
#include <limits>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostic.h"
#include "neuro/node_class.h"

namespace phasmid {

/// One property of one object, pointing at where its value lives.
struct Property {
    std::string_view name;
    std::variant<double*, int*, std::string*> value;
    Interval range{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
    bool positional = false;            ///< Its name may be left out without a warning.
    const Parameter* choice = nullptr;  ///< Reads and writes the value, if that is a name or a whole number of a node.
};

/// Which properties of a list were given, or are to be written.
using PropertySet = std::bitset<32>;

/// Reads `list`, a view into `text`. Only a malformed number is an error; after one, the rest is still read.
[[nodiscard]] Result<PropertySet> read_properties(std::string_view text, std::string_view list,
                                                  std::span<const Property> properties,
                                                  std::vector<Diagnostic>& warnings);

/// Writes the properties that differ from `defaults`, and those in `always`.
[[nodiscard]] std::string write_properties(std::span<const Property> properties, std::span<const Property> defaults,
                                           PropertySet always = {});

/// `value`, or the nearest in `range` with a warning.
[[nodiscard]] double clamp_with_warning(double value, Interval range, std::string_view name, Span span,
                                        std::vector<Diagnostic>& warnings);

}  // namespace phasmid
