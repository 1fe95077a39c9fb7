#include "neuro/mind/rule.h"

namespace phasmid::mind {
namespace {

constexpr int operands_after(Byte code) {
    if (code == op::towards || code == op::random) return 2;
    const bool takes_one = (code >= op::plus && code <= op::times) || code == op::multiply || code == op::average;
    return takes_one ? 1 : 0;
}

int draw_between(int p, int q, Rng* rng) {
    if (p == q) return p;
    return rng != nullptr ? std::min(p, q) + rng->below(std::max(p, q) - std::min(p, q) + 1) : open_value;
}

int operate(Byte code, int a, int p, int q, Rng* rng) {
    switch (code) {
        case op::plus:
            return saturated(a + p);
        case op::minus:
            return saturated(a - p);
        case op::times:
            return scaled(a, p);
        case op::increment:
            return saturated(a + 1);
        case op::decrement:
            return saturated(a - 1);
        case op::multiply:
            return saturated(a * p);
        case op::average:
            return (a + p) / 2;
        case op::towards:
            return a + (p - a) * q / 256;
        case op::random:
            return draw_between(p, q, rng);
        default:
            return a;
    }
}

}  // namespace

int run_rule(const CellRule& rule, const Operands& operands, Rng* rng) {
    int a = 0;
    for (std::size_t at = 0; at < rule.size() && rule[at] != op::end && a != open_value; ++at) {
        const Byte code = rule[at];
        if (code < op::if_true) {
            a = operands[code];
        } else if (code == op::if_true || code == op::if_false) {
            if ((a == 0) == (code == op::if_true)) return 0;
        } else {
            std::array<int, 2> values{};
            for (int i = 0; i < operands_after(code); ++i) {
                ++at;
                if (at == rule.size() || rule[at] == op::end) return a;
                values[i] = operands[rule[at]];
            }
            if (values[0] == open_value || values[1] == open_value) return open_value;
            a = operate(code, a, values[0], values[1], rng);
        }
    }
    return a;
}

}  // namespace phasmid::mind
