#include "engine/settings/fitness.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>
#include <set>

#include <muParser.h>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "engine/settings/pasted.h"
#include "engine/trial/trial.h"

namespace phasmid {
namespace {

template <class Operation>
double apply(double a, double b) {
    return static_cast<double>(Operation{}(a, b));
}

/// Not a number if any of them is none, in whatever place.
template <class Order>
double extreme(const double* values, int count) {
    const double* const end = values + count;
    const double* const none = std::find_if(values, end, [](double value) { return std::isnan(value); });
    return *(none != end ? none : std::min_element(values, end, Order{}));
}

/// muparser's own operators and functions call the C library, whose results depend on the processor, and they
/// include `=`, which would silently overwrite a measure.
void define_language(mu::Parser& parser) {
    parser.EnableBuiltInOprt(false);
    parser.DefineOprt("||", apply<std::logical_or<>>, mu::prLOR);
    parser.DefineOprt("&&", apply<std::logical_and<>>, mu::prLAND);
    parser.DefineOprt("<", apply<std::less<>>, mu::prCMP);
    parser.DefineOprt("<=", apply<std::less_equal<>>, mu::prCMP);
    parser.DefineOprt(">", apply<std::greater<>>, mu::prCMP);
    parser.DefineOprt(">=", apply<std::greater_equal<>>, mu::prCMP);
    parser.DefineOprt("==", apply<std::equal_to<>>, mu::prCMP);
    parser.DefineOprt("!=", apply<std::not_equal_to<>>, mu::prCMP);
    parser.DefineOprt("+", apply<std::plus<>>, mu::prADD_SUB);
    parser.DefineOprt("-", apply<std::minus<>>, mu::prADD_SUB);
    parser.DefineOprt("*", apply<std::multiplies<>>, mu::prMUL_DIV);
    parser.DefineOprt("/", apply<std::divides<>>, mu::prMUL_DIV);
    parser.DefineOprt("^", math::pow, mu::prPOW, mu::oaRIGHT);

    parser.ClearFun();
    parser.ClearConst();
    parser.DefineFun("abs", +[](double x) { return std::abs(x); });
    parser.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun("exp", math::exp);
    parser.DefineFun("log", math::log);
    parser.DefineFun("sin", math::sin);
    parser.DefineFun("cos", math::cos);
    parser.DefineFun("tanh", math::tanh);
    parser.DefineFun("min", extreme<std::less<>>);
    parser.DefineFun("max", extreme<std::greater<>>);
}

tl::unexpected<Diagnostic> explain(const mu::ParserError& error, const std::string& formula) {
    const std::string in_formula = fmt::format("in the formula \"{}\"", formula);
    const std::string_view token = trim(error.GetToken());
    if (error.GetCode() != mu::ecUNASSIGNABLE_TOKEN) return fail(fmt::format("{}: {}", in_formula, error.GetMsg()));
    if (token.starts_with('=')) return fail(in_formula + ", `=` is not allowed", "to compare, write ==");

    std::vector<std::string> names;
    for (const MeasureInfo& measure : measure_table()) names.emplace_back(measure.name);
    return fail(fmt::format("{}, `{}` is no measure or function", in_formula, token),
                suggest(token, names, "the measures are " + join(names, ", ")));
}

}  // namespace

struct Fitness::Compiled {
    Measures measures;  ///< The parsers read their variables from here.
    std::deque<mu::Parser> parsers;
    std::set<std::string, std::less<>> used;
    std::mutex mutex;
};

Result<Fitness> Fitness::compile(const std::vector<std::string>& formulas) {
    if (formulas.empty()) return fail("there is no fitness formula", "try maximize = \"speed\"");
    auto compiled = std::make_unique<Compiled>();
    for (const std::string& formula : formulas) {
        try {
            mu::Parser& parser = compiled->parsers.emplace_back();
            define_language(parser);
            for (const MeasureInfo& measure : measure_table()) {
                parser.DefineVar(std::string{measure.name}, &measure.in(compiled->measures));
            }
            parser.SetExpr(with_plain_characters(formula));
            int results = 0;
            parser.Eval(results);
            if (results != 1) {
                return fail(fmt::format("the formula \"{}\" has a comma outside any function", formula),
                            "decimals need a point, as in 0.5");
            }
            for (const auto& [name, place] : parser.GetUsedVar()) compiled->used.insert(name);
        } catch (const mu::ParserError& error) {
            return explain(error, formula);
        }
    }
    return Fitness{std::move(compiled)};
}

Fitness::Fitness(std::unique_ptr<Compiled> compiled) : compiled_(std::move(compiled)) {}
Fitness::Fitness(Fitness&&) noexcept = default;
Fitness& Fitness::operator=(Fitness&&) noexcept = default;
Fitness::~Fitness() = default;

std::vector<std::optional<double>> Fitness::of(const TrialResult& trial) const {
    const std::scoped_lock lock{compiled_->mutex};
    compiled_->measures = trial.measures;
    std::vector<std::optional<double>> values;
    for (const mu::Parser& parser : compiled_->parsers) {
        const double value = parser.Eval() + 0.0;  // No negative zero, which the record could not store.
        values.push_back(is_scored(trial.outcome) && std::isfinite(value) ? std::optional{value} : std::nullopt);
    }
    return values;
}

bool Fitness::uses(std::string_view measure) const {
    return compiled_->used.contains(measure);
}

}  // namespace phasmid
