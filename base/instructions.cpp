#include "base/instructions.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr auto instruction_names = std::to_array<std::string_view>({"scalar", "baseline", "avx2", "avx512"});

Instructions widest_supported() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) return Instructions::avx512;
    if (__builtin_cpu_supports("avx2")) return Instructions::avx2;
#endif
    return Instructions::baseline;
}

Result<Instructions> widest_allowed() {
    const char* name = std::getenv("PHASMID_INSTRUCTIONS");
    if (name == nullptr || *name == '\0') return Instructions::avx512;
    const auto index = std::ranges::find(instruction_names, name) - instruction_names.begin();
    if (index < std::ssize(instruction_names)) return static_cast<Instructions>(index);
    return fail(fmt::format("PHASMID_INSTRUCTIONS is \"{}\", which names no set of instructions", printable(name)),
                "it can be scalar, baseline, avx2 or avx512");
}

}  // namespace

std::string_view name_of(Instructions instructions) {
    return instruction_names[static_cast<int>(instructions)];
}

Instructions best_instructions() {
    static const Instructions best = std::min(widest_supported(), widest_allowed().value_or(Instructions::avx512));
    return best;
}

Status check_instructions() {
    return widest_allowed().map([](Instructions /*widest*/) {});
}

}  // namespace phasmid
