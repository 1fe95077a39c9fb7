#include "engine/trial/one_life.h"

#include <utility>

namespace phasmid {
namespace {

class OneLife final : public Errand {
public:
    using Look = std::function<void(const Trial&)>;

    OneLife(std::function<std::unique_ptr<Trial>()> begin, Look at_end, Look watch)
        : begin_(std::move(begin)), at_end_(std::move(at_end)), watch_(std::move(watch)) {}

    std::unique_ptr<Trial> next_life() override { return begin_ ? std::exchange(begin_, nullptr)() : nullptr; }

    std::optional<int> pause(const Trial& trial) override {
        if (trial.steps() == 0) watch(trial);
        if (trial.is_over()) at_end_(trial);
        return to_the_end;
    }

    void watch(const Trial& trial) override {
        if (watch_) watch_(trial);
    }

private:
    std::function<std::unique_ptr<Trial>()> begin_;
    Look at_end_;
    Look watch_;
};

}  // namespace

std::unique_ptr<Errand> one_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed, int repeat,
                                 const std::stop_token& stop, std::function<void(const Trial&)> at_end,
                                 std::function<void(const Trial&)> watch) {
    const auto begin = [&model, &settings, seed, repeat, stop] {
        return std::make_unique<Trial>(model, settings, seed, Detail::working_neurons, repeat, stop);
    };
    return one_life(begin, std::move(at_end), std::move(watch));
}

std::unique_ptr<Errand> one_life(std::function<std::unique_ptr<Trial>()> begin,
                                 std::function<void(const Trial&)> at_end, std::function<void(const Trial&)> watch) {
    return std::make_unique<OneLife>(std::move(begin), std::move(at_end), std::move(watch));
}

}  // namespace phasmid
