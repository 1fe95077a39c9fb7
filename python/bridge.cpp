#include "python/bridge.h"

#include <future>

#include "base/file.h"
#include "base/version.h"

namespace phasmid::python {

void warn_of(std::span<const Diagnostic> notes) {
    for (const Diagnostic& note : notes)
        py::module_::import("phasmid._notes").attr(note.is_note ? "inform" : "warn")(decode_text(summarize(note)));
}

void heed_signals() {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
}

void without_gil(const std::function<void(const std::stop_token&)>& work) {
    const py::gil_scoped_release released;
    const std::stop_source stop;
    std::future<void> done = std::async(std::launch::async, work, stop.get_token());
    try {
        while (done.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready) heed_signals();
    } catch (...) {
        stop.request_stop();
        done.wait();
        throw;
    }
    done.get();
}

py::bytes as_bytes(std::span<const double> numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

void append_point(std::vector<double>& numbers, const Vec3& point) {
    numbers.insert(numbers.end(), {point.x, point.y, point.z});
}

}  // namespace phasmid::python

// NOLINTNEXTLINE: the macro's own code.
PYBIND11_MODULE(_core, module) {
    using namespace phasmid::python;
    module.attr("version") = phasmid::version();
    py::register_exception<Error>(module, "Error", PyExc_ValueError);
    bind_settings(module);
    bind_inputs(module);
    bind_lives(module);
    bind_episodes(module);
    bind_runs(module);
}
