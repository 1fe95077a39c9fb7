#include "base/random.h"

#include <cmath>
#include <numeric>

#include "base/math.h"

namespace phasmid {

double Rng::normal() {
    const double radius = std::sqrt(-2 * math::log(1 - uniform()));
    return radius * math::cos(2 * math::pi * uniform());
}

int Rng::poisson(double mean) {
    const double threshold = math::exp(-mean);
    int count = 0;
    double product = uniform();
    for (; product > threshold; ++count) product *= uniform();
    return count;
}

int Rng::weighted(std::span<const double> weights) {
    double left = uniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
    int chosen = -1;
    for (int i = 0; i < std::ssize(weights) && left >= 0; ++i) {
        if (weights[i] > 0) chosen = i;
        left -= weights[i];
    }
    return chosen;
}

}  // namespace phasmid
