// What the parts of the module `phasmid._core` share. The package in python/phasmid is its only user.
//
// Arrays cross as bytes. That keeps NumPy's headers, and with them its version, out of the build.
#pragma once

#include <span>
#include <stdexcept>
#include <stop_token>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "engine/run/inputs.h"

namespace phasmid::python {

namespace py = pybind11;

/// It becomes `phasmid.Error`.
class Error : public std::runtime_error {
public:
    explicit Error(const Diagnostic& diagnostic) : std::runtime_error{summarize(diagnostic)} {}
};

template <class T>
T or_raise(Result<T> result) {
    if (!result) throw Error{result.error()};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Python's own warnings, of the category `phasmid.Note`.
void warn_of(std::span<const Diagnostic> notes);

/// Raises KeyboardInterrupt, or whatever else a signal's handler raises. It takes the GIL for that.
void heed_signals();

/// Calls `work` with the GIL released. A signal requests a stop, and is raised once the call has returned.
void without_gil(const std::function<void(const std::stop_token&)>& work);

[[nodiscard]] py::bytes as_bytes(std::span<const double> numbers);
void append_point(std::vector<double>& numbers, const Vec3& point);

/// Settings never change once Python has them, so inputs can share them.
struct SharedSettings {
    std::shared_ptr<const Settings> values;
};

void bind_settings(py::module_& module);
void bind_inputs(py::module_& module);
void bind_lives(py::module_& module);
void bind_episodes(py::module_& module);
void bind_runs(py::module_& module);

}  // namespace phasmid::python
