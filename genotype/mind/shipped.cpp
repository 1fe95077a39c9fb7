#include "genotype/mind/shipped.h"

#include "genotype/mind/text.h"

namespace phasmid {
namespace {

constexpr std::string_view starter_genes = R"(
# Drives and senses are kept fainter than attention, so that a lesson is mostly about the kind of thing.
lobe perception x=2 y=4 width=8 height=13 threshold=10 rule="state plus state" duplicate=no cut=no
lobe drive x=14 y=4 width=8 height=2 copy=exclusive rule="state minus 64 times 128" duplicate=no cut=no
lobe source x=14 y=20 width=8 height=5 leakage=16 winner=yes rule="random 0 chem5 plus state" duplicate=no cut=no
lobe verb x=14 y=8 width=8 height=2 copy=exclusive threshold=32 leakage=40 winner=yes duplicate=no cut=no
lobe noun x=2 y=20 width=8 height=5 threshold=32 leakage=40 winner=yes duplicate=no cut=no
lobe sense x=14 y=12 width=8 height=4 copy=yes threshold=200 leakage=48 duplicate=no cut=no

# Type 0 says "do" and grows with reward. Type 1 says "don't" and grows with punishment. Each grows only by what the
# cell did not expect, so what two foods have in common cancels and what tells them apart is left.
lobe decision x=46 y=4 width=1 height=16 leakage=24 rest=80 gain=128 winner=yes rule="state plus type0 minus type1"
    duplicate=no cut=no
dendrites decision 0 source=concept fewest=32 most=32 fanout=8 min_strength=2 max_strength=4 migration=any_loose
    suscept_rate=32 suscept_rule="output true input true 255" stw_rate=104 ltw_interval=8
    reinforce_rule="chem0 true plus type1 minus type0 times 128 plus stw minus ltw"
    gain_interval=1 gain_rule="chem0 true suscept true stw" loss_interval=5 loss_rule=chem2
dendrites decision 1 source=concept fewest=32 most=32 fanout=8 min_strength=2 max_strength=4 migration=any_loose
    suscept_rate=32 suscept_rule="output true input true 255" stw_rate=104 ltw_interval=8
    reinforce_rule="chem1 true plus type0 minus type1 times 128 plus stw minus ltw"
    gain_interval=1 gain_rule="chem1 true suscept true stw" loss_interval=5 loss_rule=chem3

# What is striking counts for too little to fill a cell, so that a noun can outdo it.
lobe attention x=26 y=20 width=8 height=5 copy=yes leakage=24 winner=yes rule="state plus type0 plus type1"
    duplicate=no cut=no
dendrites attention 0 source=source fewest=1 most=1 min_weight=84 max_weight=84 min_strength=255 max_strength=255
dendrites attention 1 source=noun fewest=1 most=1 min_weight=255 max_weight=255 min_strength=255 max_strength=255

lobe concept x=26 y=4 width=16 height=8 rule=anded0 duplicate=no cut=no
dendrites concept 0 source=perception fewest=1 most=2 fanout=2 min_weight=255 max_weight=255
    min_strength=2 max_strength=10 migration=whole_cell
    gain_interval=1 gain_rule="output true chem0 plus chem2 true 255" loss_interval=4 loss_rule=chem1

# Learning.
receptor locus=decision.chem0 chemical=reward gain=96
receptor locus=decision.chem1 chemical=punishment gain=160
receptor locus=concept.chem0 chemical=reward
receptor locus=concept.chem2 chemical=punishment
# Dendrites wither only while too few are loose, so there is always room to learn.
emitter locus=concept.loose0 chemical=spare_concepts
emitter locus=decision.loose0 chemical=spare_do
emitter locus=decision.loose1 chemical=spare_dont
receptor locus=concept.chem1 chemical=spare_concepts nominal=24 inverted=yes
receptor locus=decision.chem2 chemical=spare_do nominal=8 inverted=yes
receptor locus=decision.chem3 chemical=spare_dont nominal=8 inverted=yes

# The drug adds noise to every category, and stops these two lobes from averaging it away.
receptor locus=source.chem5 chemical=hallucinogen
receptor locus=source.leakage chemical=hallucinogen threshold=40 nominal=16 gain=16 inverted=yes digital=yes
receptor locus=attention.leakage chemical=hallucinogen threshold=40 nominal=24 gain=16 inverted=yes digital=yes

# Drives. Slow needs rise without a raiser, which would punish whatever the creature happened to be doing.
receptor locus=body.pain chemical=pain
receptor locus=body.hunger chemical=hunger
receptor locus=body.sleepiness chemical=sleepiness
receptor locus=body.fear chemical=fear
receptor locus=body.sex chemical=sex
emitter locus=body.always chemical=sleepiness interval=3 gain=1 digital=yes
emitter locus=body.asleep chemical=sleepiness_reducer gain=16 digital=yes
emitter locus=body.always chemical=sex interval=2 gain=1 digital=yes stage=2

# Reward and punishment last for one tick. These two come first, so the receptors see them before they go.
reaction from=reward to=reward_echo
reaction from=punishment to=punishment_echo
# Changes in a drive teach, and its level does not.
reaction from="hunger_reducer + hunger" to=reward
reaction from="sex_reducer + sex" to=reward
reaction from="pain_reducer + pain" to=reward
reaction from=pain_raiser to="pain + punishment"
reaction from="sleepiness_reducer + sleepiness"
half_lives pain=40 hunger=56 fear=56 sex=80 pain_reducer=0 hunger_reducer=0 sleepiness_reducer=0 sex_reducer=0
    reward_echo=32 punishment_echo=32 spare_concepts=0 spare_do=0 spare_dont=0 starch=48 hallucinogen=64

stimulus event=patted significance=40 sense=patted asleep=yes gives="100 reward + 30 pain_reducer"
stimulus event=slapped significance=40 sense=slapped asleep=yes gives="100 pain_raiser + 40 fear"
stimulus event=struck significance=160 sense=slapped asleep=yes gives="60 pain_raiser + 120 fear"
stimulus event=courted significance=60 sense=patted
stimulus event=bumped sense=bumped gives="10 pain"
stimulus event=user_spoke sense=user_spoke
stimulus event=heard significance=10 sense=creature_spoke
stimulus event=did_court gives="80 sex_reducer"

instinct when=verb.eat action=eat chemical=reward
instinct when=verb.court action=court chemical=reward
instinct when=verb.strike action=strike chemical=reward
instinct when=verb.approach action=approach chemical=reward
instinct when=verb.retreat action=retreat chemical=reward
instinct when=verb.grip action=grip chemical=reward
instinct when=verb.release action=release chemical=reward
instinct when=verb.signal action=signal chemical=reward
instinct when=verb.rest action=rest chemical=reward
instinct when=verb.left action=left chemical=reward
instinct when=verb.right action=right chemical=reward
)";

constexpr std::string_view full_genes = R"(starter
lobe concept width=32 height=16
lobe decision x=61
lobe attention y=22
dendrites concept 0 most=3 spread=saw
receptor 5 nominal=64
dendrites decision 0 fewest=96 most=96
dendrites decision 1 fewest=96 most=96

# Each cell senses a chemical and emits another. Cells 0 and 1 hold glucose near 128, through a store of glycogen.
lobe regulator x=2 y=28 width=16 height=1 rule=state duplicate=no cut=no
receptor locus=regulator.0 chemical=glucose threshold=136
emitter locus=regulator.0 chemical=insulin gain=96
receptor locus=regulator.1 chemical=glucose nominal=120 inverted=yes
emitter locus=regulator.1 chemical=glucagon gain=96
reaction from="insulin + glucose" to=glycogen
reaction from="glucagon + glycogen" to=glucose
reaction from=starch to=glucose rate=40
concentration chemical=glucose amount=128
concentration chemical=glycogen amount=128
# Cell 2 tires a creature that has run out of glucose, and cell 3 frees more of it in a fright.
receptor locus=regulator.2 chemical=glucose nominal=64 inverted=yes
emitter locus=regulator.2 chemical=tiredness interval=4 gain=32
receptor locus=regulator.3 chemical=fear threshold=64
emitter locus=regulator.3 chemical=adrenaline gain=32
reaction from="adrenaline + glycogen" to=glucose rate=24
half_lives 1 glucose=80 insulin=0 glucagon=0 adrenaline=32 starch=255 tiredness=64 loneliness=72 crowding=48 anger=64

receptor locus=body.tiredness chemical=tiredness
receptor locus=body.loneliness chemical=loneliness
receptor locus=body.crowding chemical=crowding
receptor locus=body.anger chemical=anger
emitter locus=body.effort chemical=tiredness threshold=128 interval=4 gain=8
emitter locus=body.neighbours chemical=loneliness threshold=254 interval=4 gain=1 inverted=yes digital=yes
emitter locus=body.neighbours chemical=crowding threshold=102 gain=16
reaction from="tiredness_reducer + tiredness" to=reward
reaction from="loneliness_reducer + loneliness" to=reward
half_lives 1 tiredness_reducer=0 loneliness_reducer=0
stimulus 3 gives="60 pain_raiser + 120 fear + 80 anger"
stimulus 4 gives="40 loneliness_reducer"
stimulus event=did_rest gives="30 tiredness_reducer"

instinct when=drive.fear action=retreat chemical=reward amount=160
instinct when=drive.tiredness action=rest chemical=reward amount=100
instinct when=sense.near_edge action=left chemical=reward amount=160
# These wait for a sleep.
instinct when=drive.crowding action=retreat chemical=reward amount=100 stage=1
instinct when=sense.it_is_other_sex action=court chemical=reward amount=120 stage=2
)";

}  // namespace

const std::shared_ptr<const MindGenome>& starter_mind() {
    static const auto genome = std::make_shared<const MindGenome>(parse_mind(starter_genes).value());
    return genome;
}

const std::shared_ptr<const MindGenome>& full_mind() {
    static const auto genome = std::make_shared<const MindGenome>(parse_mind(full_genes).value());
    return genome;
}

}  // namespace phasmid
