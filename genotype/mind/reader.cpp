// Line breaks mean nothing here: a gene is a keyword, perhaps a number, and all the `key=value` pairs that follow.
#include "base/format.h"
#include "base/text.h"
#include "genotype/mind/fields.h"
#include "genotype/mind/shipped.h"
#include "genotype/mind/text.h"
#include "neuro/mind/names.h"

namespace phasmid::mind {
namespace {

std::vector<std::string> first_words() {
    std::vector<std::string> words{"starter", "full", "empty", "without", std::string{dendrites_keyword}};
    const MindGenome none;
    for_each_gene_list([&]<class Gene>(const std::vector<Gene>&) { words.emplace_back(kind_of<Gene>().keyword); },
                       none);
    return words;
}

class MindReader {
public:
    explicit MindReader(std::string_view text) : text_(text), rest_(text) {}

    Result<MindGenome> read() {
        const std::string_view first = peek();
        if (rest_.empty()) return fail({0, text_.size()}, "the mind is empty", "name one: `starter` or `full`");
        if (first == "starter") genome_ = *starter_mind();
        if (first == "full") genome_ = *full_mind();
        if (is_base(first)) take();
        for (skip(); !rest_.empty(); skip()) {
            if (const Status status = read_statement(); !status) return pass_on(status);
        }
        return std::move(genome_);
    }

    /// The next word, which is empty before a sign.
    std::string_view peek() {
        skip();
        return rest_.substr(0, rest_.find_first_of(" \t\r\n=#\""));
    }

private:
    static bool is_base(std::string_view word) { return word == "starter" || word == "full" || word == "empty"; }

    void skip() {
        for (;;) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
            if (!rest_.starts_with('#')) return;
            take_line(rest_);
            if (rest_.empty()) rest_ = text_.substr(text_.size());
        }
    }

    std::string_view take() {
        const std::string_view word = peek();
        rest_.remove_prefix(word.size());
        return word;
    }

    bool is_at_key() {
        const std::string_view before = rest_;
        const bool has_word = !take().empty();
        skip();
        const bool is_key = has_word && rest_.starts_with('=');
        rest_ = before;
        return is_key;
    }

    [[nodiscard]] tl::unexpected<Diagnostic> fail_at(std::string_view word, std::string message,
                                                     std::string hint = {}) const {
        return fail(span_in(text_, word), std::move(message), std::move(hint));
    }

    Status read_statement() {
        if (is_at_key())
            return fail_at(peek(), "this field belongs to no gene", "start with one, such as `lobe concept`");
        const bool removes = peek() == "without";
        if (removes) take();
        const std::string_view keyword = take();
        if (keyword == dendrites_keyword && !removes) return read_dendrites();
        std::optional<Status> status;
        for_each_gene_list(
            [&]<class Gene>(std::vector<Gene>& genes) {
                if (keyword == kind_of<Gene>().keyword) status = removes ? remove(genes) : read_gene(genes, keyword);
            },
            genome_);
        if (status) return *status;
        if (is_base(keyword)) return fail_at(keyword, fmt::format("`{}` can only be the first word", keyword));
        if (keyword.empty() || removes)
            return fail_at(keyword.empty() ? rest_.substr(0, 1) : keyword,
                           "expected a kind of gene, such as `receptor`");
        return fail_at(keyword, fmt::format("there is no kind of gene `{}`", shortened(keyword, 40)),
                       suggest(keyword, first_words(), "a field is key=value, and a value with blanks goes in quotes"));
    }

    template <class Gene>
    Result<int> read_number() {
        const int count = kind_of<Gene>().last_number + 1;
        if constexpr (std::is_same_v<Gene, LobeGene>) return read_choice(take(), lobe_names, count, "lobe", text_);
        return read_choice(take(), {}, count, "gene's number", text_);
    }

    template <class Gene>
    static auto place_for(std::vector<Gene>& genes, int number) {
        return std::ranges::partition_point(genes, [&](const Gene& gene) { return gene.header.number < number; });
    }

    template <class Gene>
    Result<typename std::vector<Gene>::iterator> read_existing(std::vector<Gene>& genes) {
        const std::string_view word = peek();
        const Result<int> number = read_number<Gene>();
        if (!number) return pass_on(number);
        const auto gene = place_for(genes, *number);
        if (gene != genes.end() && gene->header.number == *number) return gene;
        return fail_at(word, fmt::format("the mind has no `{} {}` so far", kind_of<Gene>().keyword, word));
    }

    template <class Gene>
    Status remove(std::vector<Gene>& genes) {
        return read_existing(genes).map([&](auto gene) { genes.erase(gene); });
    }

    template <class Gene>
    Status read_gene(std::vector<Gene>& genes, std::string_view keyword) {
        const GeneKind& kind = kind_of<Gene>();
        int number = genes.empty() ? kind.first_number : genes.back().header.number + 1;
        const std::string_view word = peek();
        if (std::is_same_v<Gene, LobeGene> || (!word.empty() && is_digit(word[0]) && !is_at_key())) {
            const Result<int> given = read_number<Gene>();
            if (!given) return pass_on(given);
            number = *given;
        }
        if (number > kind.last_number)
            return fail_at(keyword, fmt::format("no number is left for this gene: the last is {}", kind.last_number));
        auto gene = place_for(genes, number);
        if (gene == genes.end() || gene->header.number != number)
            gene = genes.insert(gene, Gene{.header = {.number = number}});
        return read_fields(kind.fields, bytes_of(*gene), keyword);
    }

    Status read_dendrites() {
        const auto lobe = read_existing(genome_.lobes);
        if (!lobe) return pass_on(lobe);
        const Result<int> type = read_choice(take(), {}, 2, "type of dendrite", text_);
        if (!type) return pass_on(type);
        return read_fields(dendrite_fields(), bytes_of((*lobe)->dendrites[*type]), dendrites_keyword);
    }

    Result<std::string_view> take_value(std::string_view key) {
        skip();
        rest_.remove_prefix(1);
        skip();
        if (!rest_.starts_with('"')) {
            if (peek().empty() || is_at_key()) return fail_at(key, fmt::format("`{}` has no value", key));
            return take();
        }
        const std::size_t end = rest_.find_first_of("\"\n", 1);
        if (end == std::string_view::npos || rest_[end] != '"')
            return fail_at(rest_.substr(0, 1), "this quote is not closed on its line");
        const std::string_view value = rest_.substr(1, end - 1);
        rest_.remove_prefix(end + 1);
        return trim(value);
    }

    Status read_fields(std::span<const GeneField> fields, std::span<Byte> gene, std::string_view keyword) {
        while (is_at_key()) {
            const std::string_view key = take();
            auto field = std::ranges::find(fields, key, &GeneField::key);
            // A half-life's chemical may be given by number even if it has a name.
            if (const auto number = parse_integer(key); number && *number >= 0 && *number < 256 && fields.size() > 256)
                field = fields.begin() + *number;
            if (field == fields.end()) {
                std::vector<std::string> keys;
                for (const GeneField& known : fields) keys.emplace_back(known.key);
                return fail_at(key, fmt::format("`{}` has no field `{}`", keyword, shortened(key, 40)),
                               suggest(key, keys, "its fields are " + shortened(join(keys, ", "), 300)));
            }
            const Result<std::string_view> value = take_value(key);
            if (!value) return pass_on(value);
            if (Status status = read_value(*field, gene, *value, text_); !status) return status;
        }
        return {};
    }

    std::string_view text_;
    std::string_view rest_;
    MindGenome genome_;
};

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

Result<MindGenome> parse_mind(std::string_view text) {
    return mind::MindReader{without_typography(text)}.read();
}

bool looks_like_mind(std::string_view text) {
    const std::string_view start = text.substr(0, 1 << 16);
    return std::ranges::count(mind::first_words(), mind::MindReader{without_typography(start)}.peek()) > 0;
}

}  // namespace phasmid
