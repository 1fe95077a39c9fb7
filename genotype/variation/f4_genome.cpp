#include "genotype/variation/f4_genome.h"

#include "base/text.h"
#include "genotype/genotype.h"

namespace phasmid {

F4Genome::F4Genome(std::string_view text) : genes_(sequence(text.substr(read_prefix(text).length))) {}

F4Genome::Genes F4Genome::sequence(std::string_view text) {
    std::vector<Diagnostic> warnings;
    return read_f4_program(without_typography(text), 0, warnings).value();
}

std::vector<F4Genome::Subtree> F4Genome::survey() const {
    const auto count = static_cast<int>(genes_.size());
    const auto forks = [&](int i) { return genes_[i].kind == Kind::divide || genes_[i].kind == Kind::repeat; };
    std::vector<Subtree> trees(count);
    for (int i = count - 1; i >= 0; --i) {
        trees[i] = genes_[i].kind == Kind::end ? Subtree{i + 1} : trees[i + 1];
        if (genes_[i].kind == Kind::stick) ++trees[i].sticks;
        if (!forks(i)) continue;
        const Subtree& second = trees[trees[i + 1].end];
        trees[i] = {second.end, trees[i].sticks + second.sticks};
    }
    for (int i = 0; i < count; ++i) {
        const Kind kind = genes_[i].kind;
        if (kind == Kind::end) continue;
        trees[i + 1].is_undecided = trees[i].is_undecided && kind != Kind::stick && kind != Kind::neuron;
        if (forks(i)) trees[trees[i + 1].end].is_undecided = trees[i].is_undecided;
    }
    return trees;
}

int F4Genome::pick(Kind kind, Dice& dice) const {
    return dice.pick_index(genes_.size(), [&](int i) { return genes_[i].kind == kind; });
}

int F4Genome::pick_undecided(Dice& dice) const {
    const std::vector<Subtree> trees = survey();
    return dice.pick_index(genes_.size(), [&](int i) {
        return trees[i].is_undecided && genes_[i].kind != Kind::modifier && genes_[i].kind != Kind::end;
    });
}

void F4Genome::replace(int begin, int end, std::span<const Instruction> genes) {
    genes_.insert(genes_.erase(genes_.begin() + begin, genes_.begin() + end), genes.begin(), genes.end());
}

bool F4Genome::remove_one(Kind kind, Dice& dice) {
    const int at = pick(kind, dice);
    if (at >= 0) replace(at, at + 1, {});
    return at >= 0;
}

int F4Genome::sprout(int stick, const Genes& daughter) {
    const int end = survey()[stick].end;
    replace(end, end, daughter);
    insert(stick, {Kind::divide});
    return end + 1;
}

void F4Genome::keep_side(int fork, bool keeps_first) {
    const std::vector<Subtree> trees = survey();
    const int second = trees[fork + 1].end;
    replace(fork, trees[fork].end, keeps_first ? copy(fork + 1, second) : copy(second, trees[fork].end));
}

bool F4Genome::drop_side(int fewest, int most, Dice& dice) {
    const std::vector<Subtree> trees = survey();
    // Two candidates for each gene: its first side and its second.
    const int chosen = dice.pick_index(2 * genes_.size(), [&](int i) {
        const int fork = i / 2;
        if (genes_[fork].kind != Kind::divide) return false;
        const int sticks = trees[i % 2 == 0 ? fork + 1 : trees[fork + 1].end].sticks;
        return sticks >= fewest && sticks <= most;
    });
    if (chosen >= 0) keep_side(chosen / 2, chosen % 2 == 1);
    return chosen >= 0;
}

bool F4Genome::graft_from(const F4Genome& donor, Dice& dice) {
    const int from = donor.pick_undecided(dice);
    const bool sprouts = dice.rng.chance(0.5);
    const int to = sprouts ? pick(Kind::stick, dice) : pick_undecided(dice);
    // A cut at the first gene would leave nothing of this parent.
    if (from < 0 || to < 0 || (to == 0 && !sprouts)) return false;
    const Genes limb = donor.copy(from, donor.survey()[from].end);
    if (sprouts) {
        sprout(to, limb);
    } else {
        replace(to, survey()[to].end, limb);
    }
    return true;
}

}  // namespace phasmid
