#include <cmath>

#include <gtest/gtest.h>

#include "base/text.h"
#include "render/studio/state/brain_layout.h"
#include "render/studio/state/editing/syntax.h"
#include "render/studio/state/editing/text_editor.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

using Move = TextEditor::Move;

void type(TextEditor& editor, std::string_view text) {
    for (const char c : text) editor.type({&c, 1});
}

TEST(Editor, TypesSelectsAndErases) {
    TextEditor editor;
    type(editor, "XX[Sin]");
    editor.move(Move::left, false);
    editor.move(Move::word_left, true);
    EXPECT_EQ(editor.selection().of(editor.text()), "Sin");
    editor.insert("é");
    EXPECT_EQ(editor.text(), "XX[é]");
    editor.erase(Move::left);
    editor.erase(Move::right);
    EXPECT_EQ(editor.text(), "XX[");
}

TEST(Editor, UndoesAGeneAtATime) {
    TextEditor editor;
    editor.reset("X");
    type(editor, "[G][T]");
    editor.undo();
    EXPECT_EQ(editor.text(), "X[G]");
    editor.undo();
    EXPECT_FALSE(editor.can_undo());
    editor.redo();
    EXPECT_EQ(editor.text(), "X[G]");
    type(editor, "X");
    EXPECT_FALSE(editor.can_redo());
}

TEST(Editor, WrapsAfterGenesAndMovesByRows) {
    TextEditor editor;
    editor.reset("XX[Sin][TanH,-1:2]\n\nXXXXXXXXXXXXXX");
    editor.wrap(12);
    std::vector<std::string_view> rows;
    for (const Span row : editor.rows()) rows.push_back(row.of(editor.text()));
    EXPECT_EQ(rows, (std::vector<std::string_view>{"XX[Sin]", "[TanH,-1:2]", "", "XXXXXXXXXXXX", "XX"}));
    editor.place(2, false);
    editor.move(Move::down, false);
    EXPECT_EQ(editor.cell_of(editor.cursor()), (TextEditor::Cell{1, 2}));
    editor.move(Move::row_end, false);
    EXPECT_EQ(editor.cursor(), 18U);
}

TEST(Editor, RandomEditsKeepEverythingInStep) {
    const std::vector<std::string> pieces{"X", "[", "]",    "(", ")",     ",",  "\n",   "é",
                                          "−", "|", "-1:2", " ", "//0\n", "p:", "n:d=G"};
    Rng rng{1};
    TextEditor editor;
    for (int i = 0; i < 20000; ++i) {
        const auto move = static_cast<Move>(rng.below(10));
        const int action = rng.below(8);
        if (action < 3) editor.type(rng.pick(pieces));
        if (action == 3) editor.erase(move);
        if (action == 4) editor.move(move, rng.chance(0.3));
        if (action == 5) editor.undo();
        if (action == 6) editor.redo();
        if (action == 7) editor.wrap(rng.below(30));

        const std::string& text = editor.text();
        ASSERT_FALSE(is_utf8_continuation(text[editor.cursor()]));
        ASSERT_EQ(editor.offset_at(editor.cell_of(editor.cursor())), editor.cursor());
        ASSERT_EQ(colour_text(text).size(), text.size());
        const Result<Model> model = parse_genotype(text);
        std::ignore = explain_gene(text, rng.below(text.size() + 1), model ? &*model : nullptr);
    }
}

TEST(Syntax, ColoursEachKindOfGene) {
    using enum Ink;
    EXPECT_EQ(colour_text("GX([G,b:2][|"), (std::vector{modifier, stick, branch, bracket, receptor, bracket, key,
                                                        bracket, number, bracket, bracket, muscle}));
    EXPECT_EQ(colour_text("//0\nn:d=N"),
              (std::vector{comment, comment, comment, comment, stick, bracket, key, bracket, node}));
}

TEST(Syntax, MatchesBrackets) {
    using Pair = std::pair<std::size_t, std::size_t>;
    EXPECT_EQ(match_brackets("X(X(X),X[G])", 1), (Pair{1, 11}));
    EXPECT_EQ(match_brackets("X(X(X),X[G])", 6), (Pair{5, 3}));
    EXPECT_FALSE(match_brackets("X(X", 2));
    EXPECT_FALSE(match_brackets(")X", 0));
}

TEST(Syntax, SaysWhatAGeneDoes) {
    const std::string_view text = "lX[Sin,f0:0.2][TanH,-1:3,G:2]";
    const Model model = grow(text);
    const auto about = [&](std::string_view gene) { return explain_gene(text, text.find(gene), &model); };
    EXPECT_HOLDS(about("l"), "shorter");
    EXPECT_HOLDS(about("X"), "0.80 m long");
    EXPECT_HOLDS(about("Sin"), "a clock");
    EXPECT_HOLDS(about("0.2"), "radians per step");
    EXPECT_HOLDS(about("-1"), "n0 (Sin) feeds n1 (TanH) with weight 3");
    EXPECT_HOLDS(about("G"), "tilt");
    EXPECT_HOLDS(explain_gene("X[Latch", 3, nullptr), "remembers");
}

TEST(Syntax, LinksTextAndPiecesBothWays) {
    const std::string_view text = "X(llX[G],X)";
    const Model model = grow(text);
    EXPECT_EQ(piece_at(model, 3), (Piece{Piece::Kind::joint, 1}));
    EXPECT_EQ(piece_at(model, 8), (Piece{Piece::Kind::neuron, 0}));
    EXPECT_EQ(span_of(model, {Piece::Kind::joint, 1}).of(text), "llX");
}

TEST(BrainLayout, FlowsRightwardsWithNoTwoNeuronsInOnePlace) {
    const Brain brain = grow(quadruped).brain;
    const BrainLayout layout = lay_out_brain(brain, 6);
    for (const Connection& c : brain.connections)
        EXPECT_LT(layout.places[c.source].column, layout.places[c.target].column);
    for (const auto& a : layout.places) {
        for (const auto& b : layout.places)
            EXPECT_TRUE(&a == &b || a.column != b.column || std::abs(a.row - b.row) > 0.99);
    }
    EXPECT_EQ(lay_out_brain(grow("X[1:1,0:1][-1:1][|,-1:1]").brain, 6).columns, 3);
}

TEST(SegmentsText, IsColouredExplainedAndTiedToTheBody) {
    const std::string text = "//segments\nsegment { eye: T limb mirrored yaw=90 { swing size=9 } } # mine";
    const Model model = grow(text);
    const std::vector<Ink> inks = colour_text(text);
    for (const auto& [word, ink] : {std::pair{"limb", Ink::stick},
                                    {"mirrored", Ink::modifier},
                                    {"yaw", Ink::key},
                                    {"90", Ink::number},
                                    {"T", Ink::receptor},
                                    {"swing", Ink::muscle},
                                    {"mine", Ink::comment}})
        EXPECT_EQ(inks[text.find(word)], ink) << word;
    EXPECT_HOLDS(explain_gene(text, text.find("yaw") + 1, &model), "degrees to the left");
    EXPECT_EQ(span_of(model, piece_at(model, text.find("yaw"))).of(text), "limb mirrored yaw=90");
    EXPECT_EQ(model.brain.neurons[piece_at(model, text.find("size")).index].class_name, "|");
    EXPECT_EQ(match_brackets(text, text.find('{'))->second, text.rfind('}'));
}

}  // namespace
}  // namespace phasmid::test
