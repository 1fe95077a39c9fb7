// The speed of each pinned scene, beside its hash. It fails if a hash is not the pinned one.
#include <algorithm>
#include <ctime>

#include <unistd.h>

#include "base/format.h"
#include "base/instructions.h"
#include "bench/checked.h"
#include "tests/pins/play.h"

namespace phasmid::pins {
namespace {

constexpr double least_seconds = 0.2;

/// Returns whether every round gave the pinned hash or, if there is none, that of the first.
bool time_scene(const Scene& scene, const PlayOptions& options) {
    Played played = checked(play(scene, options));
    const std::uint64_t expected = scene.hash.value_or(played.hash);
    double best = 1e30;
    double spent = 0;
    do {
        const std::clock_t before = std::clock();
        played = checked(play(scene, options));
        const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        best = std::min(best, seconds);
        spent += seconds;
    } while (spent < least_seconds && played.hash == expected);
    fmt::print("  {:<20}{:9.1f} µs a {:<7}hash {:016x}{}\n", scene.name, 1e6 * best / static_cast<double>(played.work),
               scene.kind == Scene::Kind::search ? "child" : "step", played.hash,
               played.hash == expected ? "" : fmt::format("   SHOULD BE {:016x}", expected));
    return played.hash == expected;
}

}  // namespace
}  // namespace phasmid::pins

int main() {
    using namespace phasmid::pins;
    const PlayOptions options{std::filesystem::temp_directory_path() / fmt::format("phasmid-scenes-{}", getpid())};
    fmt::print("The pinned scenes, in CPU time for each creature, with their set-up and their hashing ({})\n",
               phasmid::name_of(phasmid::best_instructions()));
    int moved = 0;
    for (const Scene& scene : scenes()) moved += time_scene(scene, options) ? 0 : 1;
    std::filesystem::remove_all(options.folder);
    if (moved > 0) fmt::print(stderr, "Results have changed in {} of the scenes of tests/pins/scenes.cpp.\n", moved);
    return moved > 0 ? 1 : 0;
}
