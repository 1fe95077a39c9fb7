#include "tests/pins/state_hash.h"

#include <bit>

#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"

namespace phasmid::pins {

void StateHash::add(std::int64_t number) {
    stream_ = stream_.fork(number);
}

void StateHash::add(double number) {
    add(std::bit_cast<std::int64_t>(number));
}

void StateHash::add(std::string_view bytes) {
    add(std::int64_t{std::ssize(bytes)});
    for (const char byte : bytes) add(std::int64_t{static_cast<unsigned char>(byte)});
}

void StateHash::add(const Vec3& vector) {
    add_each(vector.x, vector.y, vector.z);
}

void StateHash::add(const FoodBall& ball) {
    add_each(ball.id, ball.centre, ball.energy, category_names[static_cast<int>(ball.kind)]);
}

void StateHash::add(const Intent& intent) {
    add_each(intent.heading.x, intent.heading.y, intent.urgency, intent.near, act_names[static_cast<int>(intent.act)],
             intent.target);
}

void StateHash::add(const Body& body) {
    const BodyState state = body.state();
    for (const BodyState::Link& link : state.links)
        add_each(link.centre, link.frame[0], link.frame[1], link.frame[2], link.velocity, link.spin);
    for (const BodyState::Joint& joint : state.joints) {
        for (const int axis : {0, 1}) add_each(joint.angle[axis], joint.command[axis], joint.command_speed[axis]);
    }
}

void StateHash::add(const Creature& creature) {
    add_each(creature.body(), creature.vitals().energy, creature.vitals().eaten);
    for (const double output : creature.brain().outputs()) add(output);
    const Psyche& psyche = creature.psyche();
    if (const Mind* mind = psyche.mind()) add_each(mind->save(), mind->intent());
    if (const Temperament* temperament = psyche.temperament()) {
        const Feelings& feelings = temperament->feelings();
        add_each(temperament->intent(), feelings.fear, feelings.aggression, feelings.desire, feelings.boredom,
                 feelings.loyalty);
    }
}

void StateHash::add(const Trial& trial) {
    add(trial.creature());
    for (const FoodBall& ball : trial.creature().nearby.food) add(ball);
    for (const PlacedObject& placed : trial.arena().objects) add(*placed.body);
    // The state of a path and of a drill shows only in their measures.
    const Measures measures = trial.result().measures;
    add_each(measures.distance, measures["progress"], measures["stray"], measures["followed"], measures["fidget"]);
}

void StateHash::add(const Ecosystem& ecosystem) {
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Life& life = inhabitant.life;
        add_each(life.id, life.parents[0], life.parents[1], life.species, name_of(life.sex), life.carried,
                 inhabitant.genes->genotype, *inhabitant.creature);
    }
    for (const PlacedObject& placed : ecosystem.arena.objects) add(*placed.body);
    for (const Item& item : ecosystem.state.items) add_each(item.ball, item.withers);
    add_each(ecosystem.state.ledger.income(), ecosystem.state.ledger.expense());
}

void StateHash::add(const ScoredChild& birth) {
    const Individual& child = birth.individual;
    add_each(child.id, birth.parents[0], birth.parents[1], child.genotype);
    if (child.fitness) add(*child.fitness);
}

}  // namespace phasmid::pins
