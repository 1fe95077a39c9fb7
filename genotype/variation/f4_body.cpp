// The mutations of f4 that change the body.
#include <algorithm>
#include <limits>

#include "genotype/variation/f4_genome.h"
#include "genotype/variation/modifier_edits.h"

namespace phasmid {

bool F4Genome::add_limb(Dice& dice) {
    const int base = pick(Kind::stick, dice);
    return base >= 0 && add_driven_muscle(sprout(base, sequence("X")), dice);
}

bool F4Genome::add_stick(Dice& dice) {
    const bool sprouts = dice.rng.chance(0.5);
    const int at = sprouts ? pick(Kind::stick, dice) : pick_undecided(dice);
    if (at < 0) return false;
    if (sprouts) {
        sprout(at, sequence("X"));
    } else {
        replace(at, at, Genes{{Kind::divide}, {Kind::stick}, {Kind::end}});  // All that followed now grows from it.
    }
    return true;
}

bool F4Genome::remove_stick(Dice& dice) {
    return drop_side(1, 1, dice);
}

bool F4Genome::remove_limb(Dice& dice) {
    return drop_side(1, std::numeric_limits<int>::max(), dice);
}

bool F4Genome::mirror_limb(Dice& dice) {
    const std::vector<Subtree> trees = survey();
    const int fork = dice.pick_index(
        genes_.size(), [&](int i) { return genes_[i].kind == Kind::divide && trees[trees[i + 1].end].sticks > 0; });
    if (fork < 0) return false;
    Genes image = copy(trees[fork + 1].end, trees[fork].end);
    for (Instruction& gene : image) {
        if (gene.kind == Kind::modifier) gene.letter = reflected(gene.letter);
    }
    sprout(fork, image);
    return true;
}

bool F4Genome::change_shape(Dice& dice) {
    return change_modifier(shape_letters, dice);
}

bool F4Genome::change_material(Dice& dice) {
    return change_modifier("FMASI", dice);  // The other letters have no effect in f4.
}

bool F4Genome::change_branching(Dice& dice) {
    const int action = dice.rng.below(5);
    if (action == 0) return add_repeat(dice);
    if (action == 1) return change_repeat(dice);
    if (action == 2) return swap_sides(dice);
    if (action == 3) return remove_one(Kind::slot, dice);
    const int fork = pick(Kind::divide, dice);
    if (fork >= 0) insert(fork + 1, {Kind::slot});
    return fork >= 0;
}

bool F4Genome::change_modifier(std::string_view letters, Dice& dice) {
    const char letter = dice.pick_modifier(letters);
    const int end = pick_undecided(dice);
    if (letter == '\0' || end < 0) return false;
    int begin = end;
    while (begin > 0 && genes_[begin - 1].kind == Kind::modifier) --begin;
    std::string run;
    for (int i = begin; i < end; ++i) run += genes_[i].letter;
    nudge(run, letter, dice.rng.chance(0.5) ? 1 : -1);
    Genes changed = sequence(run);
    changed.pop_back();
    replace(begin, end, changed);
    return true;
}

bool F4Genome::add_repeat(Dice& dice) {
    const int fork = pick(Kind::divide, dice);
    if (fork < 0) return false;
    // `<A>B` becomes `#2<A>>B`: the daughter runs the division once more, and her daughter goes on with B.
    insert(survey()[fork + 1].end, {Kind::end});
    insert(fork, {.kind = Kind::repeat, .number = 2});
    return true;
}

bool F4Genome::change_repeat(Dice& dice) {
    const int at = pick(Kind::repeat, dice);
    if (at < 0) return false;
    genes_[at].number += dice.rng.chance(0.5) ? 1 : -1;
    if (genes_[at].number == 0) keep_side(at, false);
    return true;
}

bool F4Genome::swap_sides(Dice& dice) {
    const int fork = pick(Kind::divide, dice);
    if (fork < 0) return false;
    const std::vector<Subtree> trees = survey();
    std::rotate(genes_.begin() + fork + 1, genes_.begin() + trees[fork + 1].end, genes_.begin() + trees[fork].end);
    return true;
}

}  // namespace phasmid
