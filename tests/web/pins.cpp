// Plays every pinned scene in WebAssembly, and prints a line for each: its name, the pinned hash and its own.
#include <cstdio>

#include "base/format.h"
#include "tests/pins/play.h"

int main() {
    using namespace phasmid;
    for (const pins::Scene& scene : pins::scenes()) {
        if (!scene.hash) continue;
        const Result<pins::Played> played = pins::play(scene, {.folder = "/tmp/pin"});
        std::puts(fmt::format("{} {:x} {}", scene.name, scene.hash.value_or(0),
                              played ? fmt::format("{:x}", played->hash) : played.error().message)
                      .c_str());
    }
}
