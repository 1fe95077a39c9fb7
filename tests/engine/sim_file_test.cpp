#include "engine/settings/framsticks/sim_file.h"

#include <gtest/gtest.h>

#include "base/file.h"
#include "engine/score/evaluation.h"
#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

struct Imported {
    Settings settings;
    std::string notes;

    explicit Imported(const std::vector<std::string>& texts) {
        std::vector<SimText> layers;
        layers.reserve(texts.size());
        for (const std::string& text : texts) layers.push_back({decode_text(text), "a.sim"});
        std::vector<Diagnostic> found;
        must(read_sim(settings, layers, found));
        for (const Diagnostic& note : found) notes += describe(note);
    }

    std::string operator[](std::string_view key) const { return format_value(must(find_setting(key))->get(settings)); }
};

Imported with_params(const std::string& lines) {
    return Imported{{"sim_params:\n" + lines}};
}

std::string sim_refusal(const std::string& text) {
    Settings settings;
    std::vector<Diagnostic> notes;
    const std::vector<SimText> layers{{text, "a.sim"}};
    return refusal(read_sim(settings, layers, notes));
}

TEST(SimFiles, BringSpringsUnlessTheyAskForOde) {
    EXPECT_EQ(with_params("")["physics.solver"], R"("springs")");
    EXPECT_EQ(with_params("\nPopulation:\ninitial_self_collisions:1")["physics.self_collision"], "false");
    const Imported ode{{"sim_params:\nsimtype:1\n\nPopulation:\ninitial_self_collisions:1", "sim_params:\nrandinit:0"}};
    EXPECT_EQ(ode["physics.solver"] + ode["physics.self_collision"], R"("block"true)");
}

TEST(SimFiles, ChooseTheRulesByTheStrongestEvidence) {
    for (const char* modern : {"", "version_int:21\ngenkonw0:1", "version_int:15", "genoconv_f1_f0:1",
                               "neuadd_Tcontact:0", "version_int:11\nconv_f1_f0_modcompat:1"})
        EXPECT_EQ(with_params(modern)["genotype.f1_modifiers"], R"("modern")") << modern;
    for (const char* classic :
         {"version_int:11\nf1_smModifiers:L", "genkonw0:1", "version_int:21\nconv_f1_f0_modcompat:0"})
        EXPECT_EQ(with_params(classic)["genotype.f1_modifiers"], R"("classic")") << classic;
    EXPECT_EQ(with_params("conv_f1_f0_branch_muscle_range:2")["genotype.f1_branch_range"], R"("full")");
}

TEST(SimFiles, AMusclePaysForItsLoadAndItsMove) {
    const Imported sim = with_params("e_meta:0\n\nPopulation:\nem_stat:2\nem_dyn:3");
    Trial trial{grow("XX[*][|,-1:0.3]"), sim.settings.simulation, 1, Detail::all_neurons};
    trial.settle();
    const Body& body = trial.creature().body();
    double bill = 0;
    for (int step = 0; step < 30; ++step) {
        const double before = body.command(1, Axis::bend);
        trial.step();
        const double load = 2 * std::abs(body.angle(1, Axis::bend) - body.command(1, Axis::bend));
        bill += 5 * load * (2 + 3 * std::abs(body.command(1, Axis::bend) - before) / 0.08);
    }
    EXPECT_GT(bill, 1);
    EXPECT_NEAR(trial.result().measures.spent, bill, 1e-9);
}

TEST(SimFiles, F9sShareOfLettersIsHonouredWhoeverChoosesTheFormat) {
    const auto changed_letters = [](const std::string& share) {
        Rng rng{1};
        VariationSettings variation = with_params("f9_mut:" + share).settings.variation;
        variation.limits = {500, 500};
        const std::string parent = "/*9*/" + std::string(200, 'R');
        const std::string child = must(mutate(parent, 1, variation, rng)).genotype;
        return std::ssize(child) - 5 - std::ranges::count(child, 'R');
    };
    EXPECT_LE(changed_letters("0"), 2);
    EXPECT_NEAR(changed_letters("0.3"), 50, 20);
}

TEST(SimFiles, LeaveAloneWhatCameFromFramsticksAndSayWhenTheyReplaceOtherPhysics) {
    const std::vector<SimText> layer{{"sim_params:\nrandinit:0", "a.sim"}};
    std::vector<Diagnostic> notes;
    Settings theirs = with_params("conv_f1_f0_modcompat:1\nsimtype:1").settings;
    must(read_sim(theirs, layer, notes));
    EXPECT_EQ(theirs.variation.f1_rules.modifiers, F1Rules::Modifiers::modern);
    EXPECT_EQ(theirs.simulation.physics.solver, Solver::block);
    EXPECT_TRUE(notes.empty());
    Settings ours = settings_with({"world.friction=0.3"});
    must(read_sim(ours, layer, notes));
    EXPECT_HOLDS(notes.at(0).message, "in place of");
}

TEST(SimFiles, ALaterDurationOrMapCounts) {
    Settings settings = with_params("Energy0:300\nwrldtyp:0\nwrldmap:m 1 1 9").settings;
    for (const char* assignment : {"trial.duration=1", "terrain.map=m 3 3 777 777 777"})
        must(apply_assignment(settings, assignment));
    const Measures measures = evaluate(grow("X"), settings).trial.measures;
    EXPECT_EQ(measures.lifespan, 60);
    EXPECT_NEAR(measures.vertpos, 1.99, 0.001);
}

TEST(SimFiles, NothingIsDroppedInSilence) {
    EXPECT_HOLDS(with_params("wrldg:0.5\n\nwrldmap:\nwrldsiz:40").notes, "`wrldmap` is no group");
    EXPECT_HOLDS(with_params("wrldmap:m 1 1 9").notes, "unless `wrldtyp`");
    EXPECT_HOLDS(with_params("wrldsiz:0").notes, "out of range");
    EXPECT_HOLDS(with_params("cr_v:0\ncr_vpos:1\n\nGenePool:\nfitness:return this.velocity;").notes, "`cr_vpos`");
    EXPECT_EQ(with_params("cr_v:2\n\nGenePool:\nfitness:return 0.0+this.velocity*2.0;").notes, "");
}

TEST(SimFiles, StepsBecomeSeconds) {
    const Imported sim = with_params(
        "wrldg:2\nfeedtrans:2\naging:600\n\nPopulation:\nstabilperiod:30\nperfperiod:7\n\nPopulation:\nperfperiod:9");
    EXPECT_EQ(sim["world.gravity"], "19.62");
    EXPECT_EQ(sim["food.eating_rate"], "120.0");
    EXPECT_EQ(sim["energy.aging"], "10.0");
    EXPECT_EQ(sim["trial.still_time"], "0.5");
    EXPECT_EQ(sim["trial.sample_steps"], "7");
    EXPECT_EQ(sim.notes, "");
}

TEST(SimFiles, ALifeLastsUntilItsEnergyIsGone) {
    const Imported sim{{"sim_params:\nEnergy0:300\ne_meta:1", "sim_params:\ne_meta:2"}};
    EXPECT_EQ(evaluate(grow("XX"), sim.settings).trial.measures.lifespan, 150);
    EXPECT_EQ(evaluate(grow("//0\nm:se=3\np:"), sim.settings).trial.measures.lifespan, 450);
}

TEST(SimFiles, WaterAtMinusOneIsDryUnlessTheGroundIsLower) {
    EXPECT_EQ(with_params("wrldwat:-1")["world.water_level"], R"("none")");
    EXPECT_EQ(with_params("wrldwat:-1\nwrldtyp:2\nwrldmap:m 2 1 50")["world.water_level"], "-1.0");
    EXPECT_EQ(with_params("wrldwat:-1\nwrldtyp:0\nwrldmap:m 2 1 50")["world.water_level"], R"("none")");
    const Imported sea = with_params("wrldwat:50\ncreath:-0.5\n\nPopulation:\nnnsim:1\nenableperf:1");
    EXPECT_NEAR(evaluate(grow("X"), sea.settings).trial.measures.vertpos, 24.5, 0.01);
    EXPECT_EQ(sea["trial.settle"], "0.0");
}

TEST(SimFiles, FitnessComesFromTheWeightsOrASimpleScriptWhicheverIsLast) {
    const std::string script = "GenePool:\nfitness:return 0.0+this.vertpos*2-this.numparts;";
    const std::string weights = "sim_params:\ncr_v:0\ncr_di:1\ncr_gl:-0.5";
    EXPECT_EQ(Imported({weights, script}).settings.maximize[0], "0.0+vertpos*2-parts");
    EXPECT_EQ(Imported({script, weights}).settings.maximize[0], "distance + -0.5 * parts");
    const Imported custom{{weights, "GenePool:\nfitness:return this.user1;"}};
    EXPECT_EQ(custom.settings.maximize[0], "distance + -0.5 * parts");
    EXPECT_HOLDS(custom.notes, "not honoured: `fitness` (Phasmid runs no scripts)");
}

TEST(SimFiles, EvolutionKeysSteerTheSearchAndMutation) {
    const Imported sim = with_params(
        "capacity:50\nselrule:4\np_nop:5\np_mut:30\np_xov:10\nneuadd_G:0\nneuadd_Sin:1\nf1_nmWei:3\nf1_smModifiers:"
        "Llc\nf0_c_wei:7");
    EXPECT_EQ(sim["search.population"] + " " + sim["search.tournament"] + " " + sim["search.crossover"], "50 4 0.25");
    EXPECT_EQ(sim["mutation.rates.weight"] + sim["mutation.modifiers"], R"(3.0"LC")");
    EXPECT_HOLDS(sim["mutation.nodes"], R"("Sin")");
    EXPECT_FALSE(holds(sim["mutation.nodes"], R"("G")"));
    EXPECT_EQ(sim["search.algorithm"], R"("steady")");
    EXPECT_DOUBLE_EQ(sim.settings.search.copies, 5.0 / 45);
    const Imported roulette = with_params("selrule:1\ndelrule:2");
    EXPECT_EQ(roulette["search.selection"] + roulette["search.removal"], R"("roulette""worst")");
    const Imported pareto = with_params("cr_nsga:1\ncr_v:1\ncr_gl:-2\np_mut:1");
    EXPECT_EQ(pareto["search.algorithm"] + pareto["fitness.maximize"], R"("nsga2"["velocity", "-2 * parts"])");
    const Imported f0 = with_params("initialgen:~\n//0\np:\n~\nf1_nmWei:3\nf0_c_wei:7");
    EXPECT_EQ(f0["genotype.format"] + f0["mutation.rates.weight"], R"("f0"7.0)");
}

TEST(SimFiles, WhatIsNotHonouredIsListedWithItsPlace) {
    const std::string notes =
        with_params(
            "usercode:function onBorn(){}\nMaxCreated:1\nmaxjoint:2.0\nminjoint:0.5\nwrldsize:3\nodeshape:1\nwrldg:1e9")
            .notes;
    EXPECT_HOLDS(notes, "a.sim:2:10");
    for (const char* key : {"`usercode`", "`minjoint`", "`wrldsize`", "`wrldg` is out of range"})
        EXPECT_HOLDS(notes, key);
    for (const char* key : {"MaxCreated", "maxjoint", "odeshape"}) EXPECT_FALSE(holds(notes, key)) << key;
}

TEST(SimFiles, FaultsNameThePlaceAndTheCause) {
    EXPECT_HOLDS(sim_refusal("sim_params:\ncreath:0,5"), "decimals need a point");
    EXPECT_HOLDS(sim_refusal("sim_params:\n\nsim_params:\nwrldbnd:3"), "a.sim:4:9");
    EXPECT_HOLDS(sim_refusal("sim_params:\nwrldtyp:1\nwrldmap:~\nm 2 2\n55\n5x~"), "a.sim:6:2");
    EXPECT_HOLDS(sim_refusal("sim_params:\ninitialgen:XZ"), "a.sim:2:13");
    EXPECT_HOLDS(sim_refusal("org:\ngenotype:X"), "holds no Framsticks settings");
    EXPECT_HOLDS(run_phasmid({"eval", "X", "--experiment", "absent.sim"}).err, "absent.sim");
}

TEST(SimFiles, ReadTheSameHoweverTheyWereSaved) {
    const std::string clean = write_experiment(with_params("creath:-0.5\nwrldtyp:2\nwrldmap:M 2 1 0 -1\n").settings);
    for (const char* text :
         {"\xEF\xBB\xBFsim_params:\r\ncreath:-0.5 \r\nwrldtyp:2\r\nwrldmap:M 2 1 0 -1",
          "sim_params:\rcreath:-0.5\rwrldtyp:2\rwrldmap:M 2 1 0 -1\r",
          "sim_params:\u00A0\n\u00A0creath:\u22120.5\u00A0\nwrldtyp:2\nwrldmap:M\u00A02 1 0 \u20131\n"}) {
        EXPECT_EQ(write_experiment(Imported{{text}}.settings), clean) << text;
    }
}

TEST(PastedToml, HasItsBlanksAndMinusSignsMadePlainOutsideFileNames) {
    Settings settings;
    must(read_experiment(settings,
                         "# it's\n[world]\nwater_level\u00A0=\u00A0\u22122\n[genotype]\nstart = "
                         "'a\u2013b.gen'\n[fitness]\nmaximize = \"speed\u00A0\u2212 parts\"",
                         ""));
    EXPECT_EQ(settings.simulation.world.water_level, -2);
    EXPECT_EQ(settings.start[0], "a\u2013b.gen");
    EXPECT_NEAR(*evaluate(grow("X"), settings).fitness[0], -2, 1e-3);
    EXPECT_HOLDS(refusal(read_experiment(settings, "[physics]\nsolver = \u201Cblock\u201D", "")), "straight quotes");
}

TEST(SimFiles, EachOfFramsticksOwnConvertsAndRunsAndItsConversionGivesTheSame) {
    SKIP_WITHOUT_DATA();
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{data_path("framsticks/sim")}) {
        const Scratch scratch;
        const std::string sim = entry.path().string();
        ASSERT_EQ(run_phasmid({"convert", sim, "--to", "toml", "-o", scratch.path("a.toml")}).status, 0) << sim;
        const Finished direct = run_phasmid({"eval", std::string{quadruped}, "--json", "--experiment", sim});
        EXPECT_HOLDS(direct.out, R"("outcome":"ok")");
        EXPECT_EQ(run_phasmid({"eval", std::string{quadruped}, "--json", "--experiment", scratch.path("a.toml")}).out,
                  direct.out)
            << sim;
        EXPECT_EQ(run_phasmid({"run", sim, "--set", "search.evaluations=20", "--out", scratch.path("run")}).status, 0)
            << sim;
        ++count;
    }
    EXPECT_GE(count, 11);  // The folder is not ours, and may grow.
}

}  // namespace
}  // namespace phasmid::test
