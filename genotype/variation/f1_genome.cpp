#include "genotype/variation/f1_genome.h"

#include <algorithm>
#include <utility>

#include "genotype/variation/brain_surgery.h"
#include "genotype/variation/modifier_edits.h"

namespace phasmid {
namespace {

constexpr std::size_t max_branches = 6;

/// A stick, as its chain and its position there.
struct Spot {
    Chain* chain = nullptr;
    std::size_t index = 0;
};

Spot find_stick(Chain& root, std::size_t ordinal) {
    for (Chain* chain : chains_of(root)) {
        if (ordinal < chain->sticks.size()) return {chain, ordinal};
        ordinal -= chain->sticks.size();
    }
    return {};
}

Spot pick_stick(Chain& root, Dice& dice) {
    return find_stick(root, dice.rng.below(sticks_of(root).size()));
}

/// Takes the stick at the spot, and all beyond it, out of its chain.
Chain cut(const Spot& spot) {
    std::vector<Stick>& sticks = spot.chain->sticks;
    Chain limb{{sticks.begin() + spot.index, sticks.end()},
               std::exchange(spot.chain->fork_modifiers, {}),
               std::exchange(spot.chain->branches, {})};
    sticks.resize(spot.index);
    return limb;
}

/// For a chain with no fork.
void extend(Chain& chain, Chain limb) {
    chain.sticks.insert(chain.sticks.end(), limb.sticks.begin(), limb.sticks.end());
    chain.fork_modifiers = std::move(limb.fork_modifiers);
    chain.branches = std::move(limb.branches);
}

void reflect(std::string& modifiers) {
    std::ranges::transform(modifiers, modifiers.begin(), reflected);
}

void reflect(Chain& limb) {
    for (Stick& stick : limb.sticks) reflect(stick.modifiers);
    reflect(limb.fork_modifiers);
    std::ranges::reverse(limb.branches);
    for (Chain& branch : limb.branches) reflect(branch);
}

void drop_needless_forks(Chain& chain) {
    for (Chain& branch : chain.branches) drop_needless_forks(branch);
    const auto live = std::ssize(chain.branches) - std::ranges::count_if(chain.branches, &Chain::is_empty);
    if (live == 0) {
        extend(chain, {});
    } else if (live == 1 && chain.sticks.empty()) {
        Chain only = std::move(*std::ranges::find_if_not(chain.branches, &Chain::is_empty));
        chain = std::move(only);
    }
}

Chain* pick_fork(Chain& root, Dice& dice) {
    const std::vector<Chain*> chains = chains_of(root);
    const int chosen = dice.pick_index(chains.size(), [&](int i) { return !chains[i]->branches.empty(); });
    return chosen < 0 ? nullptr : chains[chosen];
}

int pick_empty_branch(const Chain& fork, Dice& dice) {
    return dice.pick_index(fork.branches.size(), [&](int i) { return fork.branches[i].is_empty(); });
}

SiteMap no_sites(int sticks) {
    return {std::vector<int>(sticks + 1, -1), std::vector<int>(sticks, -1)};
}

void map_stick(SiteMap& map, int from, int to) {
    map.joints[from] = to;
    map.parts[from + 1] = to + 1;
}

}  // namespace

F1Genome::F1Genome(std::string_view text, const Model& model)
    : body_(read_tree(text)), next_id_(static_cast<int>(model.joints.size())) {
    brain = model.brain;
}

int F1Genome::add_limb(Dice& dice) {
    const Stick stick = new_stick(dice);
    Chain limb{.sticks = {stick}};
    if (dice.rng.chance(0.25)) limb.sticks.push_back(new_stick(dice));
    sprout(std::move(limb), dice);
    return stick.id;
}

int F1Genome::add_stick(Dice& dice) {
    const Stick stick = new_stick(dice);
    if (dice.rng.chance(0.5)) {
        sprout({.sticks = {stick}}, dice);
    } else {
        const auto [chain, index] = pick_stick(body_, dice);
        chain->sticks.insert(chain->sticks.begin() + index + dice.rng.below(2), stick);
    }
    return stick.id;
}

bool F1Genome::remove_stick(Dice& dice) {
    const auto [chain, index] = pick_stick(body_, dice);
    chain->sticks.erase(chain->sticks.begin() + index);
    return tidy_up();
}

bool F1Genome::remove_limb(Dice& dice) {
    cut(pick_stick(body_, dice));
    return tidy_up();
}

bool F1Genome::mirror_limb(Dice& dice) {
    Chain* fork = pick_fork(body_, dice);
    if (fork == nullptr) return false;
    const int last = static_cast<int>(fork->branches.size()) - 1;
    const int side =
        dice.pick_index(last + 1, [&](int i) { return 2 * i != last && !sticks_of(fork->branches[i]).empty(); });
    if (side < 0) return false;

    Chain image = fork->branches[side];
    reflect(image);
    mirror_neurons(brain, adopt(image, brain, next_id_), dice.rng.chance(0.5));
    fork->branches[last - side] = std::move(image);
    return tidy_up();
}

bool F1Genome::change_shape(Dice& dice) {
    return change_modifier(shape_letters, dice);
}

bool F1Genome::change_material(Dice& dice) {
    return change_modifier(material_letters, dice);
}

bool F1Genome::change_branching(Dice& dice) {
    Chain* fork = pick_fork(body_, dice);
    if (fork == nullptr) return false;
    std::vector<Chain>& branches = fork->branches;
    const int empty = pick_empty_branch(*fork, dice);
    const int action = dice.rng.below(3);
    if (action == 0 && branches.size() < max_branches) {
        branches.emplace(branches.begin() + dice.rng.below(branches.size() + 1));
    } else if (action == 1 && empty >= 0) {
        branches.erase(branches.begin() + empty);
        if (branches.size() == 1) extend(*fork, Chain{branches.front()});
    } else if (branches.size() > 1) {
        const int left = dice.rng.below(branches.size() - 1);
        std::swap(branches[left], branches[left + 1]);
    }
    return true;
}

bool F1Genome::graft_from(const F1Genome& donor, Dice& dice) {
    Chain donor_body = donor.body_;
    const int ordinal = dice.rng.below(donor.next_id_);
    Chain limb = cut(find_stick(donor_body, ordinal));

    // Relatives have the same limb at the same place in the text, so a swap there is likeliest to work.
    const bool at_same_place = ordinal < next_id_ && dice.rng.chance(0.5);
    match_tempo(brain, adopt(limb, donor.brain, donor.next_id_));
    if (!at_same_place && dice.rng.chance(0.5)) {
        sprout(std::move(limb), dice);
    } else {
        const Spot spot = at_same_place ? find_stick(body_, ordinal) : pick_stick(body_, dice);
        cut(spot);
        extend(*spot.chain, std::move(limb));
    }
    return tidy_up();
}

Stick F1Genome::new_stick(Dice& dice) {
    Stick stick{.id = next_id_++};
    for (const std::string_view letter : {"R", "L"}) {
        if (dice.pick_modifier(letter) != '\0') nudge(stick.modifiers, letter[0], dice.rng.below(5) - 2);
    }
    return stick;
}

void F1Genome::sprout(Chain limb, Dice& dice) {
    auto [chain, index] = pick_stick(body_, dice);
    if (chain == &body_ && index == 0 && dice.rng.chance(0.25)) {
        body_ = {.branches = {{}, std::move(body_), {}}};  // At the very first part.
    } else if (index + 1 < chain->sticks.size()) {
        Chain rest = cut({chain, index + 1});
        chain->branches = {{}, std::move(rest), {}};  // The middle of three branches goes straight on.
    } else if (chain->branches.empty()) {
        chain->branches.resize(dice.rng.below(3));
    }

    std::vector<Chain>& branches = chain->branches;
    if (branches.size() < 2 && std::ranges::all_of(branches, &Chain::is_empty)) {
        extend(*chain, std::move(limb));
    } else if (const int empty = pick_empty_branch(*chain, dice); empty >= 0) {
        branches[empty] = std::move(limb);
    } else {
        branches.insert(branches.begin() + dice.rng.below(branches.size() + 1), std::move(limb));
    }
}

bool F1Genome::change_modifier(std::string_view letters, Dice& dice) {
    const char letter = dice.pick_modifier(letters);
    if (letter == '\0') return false;
    const int direction = dice.rng.chance(0.5) ? 1 : -1;
    nudge(dice.rng.pick(sticks_of(body_))->modifiers, letter, direction);
    return true;
}

int F1Genome::adopt(Chain& limb, const Brain& donor, int donor_sticks) {
    SiteMap map = no_sites(donor_sticks);
    const int first_id = next_id_;
    for (Stick* stick : sticks_of(limb)) {
        map_stick(map, stick->id, next_id_);
        stick->id = next_id_++;
    }
    return graft_neurons(brain, donor, map, end_of(first_id), first_id);
}

bool F1Genome::tidy_up() {
    drop_needless_forks(body_);
    SiteMap map = no_sites(next_id_);
    for (const Stick* stick : sticks_of(body_)) map_stick(map, stick->id, stick->id);
    follow_body(brain, map);
    return !body_.is_empty();
}

}  // namespace phasmid
