// Against the answers of Framsticks' own converters.
#include <map>

#include <gtest/gtest.h>

#include "genotype/f0/writer.h"
#include "genotype/pool/source.h"
#include "neuro/network.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

struct Case {
    std::string genotype;
    Json answer;
};

std::vector<Case> load_cases() {
    std::map<std::string, GenePool> pools;
    std::vector<Case> cases;
    for (const Json& line : parse_json_lines(contents_of(data_path("framsticks/expected.jsonl")))) {
        std::string genotype = line.has("genotype") ? line["genotype"].text : "";
        if (line.has("file")) {
            const std::string& file = line["file"].text;
            if (!pools.contains(file)) pools[file] = must(read_source(data_path("framsticks/" + file)));
            genotype = pools[file].entries.at(static_cast<std::size_t>(line["index"].number)).genotype();
        }
        cases.push_back({genotype, line});
    }
    return cases;
}

/// The answer's f0 was written by Framsticks, so its `p:` lines hold Framsticks' own final positions.
std::vector<Vec3> written_positions(const std::string& f0) {
    std::vector<Vec3> positions;
    for (std::size_t at = 0; f0.compare(at, 2, "j:") != 0; at = f0.find('\n', at) + 1) {
        if (f0.compare(at, 2, "p:") != 0) continue;
        positions.push_back(grow("//0\n" + f0.substr(at, f0.find('\n', at) - at)).parts[0].position);
    }
    return positions;
}

void expect_same_body(const Model& ours, const Model& theirs) {
    const auto numbers = [](const Model& model) {
        std::vector<double> all{model.starting_energy};
        for (const Part& p : model.parts) all.insert(all.end(), {p.buoyancy, p.friction, p.ingestion, p.assimilation});
        for (const Joint& j : model.joints) {
            all.insert(all.end(), {1.0 * j.part1, 1.0 * j.part2, j.angles.x, j.angles.z, j.offset.x, j.stamina});
        }
        return all;
    };
    const std::vector<double> a = numbers(ours);
    const std::vector<double> b = numbers(theirs);
    for (std::size_t i = 0; i < a.size(); ++i) ASSERT_NEAR(a[i], b.at(i), 1e-5) << "number " << i;
}

void expect_same_brain(const Brain& ours, const Brain& theirs) {
    for (std::size_t i = 0; i < ours.connections.size(); ++i) {
        const Connection& a = ours.connections[i];
        const Connection& b = theirs.connections.at(i);
        ASSERT_EQ(std::tie(a.target, a.source, a.weight), std::tie(b.target, b.source, b.weight));
    }
    for (std::size_t i = 0; i < ours.neurons.size(); ++i) {
        const Neuron& a = ours.neurons[i];
        const Neuron& b = theirs.neurons.at(i);
        ASSERT_EQ(std::tie(a.class_name, a.part, a.joint), std::tie(b.class_name, b.part, b.joint));
        // The SDK that gave the answers lacks these classes' parameters, and has no muscle weaker than 0.01.
        if (a.class_name == "Gpart" || a.class_name == "T" || a.class_name == "Thr" || a.class_name == "Delay")
            continue;
        for (std::size_t k = a.is(Role::muscle) && a.parameters[0] < 0.01 ? 1 : 0; k < a.parameters.size(); ++k) {
            ASSERT_NEAR(a.parameters[k], b.parameters[k], 1e-6) << "neuron " << i;
        }
    }
}

void expect_answer(const Model& model, const Json& answer) {
    ASSERT_EQ(model.parts.size(), answer["parts"].number);
    ASSERT_EQ(model.joints.size(), answer["joints"].number);
    ASSERT_EQ(model.brain.neurons.size(), answer["neurons"].number);
    ASSERT_EQ(model.brain.connections.size(), answer["connections"].number);

    std::vector<Vec3> positions = answer.has("f0") ? written_positions(answer["f0"].text) : std::vector<Vec3>{};
    if (answer.has("positions")) {
        for (const Json& p : answer["positions"].items)
            positions.emplace_back(p.items[0].number, p.items[1].number, p.items[2].number);
    }
    const double tolerance = answer.has("positions") ? 1e-6 : 1e-9;  // That list has only six decimals.
    for (std::size_t i = 0; i < positions.size(); ++i)
        ASSERT_LT(glm::distance(model.parts[i].position, positions[i]), tolerance);

    if (!answer.has("f0")) return;
    const Model theirs = grow("//0\n" + answer["f0"].text);
    expect_same_body(model, theirs);
    if (!answer.has("note")) expect_same_brain(model.brain, theirs.brain);
}

TEST(FramsticksAnswers, EveryModelMatches) {
    SKIP_WITHOUT_DATA();
    const std::vector<Case> cases = load_cases();
    EXPECT_EQ(cases.size(), 725U);
    for (const auto& [genotype, answer] : cases) {
        SCOPED_TRACE(genotype);
        const Result<Model> model = parse_genotype(genotype);
        EXPECT_EQ(model.has_value(), answer["valid"].number == 1) << (model ? "" : model.error().message);
        if (!model) continue;
        expect_answer(*model, answer);
        EXPECT_TRUE(same_model(grow(write_f0(*model)), *model));
    }
}

TEST(FramsticksAnswers, NeuronTracesMatch) {
    SKIP_WITHOUT_DATA();
    int traced = 0;
    for (const auto& [genotype, answer] : load_cases()) {
        if (!answer.has("trace")) continue;
        ++traced;
        Network network{circuit_of(grow(genotype).brain, 100), {}, Rng{1}};
        for (const Json& row : answer["trace"].items) {
            for (std::size_t i = 0; i < row.items.size(); ++i)
                ASSERT_NEAR(network.outputs()[i], row.items[i].number, 1e-9) << genotype;
            network.step();
        }
    }
    EXPECT_EQ(traced, 9);
}

}  // namespace
}  // namespace phasmid::test
