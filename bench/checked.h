// A benchmark cannot go on after a failure.
#pragma once

#include <stdexcept>
#include <type_traits>
#include <utility>

#include "base/diagnostic.h"

namespace phasmid {

template <class T>
T checked(Result<T> result) {
    if (!result) throw std::runtime_error{describe(result.error())};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace phasmid
