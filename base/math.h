// Elementary functions that give the same bits on every processor.
//
// The C library picks its code by processor, so its results differ in the last place, and a chaotic simulation
// magnifies that. These use only + - * / and sqrt, which IEEE 754 defines exactly. Each is good to about 1e-15.
#pragma once

#include <numbers>

namespace phasmid::math {

inline constexpr double pi = std::numbers::pi;
/// Things that follow each other by this turn spread evenly round a circle.
inline constexpr double golden_angle = 2.39996;

[[nodiscard]] double sin(double x);
[[nodiscard]] double cos(double x);
struct SinCos {
    double sin = 0;
    double cos = 1;
};
/// The same bits as the two apart, in less time.
[[nodiscard]] SinCos sin_cos(double x);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double asin(double x);  ///< `x` is clamped to ±1.
[[nodiscard]] double exp(double x);
[[nodiscard]] double log(double x);
[[nodiscard]] double tanh(double x);
[[nodiscard]] double pow(double base, double exponent);

/// To the nearest multiple of 10^-decimals, so that it prints in that many.
[[nodiscard]] double round_to(double x, int decimals);

}  // namespace phasmid::math
