// Random numbers with our own distributions: the standard library's differ between implementations.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>

namespace phasmid {

/// SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one word, so streams are cheap to make.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(scramble(seed)) {}

    /// An independent stream named by `label`. This one is left as it is.
    [[nodiscard]] Rng fork(std::uint64_t label) const { return Rng{state_ ^ scramble(label + increment)}; }

    /// For saving: `from_state` gives a stream that goes on from here.
    [[nodiscard]] std::uint64_t state() const { return state_; }
    [[nodiscard]] static Rng from_state(std::uint64_t state) {
        Rng rng{0};
        rng.state_ = state;
        return rng;
    }

    std::uint64_t next() { return scramble(state_ += increment); }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    bool chance(double probability) { return uniform() < probability; }
    double sign() { return chance(0.5) ? 1.0 : -1.0; }

    /// One of 0 .. count - 1.
    int below(std::size_t count) {
        assert(count > 0);
        return static_cast<int>(next() % count);
    }

    template <class Range>
    decltype(auto) pick(Range&& range) {
        return range[below(std::size(range))];
    }

    /// Mean 0, deviation 1.
    double normal();
    int poisson(double mean);

    /// An index, with a probability in proportion to its weight; -1 if all weights are 0.
    int weighted(std::span<const double> weights);

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t scramble(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_;
};

}  // namespace phasmid
