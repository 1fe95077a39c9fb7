// Checks that many tests share.
#pragma once

#include <stdexcept>
#include <string>

#include "base/diagnostic.h"

namespace phasmid::test {

/// The value, or a failed test that shows the diagnostic.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error{describe(result.error())};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The error as the user would see it, or a failed test if there is none.
template <class T>
std::string refusal(const Result<T>& result) {
    if (result) throw std::runtime_error{"this should have been refused"};
    return describe(result.error());
}

[[nodiscard]] inline bool holds(std::string_view text, std::string_view piece) {
    return text.find(piece) != std::string_view::npos;
}

#define EXPECT_HOLDS(text, piece) EXPECT_PRED2(phasmid::test::holds, text, piece)

}  // namespace phasmid::test
