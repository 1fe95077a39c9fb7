#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/file.h"
#include "engine/trial/trial.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/f0/writer.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

std::string forager_path(const std::string& version) {
    return source_path("fuzz/seeds/bb8/forager-" + version + ".bb8");
}

/// By way of f0 written afresh, which groups the connections by target and so loses the file's order.
Model imported(const std::string& path) {
    return grow(write_f0(must(parse_entry(must(read_source(path)).entries.at(0)))));
}

TEST(BibitesFile, BecomesANetworkWithTheGamesNames) {
    EXPECT_EQ(must(read_source(forager_path("0.6"))).entries.at(0).genotype(),
              "//0\nm:Vstyle=bibites:0.6\n"
              "n:d=Input:v=0.5, i=Hunger\nn:d=Input:v=-0.25, i=FoodAngle\n"
              "n:d=TanH:b=0.5, i=Accelerate, Vstyle=turn:3\nn:d=Linear, i=Rotate, Vstyle=turn:1\n"
              "n:d=Linear:b=1, i=Hidden0, Vstyle=turn:0\nn:d=Mult:b=0, i=Hidden1\n"
              "n:d=Integrator, i=Hidden2, Vstyle=turn:2\n"
              "c:2, 6, -0.1\nc:3, 4, 1000\nc:4, 1, 2\nc:6, 0\n");
}

TEST(BibitesFile, ANewBrainRunsInPlaceAndSeesItsInputsLate) {
    GameBrain brain{imported(forager_path("0.6"))};
    EXPECT_EQ(brain.inputs().size(), 2U);
    brain.set_input(1, 1);
    brain.step();
    EXPECT_EQ(brain.outputs()[3], 500) << "two hops in one step, from the saved input";
    EXPECT_EQ(brain.outputs()[6], 0.5 * GameBrain::step_seconds);
    brain.step();
    EXPECT_EQ(brain.outputs()[3], 1024);
    EXPECT_EQ(brain.outputs()[5], 0) << "a Mult with no enabled synapse";
}

TEST(BibitesFile, AnOldBrainSeesItsInputsAtOnceAndFollowsTheFilesOrder) {
    const GenePool pool = must(read_source(forager_path("0.5")));
    ASSERT_EQ(pool.warnings.size(), 1U);
    EXPECT_HOLDS(describe(pool.warnings[0]), "forager-0.5.bb8:11:28: error: synapse 4 leads into an input");
    GameBrain brain{imported(forager_path("0.5"))};
    brain.set_input(1, 2);
    brain.step();
    EXPECT_EQ(brain.outputs()[3], 2.5) << "the constant is 1, and a repeated pair counts twice";
    EXPECT_EQ(brain.outputs()[2], 0) << "it is updated before its source";
    brain.step();
    EXPECT_EQ(brain.outputs()[2], 100);
}

TEST(BibitesFile, TypeZeroAfterTheSensesIsLinear) {
    std::string nodes;
    for (int i = 0; i < 33; ++i) nodes += R"({"Type":0},)";
    const SavedBrain brain = must(read_saved_brain(R"({"synapses":[],"nodes":[)" + nodes + R"({"Type":0}]})"));
    EXPECT_EQ(brain.nodes[32].type->name, "Input");
    EXPECT_EQ(brain.nodes[33].type->name, "Linear");
}

TEST(BibitesFile, FaultsAreNamedWhereTheyStand) {
    const auto brain = [](const std::string& node, const std::string& synapse) {
        return "{\"brain\":{\"Nodes\":[{\"Type\":1},\n" + node + "],\"Synapses\":[\n" + synapse + "]}}";
    };
    const std::string node = R"({"Type":2})";
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {brain(R"({"Type":14})", ""), "a.bb8:2:10: error: node 1 needs a `Type` from 0 to 13"},
             {brain(R"({"Type":1,"baseActivation":"NaN"})", ""), "`baseActivation` of node 1"},
             {brain(node, R"({"NodeIn":0,"NodeOut":2,"Weight":1})"), "a.bb8:3:23: error: synapse 0 needs a `NodeOut`"},
             {brain(node, R"({"NodeIn":0,"NodeOut":1,"Weight":"Infinity"})"), "`Weight` of synapse 0"},
             {brain(node, R"({"NodeIn":0,"NodeOut":1,"Weight":1e999})"), "a.bb8:3:38: error: this is not valid JSON"},
             {brain(node, R"({"NodeIn":0,"NodeOut":1,"Weight":1,"En":"no"})"), "`En` of synapse 0"},
             {R"({"brain":{"Nodes":[)", "ends too early"},
             {R"({"genes":{}})", "no list `brain.Nodes`"},
             {R"({"nodes":[],"synapses":[]})", "no nodes"},
             {"{\"a\":" + std::string(1000000, '['), "nested more than 100 deep"},
             {"\n", "a.bb8 is empty"},
             {"PK\3\4", "zip archive"}}) {
        EXPECT_HOLDS(refusal(read_gene_pool(text, "a.bb8")), words);
    }
}

TEST(BibitesFile, ItsF0CanBeWiredToABody) {
    const Finished converted = run_phasmid({"convert", forager_path("0.6"), "--to", "f0"});
    const Model model = grow(converted.out + "p:\np:1\np:2\nj:0,1\nj:1,2\nn:j=1,d=G\nn:j=1,d=|\nc:0,7\nc:8,2\n");
    EXPECT_TRUE(model.warnings.empty());
    EXPECT_FALSE(is_game_brain(model));
    const TrialResult result = run_trial(model, settings_with({"trial.duration=1"}).simulation, 1);
    EXPECT_GT(result.measures.work, 0);
}

TEST(BibitesFile, CheckAndDotShowTheNames) {
    EXPECT_HOLDS(run_phasmid({"check", "-"}, "\xEF\xBB\xBF" + contents_of(forager_path("0.6"))).out, "FoodAngle");
    EXPECT_HOLDS(run_phasmid({"convert", forager_path("0.6"), "--to", "dot"}).out, "n1  Input\\nFoodAngle");
}

/// The fed nodes with no memory whose sources are all done when their turn comes. One saved instant can check only
/// them.
std::set<int> checkable_nodes(const SavedBrain& saved) {
    std::vector<int> order;
    for (const SavedBrain::Synapse& s : saved.synapses) {
        if (s.is_enabled && std::ranges::count(order, s.target) == 0) order.push_back(s.target);
    }
    std::set<int> nodes;
    for (const int node : order) {
        for (const int type : {1, 2, 3, 4, 5, 6, 9, 10}) {
            if (saved.nodes[node].type == &bibites_type(type)) nodes.insert(node);
        }
    }
    for (const SavedBrain::Synapse& s : saved.synapses) {
        const auto source = std::ranges::find(order, s.source);
        if (s.is_enabled && source != order.end() && source >= std::ranges::find(order, s.target))
            nodes.erase(s.target);
    }
    return nodes;
}

TEST(BibitesFile, RealBrainsReproduceTheirSavedValues) {
    SKIP_WITHOUT_DATA();
    struct Real {
        std::string name;
        std::size_t nodes, synapses, enabled, checkable;
    };
    for (const Real& real : {Real{"v0.4.2a1_nigel", 52, 22, 22, 7},
                             {"v0.4.2a2_evo_cyclops", 54, 40, 30, 11},
                             {"v0.5.0a1_adamantio_rosea", 53, 34, 27, 13},
                             {"v0.6.2.1_evolved", 61, 49, 42, 18},
                             {"v0.6.3.1_evolved", 52, 9, 8, 4},
                             {"v0.6.3.1_egg", 50, 8, 8, 0}}) {
        SCOPED_TRACE(real.name);
        const std::string path = data_path("nodes/" + real.name + ".bb8");
        const SavedBrain saved = must(read_saved_brain(must(read_text(path))));
        const Model model = imported(path);
        EXPECT_EQ(model.brain.neurons.size(), real.nodes);
        EXPECT_EQ(saved.synapses.size(), real.synapses);
        EXPECT_EQ(model.brain.connections.size(), real.enabled);
        if (real.checkable == 0) continue;  // An egg has not thought yet.

        // The game's last two steps, with all that cannot be recomputed held at its saved value.
        const std::set<int> checkable = checkable_nodes(saved);
        EXPECT_EQ(checkable.size(), real.checkable);
        GameBrain brain{model};
        for (int i = static_cast<int>(brain.inputs().size()); i < std::ssize(saved.nodes); ++i) {
            if (!checkable.contains(i)) brain.hold(i, saved.nodes[i].value);
        }
        for (const auto moment : {&SavedBrain::Cell::last_output, &SavedBrain::Cell::value}) {
            for (const int input : brain.inputs()) brain.set_input(input, saved.nodes[input].*moment);
            brain.step();
        }
        for (const int i : checkable)
            EXPECT_NEAR(brain.outputs()[i], saved.nodes[i].value, 1e-5) << saved.nodes[i].name;
    }
}

}  // namespace
}  // namespace phasmid::test
