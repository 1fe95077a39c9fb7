#include "genotype/temperament/text.h"

#include <algorithm>
#include <bitset>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view no_difference = "default";

class TemperamentReader {
public:
    explicit TemperamentReader(std::string_view text) : text_(text) {}

    Result<TemperamentGenes> read() && {
        for (const std::string_view line : split(text_, '\n')) {
            for (const std::string_view item : split(line.substr(0, line.find('#')), ',')) {
                item_ = rest_ = trim(item);
                if (item_.empty() || item_ == no_difference) continue;
                if (const Status status = read_item(); !status) return pass_on(status);
                if (!rest_.empty())
                    return fail(span_of(rest_), "nothing more belongs here", "a comma starts the next item");
            }
        }
        return std::move(genes_);
    }

private:
    /// A word that is missing is shown by the whole item.
    [[nodiscard]] Span span_of(std::string_view word) const { return span_in(text_, word.empty() ? item_ : word); }

    std::string_view take_word() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(blanks));
        rest_ = trim(rest_.substr(word.size()));
        return word;
    }

    Status take_number(std::string_view what, Interval range, double& value) {
        const std::string_view word = take_word();
        const std::optional<double> number = parse_real(word);
        if (!number || *number < range.low || *number > range.high)
            return fail(span_of(word), fmt::format("{} needs a number from {:g} to {:g}", what, range.low, range.high));
        value = *number;
        return {};
    }

    Status read_item() {
        const std::string_view name = take_word();
        if (const auto* kind = std::ranges::find(behaviour_names, name); kind != behaviour_names.end())
            return read_behaviour(static_cast<Behaviour::Kind>(kind - behaviour_names.begin()), name);

        const auto* gene = std::ranges::find(temperament_genes, name, &TemperamentGene::name);
        if (gene == temperament_genes.end()) return refuse_name(name);
        const std::size_t index = gene - temperament_genes.begin();
        if (given_[index]) return fail(span_of(name), fmt::format("`{}` is given twice", name));
        given_.set(index);
        return take_number(fmt::format("`{}`", name), gene->range, genes_.*gene->field);
    }

    [[nodiscard]] Status refuse_name(std::string_view name) const {
        std::vector<std::string> names(behaviour_names.begin(), behaviour_names.end());
        for (const TemperamentGene& gene : temperament_genes) names.emplace_back(gene.name);
        std::string hint = suggest(name, names, "it has " + join(names, ", "));
        if (name.find_first_of(":=") != std::string_view::npos) hint = "write it like `fear 2`";
        if (is_digit(name[0])) hint = "decimals need a point, as in `fear 0.5`; a comma starts a new item";
        return fail(span_of(name), fmt::format("a temperament has no `{}`", shortened(name, 40)), hint);
    }

    Status read_behaviour(Behaviour::Kind kind, std::string_view name) {
        if (genes_.behaviours.size() == max_behaviours)
            return fail(span_of(item_), fmt::format("a temperament has at most {} behaviours", max_behaviours));
        const std::string_view word = take_word();
        const auto* category = std::ranges::find(category_names, word);
        if (category == category_names.end()) {
            const std::vector<std::string> names(category_names.begin(), category_names.end());
            return fail(span_of(word), fmt::format("`{}` needs a kind of thing", name),
                        suggest(word, names, "those are " + join(names, ", ")));
        }
        Behaviour& behaviour = genes_.behaviours.emplace_back();
        behaviour = {kind, static_cast<Category>(category - category_names.begin())};
        if (kind == Behaviour::Kind::hate && behaviour.category != Category::stranger)
            return fail(span_of(word), "only a stranger can be hated", "`dread` keeps it away from anything");

        Status weight = take_number(fmt::format("`{} {}`", name, word), behaviour_weights, behaviour.weight);
        if (!weight || kind != Behaviour::Kind::keep) return weight;
        if (const std::string_view at = take_word(); at != "at")
            return fail(span_of(at), "`keep` needs a distance", "write it like `keep water 0.8 at 2`");
        return take_number("`at`", kept_distances, behaviour.distance);
    }

    std::string_view text_;
    std::string_view item_;
    std::string_view rest_;  ///< Of the item.
    TemperamentGenes genes_;
    std::bitset<temperament_genes.size()> given_;
};

}  // namespace

Result<TemperamentGenes> parse_temperament(std::string_view text) {
    const std::string plain = without_typography(text);
    return TemperamentReader{plain}.read();
}

std::string write_temperament(const TemperamentGenes& genes) {
    std::vector<std::string> items;
    for (const TemperamentGene& gene : temperament_genes) {
        const double value = genes.*gene.field;
        if (value != gene.initial()) items.push_back(fmt::format("{} {}", gene.name, format_real(value)));
    }
    for (const auto& [kind, category, weight, distance] : genes.behaviours) {
        items.push_back(fmt::format("{} {} {}", behaviour_names[static_cast<int>(kind)],
                                    category_names[static_cast<int>(category)], format_real(weight)));
        if (kind == Behaviour::Kind::keep) items.back() += " at " + format_real(distance);
    }
    return items.empty() ? std::string{no_difference} : join(items, ", ");
}

}  // namespace phasmid
