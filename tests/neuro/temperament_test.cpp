#include "tests/neuro/temperament_scene.h"

namespace phasmid::test {
namespace {

TEST(Temperament, AnAllyMakesABully) {
    Standoff{}.stranger(2.5, 5, 0).gives(Motive::fear, 180, 0.17).does(Act::none, 0);
    Standoff{}.stranger(2.5, 5, 0).ally(0, 1).gives(Motive::aggression, 31, 0.09).does(Act::strike, 1);
}

TEST(Temperament, PackHunters) {
    Standoff{"pack 0.5"}.stranger(6, 6, 0).ally(0, 1).gives(Motive::fear, 155, 0.28);
    Standoff{"pack 0.5"}.stranger(6, 6, 0).ally(0, 1).ally(0, -1).gives(Motive::aggression, 0, 0.07);
    Standoff{}.stranger(6, 6, 0).ally(0, 1).ally(0, -1).gives(Motive::fear, 180, 0.17);
}

TEST(Temperament, NearAndManyAreWorse) {
    Standoff{}.stranger(5, 3, 0).stranger(5, 0, 10).gives(Motive::fear, -167, 1);
    Standoff{}.stranger(1.5, 5, 0).gives(Motive::aggression, 0, 0.10);
    Standoff{}.stranger(1.5, 5, 0).stranger(1.5, 5, 1).stranger(1.5, 5, -1).gives(Motive::fear, 180, 0.75);
}

TEST(Temperament, HatredAndSuperstition) {
    Standoff{}.stranger(4, 5, 0).gives(Motive::fear, 180, 0.53);
    Standoff{"hate stranger 1.5"}.stranger(4, 5, 0).gives(Motive::aggression, 0, 0.22);
    Standoff{}.with(Category::corpse, 3, 0).gives(Motive::none, NAN, 0);
    Standoff{"dread corpse 1"}.with(Category::corpse, 3, 0).gives(Motive::fear, 180, 0.75);
}

TEST(Temperament, SafeGroundAndTheRadius) {
    Standoff{}.stranger(7, 5, 0).gives(Motive::fear, 180, 1);
    Standoff{}.stranger(7, 5, 0).ally(0, 4).gives(Motive::fear, 166, 0.70);
    Standoff{}.stranger(7, 13, 0).gives(Motive::none, NAN, 0);
}

TEST(Temperament, PanicIgnoresAllButCompulsion) {
    const auto scene = [] { return Standoff{}.hungry().stranger(25, 4, 0).food(0, 2); };
    scene().told(Command::Kind::go, 8, 0).gives(Motive::panic, 180, 1).disobeys();
    scene().told(Command::Kind::go, 8, 0, true).gives(Motive::loyalty, 0, 1).disobeys(false);
}

TEST(Temperament, LootAndMeat) {
    const auto scene = [] { return Standoff{}.strong(4).stranger(1, 3, 0); };
    scene().stranger(2, -5, 0).gives(Motive::aggression, 0, 0.31).does(Act::strike, 1);
    scene().stranger(2, -5, 0, 1.5).gives(Motive::desire, 180, 0.94).does(Act::grip, 2);
    Standoff{"carnivory 1"}.stranger(3, 4, 0).hungry(0.3).gives(Motive::fear, 180, 0.33);
    Standoff{"carnivory 1"}.stranger(3, 4, 0).hungry(0.9).gives(Motive::desire, 0, 0.20).does(Act::strike, 1);
    Standoff{"carnivory 1"}.with(Category::corpse, 4, 0).hungry(0.9).gives(Motive::desire, 0, 0.6).does(Act::eat, 1);
}

TEST(Temperament, ItemsOnBadAndGoodGround) {
    const auto scene = [] { return Standoff{}.hungry().food(5, 0).food(0, 6); };
    scene().gives(Motive::desire, 0, 0.58).does(Act::eat, 1);
    scene().stranger(4, 7, 0).gives(Motive::desire, 127, 0.50).does(Act::eat, 2);
    scene().stranger(0.5, 0, 7).gives(Motive::desire, 90, 0.64).does(Act::eat, 2);
}

TEST(Temperament, SpecificBehaviours) {
    Standoff{"keep water 0.8 at 2"}.with(Category::water, 6, 0).gives(Motive::specific, 0, 0.80).does(Act::stay, 1);
    Standoff{"seek hand 0.8"}.with(Category::hand, 0, 6).gives(Motive::specific, 90, 0.40);
    Standoff{"keep stranger 1.5 at 6"}.stranger(1, 2, 0).gives(Motive::specific, 180, 1);
    Standoff{"keep stranger 1.5 at 6"}.stranger(1, 10, 0).gives(Motive::specific, 0, 1);
}

TEST(Temperament, Boredom) {
    Standoff{}.gives(Motive::none, NAN, 0).tick(39).gives(Motive::boredom, NAN, 0.30);
    Standoff{}.set(&TemperamentState::tedium, 1).hungry(0.8).food(4, 0).gives(Motive::desire, 0, 0.53);
}

TEST(Temperament, Orders) {
    const auto ordered = [] { return Standoff{}.hungry().told(Command::Kind::go, 8, 0); };
    const auto forgotten = [&] { return ordered().food(-3, 0).set(&TemperamentState::unwatched, 60); };
    ordered().food(-3, 0).gives(Motive::loyalty, 0, 1).disobeys(false);
    forgotten().gives(Motive::desire, 180, 0.75).disobeys();
    forgotten().set(&TemperamentState::awe, 1).gives(Motive::loyalty, 0, 1);
    // The peer is at the very edge of the radius, where it makes no ground safe.
    forgotten().ally(0, 11.999, 1).gives(Motive::loyalty, 0, 0.79);
    ordered().food(-3, 0, 3).gives(Motive::desire, 180, 1).disobeys();
    ordered().stranger(5, 4, 3).gives(Motive::loyalty, -27, 1).disobeys(false);
    ordered().stranger(10, 4, 3).gives(Motive::fear, -87, 1).disobeys();
}

TEST(Temperament, GuardAndPet) {
    const auto guard = [] { return Standoff{}.hungry().told(Command::Kind::guard, 0, 0); };
    guard().food(6, 0).gives(Motive::none, NAN, 0).disobeys(false);
    guard().food(6, 0, 4).gives(Motive::desire, 0, 1);
    const auto pet = [] { return Standoff{}.told(Command::Kind::follow, 0, 0).set(&TemperamentState::tedium, 1); };
    pet().with(Category::hand, 1, 0).gives(Motive::boredom, NAN, 0.30).disobeys(false);
    pet().with(Category::hand, 5, 0).gives(Motive::loyalty, 0, 1);
}

TEST(Temperament, AMastersHoldFadesOutOfSightAndASlapRenewsIt) {
    Standoff scene;
    scene.hungry().told(Command::Kind::go, 8, 0).food(-3, 0).tick(240).gives(Motive::desire, 180, 0.75);
    for (int i = 0; i < 9; ++i) scene.temperament.slapped();
    scene.gives(Motive::loyalty, 0, 1).tick(239);
    EXPECT_NEAR(scene.temperament.state().awe, 0.5, 1e-9);
    scene.gives(Motive::desire, 180, 0.75).with(Category::hand, 0, 11).gives(Motive::loyalty, 0, 1);
}

TEST(Temperament, StopsWhereItWasSentAndGivesUpOnALostTarget) {
    Standoff{}.told(Command::Kind::go, 0.5, 0).gives(Motive::loyalty, NAN, 0).does(Act::stay, 0);
    Standoff scene;
    scene.temperament.command(Command{.kind = Command::Kind::attack, .target = 1});
    scene.stranger(1, 0, 5).gives(Motive::loyalty, 90, 1).does(Act::strike, 1);
    scene.things.clear();
    scene.gives(Motive::loyalty, 90, 1);
    scene.outlook.position.y += 5;
    scene.gives(Motive::none, NAN, 0).disobeys(false);
}

TEST(Temperament, ADreadedFoodIsLeftAloneAndAPatchOfItIsNoTerror) {
    Standoff scene{"dread berry 0.4"};
    scene.hungry().food(-5, 0);
    for (int i = 0; i < 30; ++i) scene.with(Category::berry, 3 + 0.1 * i, 0);
    scene.gives(Motive::desire, 180, 0.58).does(Act::eat, 1);
    Standoff{"dread berry 1, desire 4"}.hungry().with(Category::berry, 6, 0).gives(Motive::fear, 180, 0.5);
}

TEST(Temperament, KeepsToItsChoiceUntilAnotherIsAFifthBetter) {
    Standoff scene;
    scene.hungry().food(6, 0).food(-6, 0).gives(Motive::desire, 0, 0.5);
    scene.things[1].value = 1.15;
    scene.gives(Motive::desire, 0, 0.5);
    scene.things[1].value = 1.25;
    scene.gives(Motive::desire, 180, 0.625);
}

TEST(Temperament, SlipsOutSidewaysAndAlongWalls) {
    Standoff{"group 0"}.stranger(4, 5, 0).stranger(4, -5, 0).gives(Motive::fear, -90, 1);
    Standoff{}.stranger(7, 3, 4).with(Category::wall, -0.5, 0).gives(Motive::fear, -90, 1);
    Standoff{}.stranger(7, 5, 0).with(Category::wall, -0.5, 0).with(Category::wall, 0, -0.5).gives(Motive::fear, 90, 1);
}

TEST(Temperament, ShowsItsFeelingsAndItsGround) {
    Standoff scene;
    const Temperament& temperament = scene.hungry().stranger(4, 5, 0).food(0, -6).tick().temperament;
    EXPECT_NEAR(temperament.feelings().fear, 0.53, 0.01);
    EXPECT_EQ(temperament.feelings().desire, 0.5);
    ASSERT_EQ(temperament.areas().size(), 1U);
    EXPECT_EQ(temperament.areas()[0].kind, GroundArea::Kind::bad);
    EXPECT_NEAR(temperament.ground(Standoff::home + Vec2{3, 1.5}), -temperament.feelings().fear / 2, 1e-9);
    EXPECT_EQ(temperament.ground(Standoff::home + Vec2{8.1, 0}), 0);
}

TEST(Temperament, NoticesOnlyTheNearestOfACrowdAndCopesWithThingsUnderfoot) {
    Standoff scene{"keep kin 1 at 2"};
    scene.hungry().ally(0, 0).food(0, 0).with(Category::wall, 0, 0);
    for (int i = 500; i >= 0; --i) scene.stranger(3, 0.02 * i, 0);
    scene.gives(Motive::panic, 180, 1);
    EXPECT_EQ(scene.temperament.areas().size(), most_noticed + 1);
    for (const GroundArea& area : scene.temperament.areas()) EXPECT_LT(area.end.x, 0.5);
}

TEST(Temperament, GoesOnFromASavedStateBitForBit) {
    Standoff first;
    first.told(Command::Kind::guard, 1, 0).temperament.slapped();
    first.tick(30);
    Standoff second;
    second.temperament.restore(first.temperament.state());
    int turns = 0;
    for (int i = 0; i < 400; ++i) {
        const Vec2 heading = first.temperament.intent().heading;
        ASSERT_EQ(second.temperament.intent().heading, heading);
        ASSERT_EQ(second.temperament.feelings(), first.temperament.feelings());
        second.tick();
        turns += first.tick().temperament.intent().heading != heading ? 1 : 0;
    }
    EXPECT_NEAR(turns, 20, 12);
}

}  // namespace
}  // namespace phasmid::test
