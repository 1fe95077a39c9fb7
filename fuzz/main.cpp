// libFuzzer's entry. The build names the check, and an exception from it ends the process as a crash.
#include <cstddef>
#include <cstdint>

#include "fuzz/checks.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    phasmid::fuzz::PHASMID_FUZZ_CHECK({reinterpret_cast<const char*>(data), size});
    return 0;
}
