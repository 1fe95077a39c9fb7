#include "fuzz/properties.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "base/output.h"
#include "genotype/f0/writer.h"
#include "genotype/genotype.h"
#include "genotype/mind/text.h"
#include "neuro/mind/mind.h"
#include "neuro/network.h"

namespace phasmid::fuzz {
namespace {

void require_inside(Span span, std::string_view text) {
    require(span.begin <= span.end && span.end <= text.size(), "a span lies inside the text");
}

bool is_index(int index, std::size_t count) {
    return index >= 0 && static_cast<std::size_t>(index) < count;
}

void require_good_body(const Model& model, std::string_view text) {
    for (const Part& part : model.parts) {
        require_inside(part.span, text);
        require(std::isfinite(glm::length(part.position)), "a part has a finite position");
        require(std::abs(glm::length(part.frame[0]) - 1) < 1e-6, "a part's axes have unit length");
    }
    for (const Joint& joint : model.joints) {
        require_inside(joint.span, text);
        require(is_index(joint.part1, model.parts.size()) && is_index(joint.part2, model.parts.size()) &&
                    joint.part1 != joint.part2,
                "a joint links two parts");
    }
    require(model.joints.size() + 1 >= model.parts.size(), "the body has joints enough to be in one piece");
}

void require_good_brain(const Model& model, std::string_view text) {
    const Brain& brain = model.brain;
    for (const Neuron& neuron : brain.neurons) {
        require_inside(neuron.span, text);
        require(neuron.part == -1 || is_index(neuron.part, model.parts.size()), "a neuron's part exists");
        require(neuron.joint == -1 || is_index(neuron.joint, model.joints.size()), "a neuron's joint exists");
    }
    for (const Connection& c : brain.connections) {
        require_inside(c.span, text);
        require(is_index(c.source, brain.neurons.size()) && is_index(c.target, brain.neurons.size()),
                "a connection links two neurons");
    }
    Network network{circuit_of(brain, 100), {.initial_noise = 0.01}, Rng{1}};
    for (int i = 0; i < 3; ++i) network.step();
    require(std::ranges::all_of(network.outputs(), [](double output) { return std::isfinite(output); }),
            "every output is finite");
}

class Sandbox {
public:
    Sandbox() : folder_((std::filesystem::temp_directory_path() / "phasmid-fuzz-XXXXXX").string()) {
        require(mkdtemp(folder_.data()) != nullptr && write_file(file("other.gen"), "org:\ngenotype:XX\n") &&
                    write_file(file("loop.gen"), "#include \"loop.gen\"\n#include \"other.gen\"\n"),
                "a temporary folder can be made");
    }
    ~Sandbox() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::string file(std::string_view name) const { return folder_ + "/" + std::string{name}; }

private:
    std::string folder_;
};

}  // namespace

void require(bool holds, std::string_view property) {
    if (!holds) throw std::logic_error{"this does not hold: " + std::string{property}};
}

void require_sound(const Diagnostic& diagnostic, std::string_view text) {
    require(!diagnostic.message.empty(), "a diagnostic has a message");
    require_inside(diagnostic.span, text);
    const std::string shown = describe(locate(diagnostic, text));
    require(shown.find('\x1b') == std::string::npos, "a diagnostic cannot steer a terminal");
}

bool same_model(Model a, Model b) {
    for (Model* model : {&a, &b}) {
        for (Part& part : model->parts) part.span = {};
        for (Joint& joint : model->joints) joint.span = {};
        for (Connection& connection : model->brain.connections) connection.span = {};
        for (Neuron& neuron : model->brain.neurons) {
            neuron.span = {};
            neuron.implied.reset();
        }
    }
    return a.parts == b.parts && a.joints == b.joints && a.brain == b.brain && a.starting_energy == b.starting_energy &&
           a.style == b.style;
}

void require_good_reading(std::string_view genotype) {
    const Result<Model> model = parse_genotype(genotype);
    if (!model) {
        require_sound(model.error(), genotype);
        return;
    }
    for (const Diagnostic& warning : model->warnings) require_sound(warning, genotype);
    require_good_body(*model, genotype);
    require_good_brain(*model, genotype);
    const Result<Model> again = parse_genotype(write_f0(*model));
    require(again && same_model(*model, *again), "a model written as f0 reads back the same");
}

void require_good_mind(const MindGenome& genome) {
    require(parse_mind(write_mind(genome)) == genome, "a mind's text reads back the same");
    const auto genes = std::make_shared<const MindGenome>(genome);
    Mind mind{genes, {}, Rng{1}};
    const std::array things{Percept{.id = 1, .offset = {3, 4}, .distance = 5}};
    mind.feel(Event::patted, 0, Category::hand);
    for (int i = 0; i < 4; ++i) mind.tick({.things = things, .hunger = 0.5, .age = 0.3 * i});
    const std::string saved = mind.save();
    const Result<Mind> again = Mind::from_saved(genes, {}, saved);
    require(again && again->save() == saved, "a saved mind is restored the same");
}

std::string sandbox_file(std::string_view name) {
    static const Sandbox sandbox;
    return sandbox.file(name);
}

std::string confined(std::string decoded_text) {
    std::string& text = decoded_text;
    for (std::size_t at = 0; (at = text.find("#include", at)) != std::string::npos;) {
        for (; at < text.size() && text[at] != '\n'; ++at) {
            if (text[at] == '/') text[at] = '_';
        }
    }
    return decoded_text;
}

}  // namespace phasmid::fuzz
