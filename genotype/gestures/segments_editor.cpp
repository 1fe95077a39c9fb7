// Gestures in `segments`. A gene has copies and twins, and a gesture on any of them changes all.
#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "genotype/gestures/editor.h"
#include "genotype/segments/grow.h"
#include "genotype/segments/text.h"
#include "genotype/segments/tokens.h"

namespace phasmid::gestures {
namespace {

using segments::Muscle;
using segments::Piece;
using segments::Term;
using segments::Token;

/// Within this many degrees of straight behind, a stick belongs to the spine.
constexpr double spine_cone = 15;

struct Bearing {
    double length = 0;
    double yaw = 0;
    double pitch = 0;
};

/// The numbers that grow this stick from a site.
Bearing bearing_of(const Vec3& stick, const segments::Site& base, bool is_segment, double hand) {
    const double length = glm::length(stick);
    const double way = is_segment ? -1 : 1;
    const Vec3 axis = glm::transpose(base.frame) * stick * (way / length);
    const double yaw = std::round(way * hand * math::atan2(axis.y, axis.x) * 180 / math::pi);
    return {math::round_to(length, 2), is_segment && std::abs(yaw) < spine_cone ? 0 : yaw,
            std::round(way * math::asin(axis.z) * 180 / math::pi)};
}

std::string numbers_of(const Bearing& bearing) {
    std::string text;
    if (bearing.length != 1) append(text, " length=", format_real(bearing.length));
    if (bearing.yaw != 0) append(text, " yaw=", format_real(bearing.yaw));
    if (bearing.pitch != 0) append(text, " pitch=", format_real(bearing.pitch));
    return text;
}

/// All the nodes, muscles and terms of some pieces and their limbs.
struct Genes {
    void gather(std::span<const Piece> pieces) {
        for (const Piece& piece : pieces) {
            for (const segments::Node& node : piece.nodes) {
                nodes.push_back(&node);
                for (const Term& term : node.inputs) terms.push_back(&term);
            }
            for (const Muscle& muscle : piece.muscles) {
                muscles.push_back(&muscle);
                for (const Term& term : muscle.inputs) terms.push_back(&term);
                for (const Term& term : muscle.gates) terms.push_back(&term);
            }
            gather(piece.limbs);
        }
    }

    std::vector<const segments::Node*> nodes;
    std::vector<const Muscle*> muscles;
    std::vector<const Term*> terms;
};

template <class Gene>
const Gene* gene_at(const std::vector<const Gene*>& genes, Span span) {
    const auto found = std::ranges::find(genes, span, &Gene::span);
    return found == genes.end() ? nullptr : *found;
}

class SegmentsEditor final : public Editor {
public:
    explicit SegmentsEditor(const ParsedGenotype& genotype)
        : Editor(genotype),
          plain_(without_typography(old_text)),
          plan_(segments::read_plan(plain_, read_prefix(plain_).length).value()) {
        Model body;
        sites_ = segments::grow_body(plan_, body).value();
        genes_.gather(plan_.segments);
    }

    [[nodiscard]] Edit pull(int part, const Aim& aim) const override {
        const segments::Site& site = sites_[part];
        const Vec3 stick = stick_towards(old_model.parts[part].position, aim);
        const Bearing behind = bearing_of(stick, site, true, 1);
        const bool is_tail = site.is_segment && site.end == std::ssize(sites_);
        if (!is_tail || behind.yaw != 0 || std::abs(behind.pitch) > 3 * spine_cone)
            return add_to(*site.piece, "limb" + numbers_of(bearing_of(stick, site, false, site.hand)));
        const std::size_t end = end_of_line(whole(plan_.segments.back()).end);
        return spliced(old_text,
                       {{{end, end}, fmt::format("{}segment{}", line_break_of(old_text), numbers_of(behind))}});
    }

    [[nodiscard]] Edit move(int joint, const Aim& aim) const override {
        const segments::Site& site = sites_[joint + 1];
        const int base = old_model.joints[joint].part1;
        const Piece& piece = *site.piece;
        const Bearing bearing =
            bearing_of(stick_towards(old_model.parts[base].position, aim), sites_[base], site.is_segment, site.hand);
        const int copy = copy_number(joint + 1);
        const double length = std::clamp(bearing.length / math::pow(piece.taper, copy), shortest_stick, longest_stick);
        std::vector<Splice> splices{set_number(piece.span, "length", math::round_to(length, 2), 1),
                                    set_number(piece.span, copy == 0 ? "pitch" : "curl", bearing.pitch)};
        if (copy == 0) splices.insert(splices.begin() + 1, set_number(piece.span, "yaw", bearing.yaw));
        return spliced(old_text, std::move(splices));
    }

    [[nodiscard]] Edit cut(int joint) const override {
        const Piece& piece = *sites_[joint + 1].piece;
        if (const int copy = copy_number(joint + 1); copy > 0)
            return spliced(old_text, {set_number(piece.span, "repeat", copy)});
        Genes lost;
        lost.gather({&piece, 1});
        return without(whole(piece), lost.nodes);
    }

    [[nodiscard]] Edit mirror(int joint) const override {
        const Piece& piece = *sites_[joint + 1].piece;
        if (sites_[joint + 1].is_segment) return fail("a segment has no twin, and only a limb can be mirrored");
        if (piece.sides != Piece::Sides::one) return fail("this limb has its twin already");
        const std::size_t end = segments::token_after(plain_, piece.span.begin).span.end;
        return spliced(old_text, {{{end, end}, " mirrored"}});
    }

    [[nodiscard]] Edit add_neuron(int joint, std::string_view class_name) const override {
        const Piece& piece = *sites_[joint + 1].piece;
        if (class_name == "|") return add_to(piece, "swing size=25");
        if (class_name == "@") return add_to(piece, "twist size=25 phase=0.25");
        if (class_name == "lift") return add_to(piece, "lift size=15 phase=0.25");
        const std::string stem = in_lower_case(class_name == "*" ? "one" : class_name);
        std::string name = stem;
        for (int number = 2; std::ranges::count(genes_.nodes, name, &segments::Node::name) > 0; ++number)
            name = stem + std::to_string(number);
        return add_to(piece, fmt::format("{}: {}", name, class_name));
    }

    [[nodiscard]] Edit remove_neuron(int neuron) const override {
        const Span span = old_model.brain.neurons[neuron].span;
        const segments::Node* node = gene_at(genes_.nodes, span);
        return node != nullptr ? without(span, {node}) : without(span, {});
    }

    [[nodiscard]] Edit wire(int source, int target) const override {
        const segments::Node* node = gene_at(genes_.nodes, old_model.brain.neurons[source].span);
        if (node == nullptr)
            return fail("in `segments` a muscle and its clock feed nothing else", "add a node for that");
        const Span span = old_model.brain.neurons[target].span;
        const int weight = gene_at(genes_.muscles, span) != nullptr ? 15 : 1;
        return spliced(old_text, {{{span.end, span.end}, fmt::format(" +{}*{}", weight, node->name)}});
    }

    [[nodiscard]] Edit unwire(int connection) const override {
        const Span span = old_model.brain.connections[connection].span;
        return gene_at(genes_.terms, span) != nullptr ? without(span, {}) : weigh(connection, 0);
    }

    [[nodiscard]] Edit weigh(int connection, double weight) const override {
        const Span span = old_model.brain.connections[connection].span;
        const Term* term = gene_at(genes_.terms, span);
        if (term == nullptr) return spliced(old_text, {set_number(span, "size", std::clamp(weight, 0.0, 180.0))});
        return spliced(
            old_text,
            {{span, fmt::format("{}{}*{}{}{}", weight < 0 ? '-' : '+', format_real(std::abs(weight)), term->node,
                                term->is_opposite ? "'" : "", term->scales_stroke ? "*stroke" : "")}});
    }

    [[nodiscard]] std::optional<WrittenWeight> weight_of(int connection) const override {
        const Connection& wire = old_model.brain.connections[connection];
        const bool is_in_degrees = old_model.brain.neurons[wire.target].is(Role::muscle);
        const Term* term = gene_at(genes_.terms, wire.span);
        const Muscle* muscle = gene_at(genes_.muscles, wire.span);
        if (muscle != nullptr && is_in_degrees) return WrittenWeight{connection, muscle->size, {0, 90}};
        if (term == nullptr || is_gate(*term)) return std::nullopt;
        return WrittenWeight{connection, term->weight, is_in_degrees ? Interval{-90, 90} : Interval{-5, 5}};
    }

private:
    /// Which of its piece's copies the site is, from 0.
    [[nodiscard]] int copy_number(int site) const {
        int number = 0;
        for (; site > 0 && sites_[old_model.joints[site - 1].part1].piece == sites_[site].piece; ++number)
            site = old_model.joints[site - 1].part1;
        return number;
    }

    /// With its `{ }`.
    [[nodiscard]] Span whole(const Piece& piece) const {
        Token token = segments::token_after(plain_, piece.span.end);
        if (token.span.of(plain_) != "{") return piece.span;
        for (int depth = 1; depth > 0;) {
            token = segments::token_after(plain_, token.span.end);
            depth += int{token.span.of(plain_) == "{"} - int{token.span.of(plain_) == "}"};
        }
        return {piece.span.begin, token.span.end};
    }

    /// Past a comment that follows on the same line.
    [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
        const std::size_t next = plain_.find_first_not_of(" \t", at);
        return next != std::string::npos && plain_[next] == '#'
                   ? std::min(plain_.find_first_of("\r\n", next), plain_.size())
                   : at;
    }

    /// A number that is not there, and that would have its `plain` value, is left out.
    [[nodiscard]] Splice set_number(Span gene, std::string_view name, double value, double plain = 0) const {
        for (Token key = segments::token_after(plain_, gene.begin); key.span.begin < gene.end;
             key = segments::token_after(plain_, key.span.end)) {
            const Token sign = segments::token_after(plain_, key.span.end);
            if (key.span.of(plain_) != name || sign.span.of(plain_) != "=") continue;
            const Token first = segments::token_after(plain_, sign.span.end);
            Token last = first;
            while (last.kind != Token::Kind::number) last = segments::token_after(plain_, last.span.end);
            return {{first.span.begin, last.span.end}, format_real(value)};
        }
        return {{gene.end, gene.end}, value == plain ? "" : fmt::format(" {}={}", name, format_real(value))};
    }

    /// As the last line in its `{ }`.
    [[nodiscard]] std::string add_to(const Piece& piece, std::string_view gene) const {
        const std::size_t line = plain_.rfind('\n', piece.span.begin) + 1;
        const std::string next_line =
            std::string{line_break_of(old_text)} + plain_.substr(line, plain_.find_first_not_of(" \t", line) - line);
        const Span all = whole(piece);
        if (all == piece.span)
            return spliced(old_text, {{{all.end, all.end}, fmt::format(" {{{0}  {1}{0}}}", next_line, gene)}});
        const std::size_t last = plain_.find_last_not_of(blanks, all.end - 2) + 1;
        return spliced(old_text, {{{last, all.end - 1}, fmt::format("{0}  {1}{0}", next_line, gene)}});
    }

    /// Also without the terms that read the `lost` nodes.
    [[nodiscard]] std::string without(Span span, const std::vector<const segments::Node*>& lost) const {
        std::vector<Splice> splices{{with_its_room(old_text, span)}};
        for (const Term* term : genes_.terms) {
            if (!span.contains(term->span.begin) && std::ranges::count(lost, term->node, &segments::Node::name) > 0)
                splices.push_back({with_its_room(old_text, with_gate(*term))});
        }
        return spliced(old_text, std::move(splices));
    }

    /// Any other term starts with its sign.
    [[nodiscard]] bool is_gate(const Term& term) const {
        return segments::token_after(plain_, term.span.begin).kind == Token::Kind::word;
    }

    /// The span of a gate leaves out its `gate=`.
    [[nodiscard]] Span with_gate(const Term& term) const {
        return is_gate(term) ? Span{plain_.rfind("gate", term.span.begin - 1), term.span.end} : term.span;
    }

    std::string plain_;
    segments::Plan plan_;
    std::vector<segments::Site> sites_;
    Genes genes_;
};

}  // namespace

std::unique_ptr<Editor> edit_segments(const ParsedGenotype& genotype) {
    return std::make_unique<SegmentsEditor>(genotype);
}

}  // namespace phasmid::gestures
