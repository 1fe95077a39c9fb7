// A mind's text, its variation, and genomes from Creatures.
#include <fstream>
#include <map>

#include <gtest/gtest.h>

#include "genotype/mind/shipped.h"
#include "genotype/mind/variation.h"
#include "genotype/pool/source.h"
#include "tests/neuro/mind_pen.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

std::string raw_bytes(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    return {std::istreambuf_iterator<char>{file}, std::istreambuf_iterator<char>{}};
}

std::string own_genome(int game) {
    return raw_bytes(source_path("fuzz/seeds/creatures/game-" + std::to_string(game) + ".gen"));
}

TEST(MindText, SaysOnlyWhatDiffersFromAShippedMind) {
    EXPECT_EQ(write_mind(*starter_mind()), "starter");
    EXPECT_EQ(write_mind(*full_mind()), "full");
    const std::string changes =
        "starter\ndendrites concept 0 fanout=3\nreceptor 1 gain=7\nwithout emitter 2\n"
        "instinct 12 when=\"drive.hunger + noun.herb\" action=eat chemical=reward males=no\n";
    EXPECT_EQ(write_mind(must(parse_mind(changes))), changes);
    EXPECT_EQ(must(parse_mind("starter # mine\n receptor 1\n\tgain = 7")).receptors[0].gain, 7);
    EXPECT_EQ(must(parse_mind("half_lives 3=8")), must(parse_mind("half_lives hunger=8")));
    for (const MindGenome& genome : {*full_mind(), MindGenome{}})
        EXPECT_EQ(must(parse_mind(write_whole_mind(genome))), genome);
}

TEST(MindText, ErrorsPointAtTheFaultAndSuggest) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"startr", "startr", "did you mean `starter`?"},
        {"# nothing", "# nothing", "the mind is empty"},
        {"receptor starter", "starter", "only be the first word"},
        {"starter gain=1", "gain", "belongs to no gene"},
        {"receptor gan=1", "gan", "did you mean `gain`?"},
        {"receptor gain=256", "256", "from 0 to 255"},
        {"receptor gain= nominal=1", "gain", "has no value"},
        {"receptor digital=maybe", "maybe", "no, yes"},
        {"receptor chemical=rewad", "rewad", "did you mean `reward`?"},
        {"receptor locus=body.hungr", "body.hungr", "did you mean `body.hunger`?"},
        {"emitter locus=concpt.loose0", "concpt", "did you mean `concept`?"},
        {"receptor 255 receptor", "receptor", "no number is left"},
        {"lobe 32", "32", "from 0 to 31"},
        {"lobe verb rule=\"state plus 7\"", "7", "its only numbers"},
        {"lobe verb rule=\"state", "\"", "not closed"},
        {"lobe verb rule=state plus 1", "plus", "goes in quotes"},
        {"dendrites verb 0", "verb", "no `lobe verb` so far"},
        {"starter without instinct 90", "90", "no `instinct 90`"},
        {"reaction from=\"pain + fear + sex\"", "sex", "at most 2"},
        {"instinct when=hunger", "hunger", "a lobe and a cell"},
        {"instinct when=noun.frut", "frut", "did you mean `fruit`?"}};
    for (const auto& [text, place, words] : cases) {
        const Result<MindGenome> genome = parse_mind(text);
        EXPECT_HOLDS(refusal(genome), words);
        EXPECT_EQ(genome.error().span.of(text), place);
    }
}

TEST(MindText, IsAFieldOfAGenePoolEntry) {
    const GenePool pool = must(read_gene_pool(
        "org:\ngenotype:X\nmind:full\n\norg:\ngenotype:X\n\norg:\ngenotype:X\nmind:~\nstarter\nlobe verb wdth=3\n~\n",
        "pool.gen"));
    EXPECT_EQ(*must(parse_entry(pool.entries[0])).mind, *full_mind());
    EXPECT_EQ(must(parse_entry(pool.entries[1])).mind, nullptr);
    EXPECT_EQ(parse_entry(pool.entries[2]).error().place, "pool.gen:12:11");
}

TEST(MindVariation, MutationFollowsItsRateAndTheFlags) {
    Rng rng{1};
    const MindGenome& starter = *starter_mind();
    EXPECT_EQ(mutate_mind(starter, 0, rng), starter);
    int changed = 0;
    for (int i = 0; i < 200; ++i) changed += mutate_mind(starter, 1, rng) != starter ? 1 : 0;
    EXPECT_NEAR(changed, 160, 30);

    const auto mutant_of = [&](const char* text) { return mutate_mind(*genome_of(text), 1601, rng).receptors; };
    EXPECT_EQ(mutant_of("receptor mutate=no duplicate=no cut=no"),
              genome_of("receptor mutate=no duplicate=no cut=no")->receptors);
    EXPECT_TRUE(mutant_of("receptor").empty());
    std::size_t most = 0;
    for (int i = 0; i < 50; ++i) most = std::max(most, mutate_mind(*genome_of("receptor"), 800, rng).receptors.size());
    EXPECT_EQ(most, 2U);
}

TEST(MindVariation, AChildLiesBetweenItsParents) {
    Rng rng{1};
    const MindGenome a = mutate_mind(*starter_mind(), 100, rng);
    const MindGenome b = mutate_mind(*full_mind(), 100, rng);
    const MindGenome child = cross_minds(a, b, rng);
    EXPECT_EQ(cross_minds(a, a, rng), a);
    EXPECT_EQ(mind_distance(a, a), 0);
    EXPECT_EQ(mind_distance(a, {}), 1);
    for (const MindGenome* parent : {&a, &b}) {
        EXPECT_GT(mind_distance(child, *parent), 0);
        EXPECT_LT(mind_distance(child, *parent), mind_distance(a, b));
    }
    for (const ReceptorGene& gene : child.receptors)
        EXPECT_GT(std::ranges::count(a.receptors, gene) + std::ranges::count(b.receptors, gene), 0);
}

TEST(MindVariation, TenThousandWildMutantsRun) {
    Rng rng{1};
    MindGenome parent = *starter_mind();
    for (int i = 0; i < 10000; ++i) {
        if (i % 5 == 0) parent = cross_minds(*starter_mind(), i % 100 == 0 ? *full_mind() : *starter_mind(), rng);
        parent = mutate_mind(parent, 30, rng);
        // Dreams are nearly all of the cost, so most do without.
        MindGenome genome = parent;
        if (i % 200 != 4) genome.instincts.clear();
        const auto genes = std::make_shared<const MindGenome>(genome);
        Mind mind{genes, {}, rng.fork(i)};
        mind.feel(static_cast<Event>(i % 11), 2, Category::fruit);
        Pen{{.half_width = 2, .each_food = 2, .others = 2, .ticks = 8}, rng.fork(i)}.live(mind);
        ASSERT_LE(mind.intent().urgency, 1);
        if (i % 20 != 4) continue;
        ASSERT_EQ(must(parse_mind(write_mind(parent))), parent);
        ASSERT_EQ(must(Mind::from_saved(genes, {}, mind.save())).save(), mind.save());
    }
}

TEST(CreaturesGenome, BothGamesAreTranslated) {
    for (const int game : {1, 2}) {
        const CreaturesGenome genome = must(read_creatures_genome(own_genome(game) + "ignored"));
        EXPECT_EQ(genome.game, game);
        const std::string text = write_whole_mind(genome.mind);
        EXPECT_HOLDS(text, game == 1 ? "receptor 1 locus=perception.3 " : "receptor 1 locus=perception.1 ");
        EXPECT_HOLDS(text, "emitter 1 locus=body.always chemical=crowding interval=2 gain=8 digital=yes\n");
        EXPECT_HOLDS(text, "reaction 1 from=crowding to=\"2 hunger\" rate=16\n");
        EXPECT_HOLDS(text, "event=patted significance=30 sense=patted asleep=yes gives=\"20 reward\"\n");
        EXPECT_EQ(holds(text, "back_rule=output forward_rule=input"), game == 2);
        EXPECT_EQ(holds(text, "rule=\"state plus type0\""), game == 2) << "the first game has none in perception";
    }
}

TEST(CreaturesGenome, DuplicateLobesComeLastAndOldRulesAreRenumbered) {
    const std::string bytes = own_genome(1);
    const std::string lobe = bytes.substr(19, 122);
    std::string duplicate = lobe;
    duplicate[7] = 1;
    duplicate[9] = 8;
    std::string many = duplicate;
    for (int i = 0; i < 6; ++i) many += lobe;
    const MindGenome genome = must(read_creatures_genome(many + "gend")).mind;
    EXPECT_HOLDS(write_whole_mind(genome), "rule=\"state plus type0\" females=no");
    EXPECT_FALSE(genome.lobes.at(6).header.in_females);
    for (int i = 0; i < 26; ++i) many += lobe;
    EXPECT_HOLDS(refusal(read_creatures_genome(many + "gend")), "one too many");
}

TEST(CreaturesGenome, AFaultIsReportedWithItsOffset) {
    const std::string bytes = own_genome(1);
    const auto complaint = [](const std::string& damaged) { return refusal(read_creatures_genome(damaged)); };
    EXPECT_HOLDS(complaint(std::string{bytes}.insert(60, "\r")),
                 "lobe gene at byte 19 is 113 bytes long, and should be 112");
    EXPECT_HOLDS(complaint(std::string{bytes}.erase(153, 1)), "receptor gene at byte 141 is 7 bytes long");
    EXPECT_HOLDS(complaint(bytes.substr(0, 100)), "cut short in the gene at byte 19");
    EXPECT_HOLDS(complaint(std::string{bytes}.replace(23, 1, "\3")), "byte 19 has type 3 and subtype 0");
    EXPECT_HOLDS(complaint("dna3gene"), "Creatures 3");
    EXPECT_TRUE(read_creatures_genome(std::string{bytes}.insert(bytes.size() - 4, "gext12")));
    EXPECT_FALSE(is_creatures_genome("gene,fitness\n"));
}

TEST(CreaturesGenome, ASpareByteManyInstinctsAndAnExportAreRead) {
    using namespace std::string_literals;
    for (const int game : {1, 2}) {
        const std::string bytes = own_genome(game);
        const MindGenome plain = must(read_creatures_genome(bytes)).mind;
        const std::string head = "\xFF\xFF"s + static_cast<char>(game) + "\0\x08\0Creature"s + std::string(300, 'g');
        EXPECT_EQ(
            must(read_creatures_genome(head + "CGenome" + std::string(13, '\1') + bytes.substr(bytes.find("gene"))))
                .mind,
            plain);
        EXPECT_HOLDS(refusal(read_creatures_genome(head)), "holds no genome");
        EXPECT_HOLDS(refusal(read_creatures_genome(head + "CGenome")), "cut short");
    }
    const std::string second = own_genome(2);
    EXPECT_EQ(must(read_creatures_genome(std::string{second}.insert(second.size() - 4, 1, '\0'))).mind,
              must(read_creatures_genome(second)).mind);
    EXPECT_HOLDS(refusal(read_creatures_genome(std::string{second}.replace(60, 1, "\r\n"))), "copying it as text");

    std::string many = "dna2";
    for (int i = 0; i < 2000; ++i) many += "gene\2\5\1\0\0\7\x80\1\0\0\0\0\0\3\x34\x64"s;
    const MindGenome genome = must(read_creatures_genome(many + "gend")).mind;
    EXPECT_EQ(genome.instincts.size(), 2000U);
    EXPECT_EQ(must(parse_mind(write_whole_mind(genome))), genome);
    EXPECT_EQ(must(parse_mind(write_whole_mind(genome) + "without instinct 1999")).instincts.back().header.number,
              2000);
}

TEST(CreaturesGenome, RealOnesLoadAndLive) {
    SKIP_WITHOUT_DATA();
    const std::map<std::string, std::vector<int>> expected{
        {"mum1.gen", {9, 43, 27, 59, 1, 8, 26, 19, 1, 4, 104, 8, 12}},
        {"Gren.gen", {9, 39, 12, 44, 1, 8, 25, 5, 1, 4, 103, 8, 0}}};
    for (const auto& [name, counts] : expected) {
        const std::filesystem::path path = data_path("lobes/" + name);
        const PoolEntry entry = must(read_source(path.string())).entries.at(0);
        EXPECT_TRUE(std::ranges::equal(entry.imported_genes, counts, {}, &GeneCount::count));
        const auto genes = must(parse_entry(entry)).mind;
        EXPECT_EQ(*genes, must(read_creatures_genome(raw_bytes(path))).mind);
        EXPECT_HOLDS(write_whole_mind(*genes), "rule=\"state plus type0 minus type1\"");
        Mind mind{genes, {}, Rng{1}};
        const PenLife life = Pen{{}, Rng{1}}.live(mind);
        EXPECT_GT(life.good[0] + life.good[1] + life.good[2], 5) << name;
    }
}

}  // namespace
}  // namespace phasmid::test
