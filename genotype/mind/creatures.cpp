#include "genotype/mind/creatures.h"

#include "base/format.h"
#include "genotype/mind/fields.h"
#include "neuro/mind/rule.h"
#include "neuro/mind/tissue.h"

namespace phasmid::mind {
namespace {

constexpr std::size_t mark_size = 4;
/// Far more than the most genes that a mind can hold.
constexpr std::size_t longest_genome = std::size_t{1} << 20U;

/// The game that exported this creature; 0 if it is none.
int game_of_export(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFF\1\0\x08\0Creature"sv)) return 1;
    return bytes.starts_with("\xFF\xFF\2\0\x08\0Creature"sv) ? 2 : 0;
}

/// The fields of one gene, after its header.
class GeneBytes {
public:
    GeneBytes(std::string_view bytes, int game) : rest_(bytes), game_(game) {}

    [[nodiscard]] bool is_first_game() const { return game_ == 1; }

    Byte next() {
        const auto byte = static_cast<Byte>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    template <class... Bytes>
    void into(Bytes&... fields) {
        ((fields = next()), ...);
    }

    /// From the lowest bit up.
    template <class... Flags>
    void into_flags(Flags&... flags) {
        unsigned bits = next();
        ((flags = (bits & 1U) != 0, bits >>= 1U), ...);
    }

    CellRule rule() {
        CellRule codes{};
        for (Byte& code : std::span{codes}.first(is_first_game() ? 8 : 12)) {
            code = static_cast<Byte>(next() % (is_first_game() ? 30 : int{op::nothing}));
            // The second game put eight more operands before the operators.
            if (is_first_game() && code > op::strength)
                code = static_cast<Byte>(code >= 28 ? int{op::nothing} : code + 8);
        }
        return codes;
    }

    Locus locus() {
        Locus place;
        into(place.organ, place.tissue, place.site);
        if (is_first_game()) place.organ %= 2;
        return place;
    }

private:
    std::string_view rest_;
    int game_;
};

void decode(GeneBytes& in, DendriteGene& gene) {
    in.into(gene.source, gene.fewest, gene.most, gene.spread, gene.fanout, gene.min_weight, gene.max_weight,
            gene.min_strength, gene.max_strength, gene.migration, gene.suscept_rate, gene.stw_rate, gene.ltw_interval,
            gene.gain_interval);
    gene.spread %= 4;
    gene.migration %= 3;
    gene.gain_rule = in.rule();
    gene.loss_interval = in.next();
    for (CellRule* rule : {&gene.loss_rule, &gene.suscept_rule, &gene.reinforce_rule}) *rule = in.rule();
    if (in.is_first_game()) return;
    gene.back_rule = in.rule();
    gene.forward_rule = in.rule();
}

void decode(GeneBytes& in, LobeGene& gene) {
    in.into(gene.x, gene.y, gene.width, gene.height, gene.copy, gene.threshold, gene.leakage, gene.rest, gene.gain);
    gene.copy %= 3;
    gene.rule = in.rule();
    in.into_flags(gene.winner_takes_all);
    for (DendriteGene& type : gene.dendrites) decode(in, type);
    if (!in.is_first_game() || gene.header.number > lobe::sense) return;
    // The first game never ran these in the lobes that it wrote to itself.
    gene.rule = {};
    gene.dendrites = {};
}

void decode(GeneBytes& in, ReceptorGene& gene) {
    gene.locus = in.locus();
    // The first game's lobes had two registers fewer.
    if (in.is_first_game() && gene.locus.organ == 0 && gene.locus.site >= site::first_receiving_cell - 2)
        add_to(gene.locus.site, 2);
    in.into(gene.chemical, gene.threshold, gene.nominal, gene.gain);
    in.into_flags(gene.inverted, gene.digital);
}

void decode(GeneBytes& in, EmitterGene& gene) {
    gene.locus = in.locus();
    in.into(gene.chemical, gene.threshold, gene.interval, gene.gain);
    in.into_flags(gene.clears, gene.digital, gene.inverted);
}

Dose dose_or_none(Dose dose) {
    return dose.chemical != 0 ? dose : Dose{};
}

void decode(GeneBytes& in, ReactionGene& gene) {
    for (Dose* dose : {&gene.from[0], &gene.from[1], &gene.to[0], &gene.to[1]}) {
        in.into(dose->amount, dose->chemical);
        *dose = dose_or_none(*dose);
    }
    gene.rate = in.next();
}

void decode(GeneBytes& in, HalfLivesGene& gene) {
    for (Byte& rate : gene.rates) rate = in.next();
}

void decode(GeneBytes& in, ConcentrationGene& gene) {
    in.into(gene.chemical, gene.amount);
}

void decode(GeneBytes& in, StimulusGene& gene) {
    in.into(gene.event, gene.significance, gene.sense, gene.intensity);
    in.into_flags(gene.modulates, gene.offsets, gene.when_asleep);
    for (Dose& dose : gene.gives) {
        in.into(dose.chemical, dose.amount);
        dose = dose_or_none(dose);
    }
}

void decode(GeneBytes& in, InstinctGene& gene) {
    for (Trigger& trigger : gene.when) in.into(trigger.lobe, trigger.cell);
    in.into(gene.action, gene.chemical, gene.amount);
    gene.action %= 16;
}

/// Returns false if there is no number left for it.
template <auto List>
bool add_gene(MindGenome& genome, GeneHeader header, GeneBytes in) {
    auto& genes = genome.*List;
    using Gene = typename std::remove_reference_t<decltype(genes)>::value_type;
    const int number = kind_of<Gene>().first_number + static_cast<int>(genes.size());
    if (number > kind_of<Gene>().last_number) return false;
    header.number = number;
    decode(in, genes.emplace_back(Gene{.header = header}));
    return true;
}

struct GeneLayout {
    int type;
    int subtype;
    std::string_view kind;
    std::array<std::size_t, 2> lengths;  ///< In each game; 0 if it has no such gene.
    bool (*add)(MindGenome&, GeneHeader, GeneBytes) = nullptr;
};

constexpr auto gene_layouts = std::to_array<GeneLayout>({
    {0, 0, "lobe", {112, 196}, add_gene<&MindGenome::lobes>},
    {1, 0, "receptor", {8, 8}, add_gene<&MindGenome::receptors>},
    {1, 1, "emitter", {8, 8}, add_gene<&MindGenome::emitters>},
    {1, 2, "reaction", {9, 9}, add_gene<&MindGenome::reactions>},
    {1, 3, "half_lives", {256, 256}, add_gene<&MindGenome::half_lives>},
    {1, 4, "concentration", {2, 2}, add_gene<&MindGenome::concentrations>},
    {2, 0, "stimulus", {13, 13}, add_gene<&MindGenome::stimuli>},
    {2, 5, "instinct", {9, 9}, add_gene<&MindGenome::instincts>},
    {2, 1, "genus", {9, 9}},
    {2, 2, "appearance", {2, 3}},
    {2, 3, "pose", {16, 16}},
    {2, 4, "gait", {9, 9}},
    {2, 6, "pigment", {2, 2}},
    {2, 7, "bleed", {0, 2}},
    {0, 1, "brain_organ", {0, 5}},
    {3, 0, "organ", {0, 5}},
});

struct FoundGene {
    std::size_t offset;
    const GeneLayout* layout;
    std::string_view header;
    std::string_view fields;

    [[nodiscard]] bool is_duplicate_lobe() const { return layout == gene_layouts.data() && header[7] != 0; }
};

std::size_t next_mark(std::string_view bytes, std::size_t from) {
    return std::min(bytes.find("gene", from), bytes.find("gend", from));
}

/// Moves `at` past the gene.
Result<FoundGene> take_gene(std::string_view bytes, std::size_t& at, int game) {
    const std::size_t offset = at;
    const std::size_t header_size = game == 1 ? 10 : 11;
    const auto cut_short = [&] { return fail(fmt::format("the genome is cut short in the gene at byte {}", offset)); };
    if (bytes.size() < offset + header_size) return cut_short();
    const int type = static_cast<Byte>(bytes[offset + 4]);
    const int subtype = static_cast<Byte>(bytes[offset + 5]);
    const auto* layout = std::ranges::find_if(gene_layouts, [&](const GeneLayout& row) {
        return row.type == type && row.subtype == subtype && row.lengths[game - 1] > 0;
    });
    if (layout == gene_layouts.end()) {
        return fail(fmt::format("the gene at byte {} has type {} and subtype {}, which Creatures {} does not have",
                                offset, type, subtype, game));
    }
    const std::size_t start = offset + header_size;
    const std::size_t length = layout->lengths[game - 1];
    at = start + length;
    const bool is_extended = layout->kind == "pigment" && at < bytes.size() && bytes.substr(at).starts_with("gext");
    if (is_extended) at = next_mark(bytes, at);
    const auto is_mark = [&](std::size_t place) {
        return place < bytes.size() && next_mark(bytes.substr(place, mark_size), 0) == 0;
    };
    // Some editors of the second game left a spare byte after a gene. Copying as text adds one too, but then before a
    // line feed.
    if (game == 2 && !is_mark(at) && is_mark(at + 1) &&
        bytes.substr(offset, at + 1 - offset).find("\r\n") == std::string_view::npos)
        ++at;
    if (is_mark(at)) return FoundGene{offset, layout, bytes.substr(offset, header_size), bytes.substr(start, length)};

    const std::size_t end = next_mark(bytes, start);
    if (end == std::string_view::npos) return cut_short();
    return fail(fmt::format("the {} gene at byte {} is {} bytes long, and should be {}", layout->kind, offset,
                            end - start, length),
                "a genome is binary, and copying it as text does this; take a fresh copy");
}

GeneHeader header_of(const FoundGene& gene, int game) {
    GeneBytes in{gene.header.substr(8), game};
    GeneHeader header{.stage = static_cast<Byte>(in.next() % life_stages)};
    bool for_males = false;
    bool for_females = false;
    bool is_dormant = false;
    in.into_flags(header.may_mutate, header.may_duplicate, header.may_be_cut, for_males, for_females, is_dormant);
    const bool is_live = game == 1 || !is_dormant;
    header.in_females = is_live && (for_females || !for_males);
    header.in_males = is_live && (for_males || !for_females);
    return header;
}

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

bool is_creatures_genome(std::string_view bytes) {
    if (bytes.starts_with("dna2gen") || bytes.starts_with("dna3gen") || mind::game_of_export(bytes) > 0) return true;
    return bytes.size() > mind::mark_size && bytes.starts_with("gene") && static_cast<Byte>(bytes[4]) <= 3;
}

Result<CreaturesGenome> read_creatures_genome(std::string_view bytes) {
    if (!is_creatures_genome(bytes)) return fail("this is not a genome of Creatures");
    if (bytes.starts_with("dna3"))
        return fail("this is a genome of Creatures 3, whose brain is of another design", "Phasmid reads 1 and 2");
    CreaturesGenome genome{.game = bytes.starts_with("dna2") ? 2 : 1};
    std::size_t at = genome.game == 2 ? mind::mark_size : 0;
    if (const int game = mind::game_of_export(bytes); game > 0) {
        constexpr std::string_view title = "CGenome";
        constexpr std::size_t preamble = 13;  // A length, which may reach too far, and the creature's name and sex.
        at = bytes.find(title);
        if (at == std::string_view::npos) return fail("this exported creature holds no genome");
        at = std::min(at + title.size() + preamble, bytes.size());
        genome.game = game;
    }
    bytes = bytes.substr(0, at + mind::longest_genome);
    std::vector<mind::FoundGene> found;
    while (!bytes.substr(at).starts_with("gend")) {
        const Result<mind::FoundGene> gene = mind::take_gene(bytes, at, genome.game);
        if (!gene) return pass_on(gene);
        found.push_back(*gene);
    }
    // Or a duplicate would renumber the lobes after it.
    std::ranges::stable_partition(found, [](const mind::FoundGene& gene) { return !gene.is_duplicate_lobe(); });
    for (const mind::FoundGene& gene : found) {
        const auto add = gene.layout->add;
        if (add != nullptr && !add(genome.mind, mind::header_of(gene, genome.game), {gene.fields, genome.game})) {
            return fail(fmt::format("the {} gene at byte {} is one too many", gene.layout->kind, gene.offset),
                        fmt::format("a mind has at most {} lobes, {} instincts, and {} genes of any other kind",
                                    max_lobes, max_instincts, max_gene_number));
        }
    }
    for (const mind::GeneLayout& layout : mind::gene_layouts) {
        const auto count = static_cast<int>(std::ranges::count(found, &layout, &mind::FoundGene::layout));
        if (layout.lengths[genome.game - 1] > 0) genome.counts.push_back({layout.kind, count, layout.add != nullptr});
    }
    return genome;
}

std::vector<GeneCount> count_genes(const MindGenome& genome) {
    std::vector<GeneCount> counts;
    for_each_gene_list(
        [&]<class Gene>(const std::vector<Gene>& genes) {
            counts.push_back({mind::kind_of<Gene>().keyword, static_cast<int>(genes.size())});
        },
        genome);
    return counts;
}

}  // namespace phasmid
