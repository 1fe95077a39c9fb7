// Framsticks' fuzzy controller: rules over trapezoid sets, with a channel for each output that they name.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "neuro/class_rows.h"

namespace phasmid {

struct FuzzyRules {
    /// Membership rises from the first corner to the second, and falls from the third to the fourth.
    using Trapezoid = std::array<double, 4>;

    struct Term {
        std::size_t signal = 0;  ///< An input or a channel.
        Trapezoid set{};
    };
    struct Rule {
        std::vector<Term> conditions;
        std::vector<Term> results;
    };

    std::vector<Rule> rules;
};

namespace {

/// Framsticks may or may not end a list with its separator.
std::vector<std::string_view> list_items(std::string_view list, char separator) {
    std::vector<std::string_view> items = split(trim(list), separator);
    if (items.back().empty()) items.pop_back();
    return items;
}

Result<std::vector<FuzzyRules::Trapezoid>> read_fuzzy_sets(std::string_view text, std::size_t count) {
    const std::vector<std::string_view> corners = list_items(text, ';');
    if (corners.size() != 4 * count) {
        return fail(
            fmt::format("`fs` has {}, and `ns`={} needs {}", counted(std::ssize(corners), "number"), count, 4 * count),
            "each set is four corners, as in fs=-1;-1;-0.5;0");
    }
    std::vector<FuzzyRules::Trapezoid> sets(count);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto corner = parse_real(trim(corners[i]));
        if (!corner) return fail(fmt::format("`{}` in `fs` is not a number", corners[i]));
        sets[i / 4][i % 4] = std::clamp(*corner, -unbounded, unbounded);
    }
    return sets;
}

Result<std::vector<FuzzyRules::Term>> read_fuzzy_terms(std::string_view text,
                                                       std::span<const FuzzyRules::Trapezoid> sets) {
    const std::vector<std::string_view> numbers = list_items(text, ';');
    if (numbers.empty() || numbers.size() % 2 != 0) return fail("each side needs pairs of a signal and a set");
    std::vector<FuzzyRules::Term> terms;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        const std::int64_t signal = parse_integer(trim(numbers[i])).value_or(-1);
        const std::int64_t set = parse_integer(trim(numbers[i + 1])).value_or(-1);
        if (signal < 0 || set < 0) return fail("signals and sets are whole numbers from 0");
        if (set >= std::ssize(sets)) return fail(fmt::format("there is no set {}", set));
        terms.push_back({static_cast<std::size_t>(signal), sets[set]});
    }
    return terms;
}

Result<FuzzyRules> read_fuzzy_rules(const Parameters& parameters, const Texts& texts) {
    const auto text = [&](std::size_t i) { return i < texts.size() ? std::string_view{texts[i]} : ""; };
    const auto sets = read_fuzzy_sets(text(0), static_cast<std::size_t>(parameters[0]));
    if (!sets) return pass_on(sets);

    constexpr std::string_view form = "a rule is input;set;...:output;set;.../ as in fr=0;1:0;2/";
    FuzzyRules table;
    for (const std::string_view rule : list_items(text(1), '/')) {
        const std::size_t colon = std::min(rule.find(':'), rule.size());
        auto conditions = read_fuzzy_terms(rule.substr(0, colon), *sets);
        auto results = read_fuzzy_terms(rule.substr(std::min(colon + 1, rule.size())), *sets);
        if (!conditions || !results) {
            return fail(fmt::format("in rule {} of `fr`, {}", table.rules.size(),
                                    (conditions ? results : conditions).error().message),
                        std::string{form});
        }
        table.rules.push_back({std::move(*conditions), std::move(*results)});
    }
    if (table.rules.size() != static_cast<std::size_t>(parameters[1])) {
        return fail(
            fmt::format("`fr` has {}, and `nr` is {:g}", counted(std::ssize(table.rules), "rule"), parameters[1]),
            std::string{form});
    }
    return table;
}

Status configure_fuzzy(Node& node, const Texts& texts) {
    node.history.assign(2 * node.channels.size(), 0);
    return read_fuzzy_rules(node.parameters, texts).map([&](FuzzyRules table) {
        node.fuzzy = std::make_shared<const FuzzyRules>(std::move(table));
    });
}

double membership(const FuzzyRules::Trapezoid& set, double x) {
    const auto [a, b, c, d] = set;
    if (x < a || x > d) return 0;
    if (x < b) return (x - a) / (b - a);
    return x <= c ? 1 : (d - x) / (d - c);
}

double apply_fuzzy_rules(Node& node, std::span<const Delivery> inputs) {
    if (!node.fuzzy) return node.output;
    std::vector<double>& sums = node.history;  // For each channel, of the strengths and of the weighted centres.
    std::ranges::fill(sums, 0);
    for (const FuzzyRules::Rule& rule : node.fuzzy->rules) {
        double strength = 1;
        for (const auto& [input, set] : rule.conditions) {
            const double x = input < inputs.size() ? inputs[input].channel(0) : 0;
            if (!(std::abs(x) <= 1)) return node.output;
            strength = std::min(strength, input < inputs.size() ? membership(set, x) : 0);
        }
        for (const auto& [channel, set] : rule.results) {
            if (channel >= node.channels.size()) continue;
            sums[2 * channel] += strength;
            sums[2 * channel + 1] += strength * (set[1] + set[2]) / 2;
        }
    }
    for (std::size_t i = 0; i < node.channels.size(); ++i)
        node.channels[i] = sums[2 * i] > 0 ? sums[2 * i + 1] / sums[2 * i] : 0;
    return node.channels[0];
}

}  // namespace

std::vector<NodeClass> fuzzy_classes() {
    return {{.name = "Fuzzy",
             .help = "a fuzzy controller, with its sets in the text `fs` and its rules in `fr`",
             .parameters = {{"ns", 0, {0, 1e6}, "the number of sets"}, {"nr", 0, {0, 1e6}, "the number of rules"}},
             .texts = {"fs", "fr"},
             .range = {-unbounded, unbounded},
             .channels = Channels::per_reader,
             .configure = configure_fuzzy,
             .combine = apply_fuzzy_rules}};
}

}  // namespace phasmid
