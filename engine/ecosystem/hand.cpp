#include "engine/ecosystem/hand.h"

#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"
#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {
namespace {

constexpr double shove_speed = 3;

void touch_with_hand(Inhabitant& inhabitant, Event event) {
    if (Mind* mind = inhabitant.creature->psyche().mind()) mind->feel(event, hand_id, Category::hand);
}

}  // namespace

void move_hand(Ecosystem& ecosystem, std::optional<Vec2> place) {
    ecosystem.state.hand = place;
}

ThingId place_food(Ecosystem& ecosystem, Category kind, Vec2 place) {
    const double energy = ecosystem.rules.simulation.food.full_size(kind);
    ecosystem.state.ledger.given += energy;
    return add_item(ecosystem, {{place, ecosystem.arena.world.top_floor(place.x, place.y)}, energy, kind}).ball.id;
}

ThingId drop_in(Ecosystem& ecosystem, const Genes& genes, Vec2 place, double heading) {
    ecosystem.state.ledger.given += cost_of(genes->model, ecosystem.rules);
    const Life life = new_life(ecosystem);
    return add_inhabitant(ecosystem, life, genes, newborn_psyche(life, genes->model, ecosystem.rules), place, heading)
        .life.id;
}

void pat(Inhabitant& inhabitant) {
    touch_with_hand(inhabitant, Event::patted);
}

void slap(Inhabitant& inhabitant) {
    touch_with_hand(inhabitant, Event::slapped);
    if (Temperament* temperament = inhabitant.creature->psyche().temperament()) temperament->slapped();
}

void shove(Inhabitant& inhabitant, Side side) {
    const Vec2 front = inhabitant.creature->facing();
    inhabitant.creature->body().shove((side == Side::left ? shove_speed : -shove_speed) * Vec3{-front.y, front.x, 0});
    touch_with_hand(inhabitant, side == Side::left ? Event::shoved_left : Event::shoved_right);
}

Status point_out(Ecosystem& ecosystem, Inhabitant& inhabitant, ThingId thing) {
    Mind* mind = inhabitant.creature->psyche().mind();
    if (mind == nullptr) return fail("this creature has no mind, so it attends to nothing");
    if (const Item* item = ecosystem.item(thing)) {
        mind->point_at(thing, item->ball.kind);
    } else if (const Inhabitant* other = ecosystem.inhabitant(thing); other != nullptr && other != &inhabitant) {
        mind->point_at(thing, category_of(other->life, inhabitant));
    } else if (thing == hand_id) {
        mind->point_at(thing, Category::hand);
    } else {
        return fail("there is nothing there to look at");
    }
    return {};
}

}  // namespace phasmid
