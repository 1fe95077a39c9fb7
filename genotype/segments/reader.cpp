#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/schema.h"
#include "genotype/limits.h"
#include "genotype/segments/text.h"
#include "genotype/segments/tokens.h"

namespace phasmid::segments {
namespace {

template <class Rows>
std::vector<std::string> names_in(const Rows& rows) {
    std::vector<std::string> names;
    names.reserve(rows.size());
    for (const auto& row : rows) names.emplace_back(row.name);
    return names;
}

/// A gene has few keys, and a wrong one ends the reading.
using Keys = std::vector<std::string_view>;

class PlanReader {
public:
    PlanReader(std::string_view text, std::size_t start) : text_(text), last_{start, start} {
        now_ = token_after(text_, start);
        next_ = token_after(text_, now_.span.end);
    }

    Result<Plan> read() {
        Plan plan;
        Keys given;
        while (now_.kind != Token::Kind::end) {
            Status status;
            if (is("segment") && !is_next("=")) {
                status = read_piece(plan.segments.emplace_back(), 0);
            } else if (is_next("=")) {
                status = check_once(given).and_then([&] { return read_field(plan, plan_fields()); });
            } else {
                status = expected("`segment`", is("limb") ? "a limb stands within the { } of a segment" : "");
            }
            if (!status) return pass_on(status);
        }
        if (plan.segments.empty())
            return fail(last_, "there is no segment",
                        "the least that moves is: segment { limb mirrored yaw=90 { swing size=40 } }");
        return plan;
    }

private:
    [[nodiscard]] std::string_view word() const { return now_.span.of(text_); }
    /// Most tokens that are asked for are one sign, and the first letter tells most others apart.
    [[nodiscard]] bool reads(const Token& token, std::string_view text) const {
        return token.span.end - token.span.begin == text.size() && text_[token.span.begin] == text.front() &&
               (text.size() == 1 || token.span.of(text_) == text);
    }
    [[nodiscard]] bool is(std::string_view text) const { return reads(now_, text); }
    [[nodiscard]] bool is_next(std::string_view text) const { return reads(next_, text); }

    std::string_view take() {
        last_ = std::exchange(now_, std::exchange(next_, token_after(text_, next_.span.end))).span;
        return last_.of(text_);
    }
    bool take(std::string_view text) { return is(text) && !take().empty(); }

    [[nodiscard]] tl::unexpected<Diagnostic> expected(std::string_view what, std::string hint = {}) const {
        if (now_.kind == Token::Kind::end)
            return fail(last_, fmt::format("{} must follow this", what), std::move(hint));
        return fail(now_.span, fmt::format("{} must come here, and not `{}`", what, printable(shortened(word(), 40))),
                    std::move(hint));
    }

    [[nodiscard]] Status given_twice() const { return fail(now_.span, fmt::format("`{}` is given twice", word())); }

    Status check_once(Keys& given) const {
        if (std::ranges::count(given, word()) > 0) return given_twice();
        given.reserve(16);
        given.push_back(word());
        return {};
    }

    Status count_gene() { return check_limit(++genes_, max_model_connections, "genes", now_.span); }

    /// A weight has no name.
    Result<double> read_number(std::string_view name, Interval range) {
        const std::size_t begin = now_.span.begin;
        const double sign = take("-") ? -1 : 1;
        take("+");
        const std::optional<double> size = now_.kind == Token::Kind::number ? parse_real(word()) : std::nullopt;
        if (!size)
            return expected("a number", word().find(',') != std::string_view::npos
                                            ? "decimals need a point, and only blanks part one number from the next"
                                            : "");
        take();
        if (sign * *size >= range.low && sign * *size <= range.high) return sign * *size;
        return fail(Span{begin, last_.end},
                    fmt::format("{} must be from {:g} to {:g}", name.empty() ? "a weight" : fmt::format("`{}`", name),
                                range.low, range.high));
    }

    /// At `NAME =`. It takes both.
    template <class Rows>
    Result<std::size_t> read_key(const Rows& rows) {
        const auto found = std::ranges::find(rows, word(), [](const auto& row) { return row.name; });
        if (found == rows.end()) {
            const std::vector<std::string> names = names_in(rows);
            return fail(now_.span, fmt::format("there is no `{}` here", printable(shortened(word(), 40))),
                        suggest(word(), names, names.empty() ? "" : "there is " + join(names, ", ")));
        }
        take();
        take();
        return found - rows.begin();
    }

    template <class Owner>
    Status read_field(Owner& owner, std::span<const Field<Owner>> fields) {
        return read_key(fields).and_then([&](std::size_t index) {
            const Field<Owner>& field = fields[index];
            return read_number(field.name, field.range).map([&](double value) { owner.*field.member = value; });
        });
    }

    Status read_repeat(Piece& piece) {
        take();
        take();
        const Result<double> count = read_number("repeat", {1, most_repeats});
        if (!count) return pass_on(count);
        piece.repeat = static_cast<int>(*count);
        if (piece.repeat != *count) return fail(last_, "`repeat` must be a whole number");
        return {};
    }

    Status read_heading(Piece& piece, int depth) {
        Keys given;
        piece.span = now_.span;
        for (take();; piece.span.end = last_.end) {
            const auto* sides = std::find(side_words.begin() + 1, side_words.end(), word());
            if (sides != side_words.end() && !is_next(":")) {
                if (depth == 0) return fail(now_.span, "a segment lies on the midline, and only a limb has a twin");
                if (piece.sides != Piece::Sides::one) return fail(now_.span, "this limb has its twin already");
                piece.sides = static_cast<Piece::Sides>(sides - side_words.begin());
                take();
                continue;
            }
            if (!is_next("=") || is("tempo")) return {};
            Status status = check_once(given).and_then(
                [&] { return is("repeat") ? read_repeat(piece) : read_field(piece, piece_fields()); });
            if (!status) return status;
        }
    }

    Status read_piece(Piece& piece, int depth) {
        if (depth > deepest_nesting) return over_limit(deepest_nesting, "limbs within each other", now_.span);
        if (Status status = count_gene().and_then([&] { return read_heading(piece, depth); }); !status) return status;
        if (!take("{")) return {};
        const Span opening = last_;
        while (!take("}")) {
            if (now_.kind == Token::Kind::end || (is("segment") && !is_next(":")))
                return fail(opening, "this is never closed", "add a }");
            if (Status status = read_item(piece, depth); !status) return status;
        }
        return {};
    }

    Status read_item(Piece& piece, int depth) {
        if (now_.kind == Token::Kind::word && is_next(":")) return read_node(piece.nodes.emplace_back());
        if (is("limb")) return read_piece(piece.limbs.emplace_back(), depth + 1);
        const auto* found = std::ranges::find(muscle_words, word());
        if (found == muscle_words.end()) {
            if (is_next("*")) return expected("a sign", "each input starts with + or -, as in  +3*eye");
            if (is_next("=")) return expected("a limb, a muscle or a node", "a piece's own numbers go before its {");
            return expected(
                "a limb, a muscle or a node",
                suggest(word(), std::vector<std::string>{"limb", "swing", "twist", "lift", "mirrored", "alternating"},
                        "a node looks like  eye: Bearing rz=1.5"));
        }
        const auto kind = static_cast<Muscle::Kind>(found - muscle_words.begin());
        if (piece.has(kind)) return fail(now_.span, fmt::format("this stick has a `{}` already", word()));
        if (kind != Muscle::Kind::swing && (piece.has(Muscle::Kind::twist) || piece.has(Muscle::Kind::lift)))
            return fail(now_.span, "a stick can have a `twist` or a `lift`, but not both");
        return read_muscle(piece.muscles.emplace_back(Muscle{.kind = kind}));
    }

    Status read_source(Term& term) {
        if (now_.kind != Token::Kind::word) return expected("the name of a node");
        term.node = take();
        term.is_opposite = take("'") || take("’");
        term.span.end = last_.end;
        return count_gene();
    }

    /// At its sign.
    Status read_term(std::vector<Term>& terms, bool is_muscles) {
        Term& term = terms.emplace_back(Term{.weight = is("-") ? -1.0 : 1.0, .span = now_.span});
        take();
        if (now_.kind == Token::Kind::number) {
            const Result<double> size = read_number({}, weight_range);
            if (!size) return pass_on(size);
            term.weight *= *size;
            if (!take("*")) return expected("`*` and the name of a node");
        }
        if (Status status = read_source(term); !status || !take("*")) return status;
        if (now_.kind == Token::Kind::number) return fail(now_.span, "a weight goes before its node, as in  +3*eye");
        if (!is_muscles)
            return fail(last_, "only a muscle has a stroke to scale", "to multiply signals, use the class Mult");
        if (!take("stroke")) return expected("`stroke`");
        term.scales_stroke = true;
        term.span.end = last_.end;
        return {};
    }

    Status read_muscle(Muscle& muscle) {
        Keys given;
        muscle.span = now_.span;
        for (take();; muscle.span.end = last_.end) {
            Status status;
            if (is("+") || is("-")) {
                status = read_term(muscle.inputs, true);
            } else if (!is_next("=")) {
                return {};
            } else if (take("gate")) {
                take();
                status = read_source(muscle.gates.emplace_back(Term{.span = now_.span}));
            } else {
                status = check_once(given).and_then([&] { return read_field(muscle, muscle_fields()); });
            }
            if (!status) return status;
        }
    }

    Status read_parameter(Node& node) {
        return read_key(node.type->parameters).and_then([&](std::size_t index) {
            const Parameter& parameter = node.type->parameters[index];
            const Result<double> value =
                parameter.is_whole ? parameter.read_choice(word(), now_.kind == Token::Kind::end ? last_ : now_.span)
                                   : read_number(parameter.name, parameter.range);
            if (parameter.is_whole) take();
            return value.map([&](double number) { node.parameters[index] = number; });
        });
    }

    Status read_class(Node& node) {
        node.type = find_node_class(word());
        if (node.type == nullptr) return expected("a class of node", suggest(word(), names_in(node_classes())));
        if (node.type->role == Role::muscle)
            return fail(now_.span, "a muscle is no node here", "write `swing`, `twist` or `lift`");
        if (!node.type->texts.empty()) return fail(now_.span, fmt::format("`{}` can only be written in f0", word()));
        node.parameters = node.type->defaults();
        take();
        return count_gene();
    }

    Status read_node(Node& node) {
        if (!node_names_.insert(word()).second) return given_twice();
        Keys given;
        node.span = now_.span;
        node.name = take();
        take();
        Status status = read_class(node);
        while (status) {
            node.span.end = last_.end;
            const bool is_term = is("+") || is("-");
            if (!is_term && !is_next("=")) break;
            if (is_term && node.type->role == Role::receptor) return fail(now_.span, "a receptor takes no inputs");
            status = is_term ? read_term(node.inputs, false)
                             : check_once(given).and_then([&] { return read_parameter(node); });
        }
        return status;
    }

    std::string_view text_;
    Token now_;
    Token next_;
    Span last_;
    std::set<std::string_view> node_names_;
    std::size_t genes_ = 0;
};

}  // namespace

Result<Plan> read_plan(std::string_view text, std::size_t start) {
    return PlanReader{text, start}.read();
}

}  // namespace phasmid::segments
