#include "render/studio/state/background.h"

#include <sys/resource.h>

#include "engine/run/input_actions.h"

namespace phasmid {

std::future<Status> start_evolving(RunFolder run, EvolveOptions options) {
    const auto work = [](RunFolder own, const EvolveOptions& how) {
#ifdef __linux__
        // Here a priority belongs to the thread and passes to its workers, so the window always comes first.
        setpriority(PRIO_PROCESS, 0, 7);
#endif
        return evolve(own, how).map([](const Progress&) {});
    };
    return std::async(std::launch::async, work, std::move(run), std::move(options));
}

std::future<std::vector<Evaluation>> start_scoring(std::vector<Input> inputs, std::stop_token stop) {
    return std::async(std::launch::async, [inputs = std::move(inputs), stop = std::move(stop)] {
        return evaluate_all(grow_all(inputs, 1).candidates, {}, stop);
    });
}

std::future<std::map<std::string, double>> start_testing_senses(Input input, std::stop_token stop) {
    return std::async(std::launch::async, [input = std::move(input), stop = std::move(stop)] {
        return reliance_of(input.grow().value(), *input.settings, stop);
    });
}

}  // namespace phasmid
