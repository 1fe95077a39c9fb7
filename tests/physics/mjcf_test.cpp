#include "physics/mjcf.h"

#include <gtest/gtest.h>

#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::string mjcf_of(std::string_view genotype, std::initializer_list<std::string> assignments = {},
                    std::string_view name = "") {
    const SimulationSettings settings = settings_with(assignments).simulation;
    std::vector<Diagnostic> notes;
    const std::string xml = must(write_mjcf(grow(genotype), name, settings.world, settings.physics, notes));
    return notes.empty() ? xml : notes.front().message;
}

int occurrences(std::string_view text, std::string_view piece) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find(piece, at)) != std::string_view::npos; ++at) ++count;
    return count;
}

TEST(Mjcf, HasTheLinksMassesMusclesAndContactPoints) {
    const std::string xml = mjcf_of("XXFX[|,r:0.5][@]", {"physics.substeps=4"});
    EXPECT_EQ(occurrences(xml, "<body "), 2);
    EXPECT_EQ(occurrences(xml, "</body>"), 2);
    EXPECT_EQ(occurrences(xml, "<pair geom1"), 4);
    EXPECT_HOLDS(xml, R"(timestep="0.00026041666666666666")");
    EXPECT_HOLDS(xml, R"(mass="4" fullinertia="1.44 3.44 3.44 0 0 0")");
    EXPECT_HOLDS(xml, R"(name="bend2" pos="-0.5 0 0" axis="0 0 1")");
    EXPECT_HOLDS(xml, R"(joint="bend2" kp="720" ctrlrange="-1.57079633 1.57079633" forcerange="-108 108")");
    EXPECT_HOLDS(xml, R"(<velocity name="bend2_speed" joint="bend2" kv="18"/>)");
    EXPECT_EQ(occurrences(xml, "damping="), 0) << "only a miss of the commanded speed is damped";
    EXPECT_HOLDS(xml, R"(geom2="part3" friction="0.896 0.896)");
}

TEST(Mjcf, AJointMetFromItsChildTurnsTheOtherWay) {
    const std::string xml = mjcf_of("//0\np:\np:1\np:2\nj:1,0\nj:2,1\nn:j=0,d=|\nn:j=0,d=@");
    EXPECT_HOLDS(xml, R"(axis="0 0 -1")");
    EXPECT_LT(xml.find(R"(<joint name="rotate0")"), xml.find(R"(<joint name="bend0")"));
}

TEST(Mjcf, ALoopIsClosedByAWeldAndElasticSticksAreSprings) {
    EXPECT_EQ(
        occurrences(mjcf_of("//0\np:\np:1\np:1,1\nj:0,1\nj:1,2\nj:2,0\nn:j=0,d=|\nn:j=1,d=|\nn:j=2,d=|"), "<weld "), 1);
    EXPECT_EQ(occurrences(mjcf_of("X", {"physics.sticks=elastic"}), "<joint "), 6);
}

TEST(Mjcf, ANameStaysTextAndWhatIsLeftOutIsSaid) {
    EXPECT_HOLDS(mjcf_of("X", {}, "\"/><a&"), R"(model="&quot;/&gt;&lt;a&amp;")");
    EXPECT_HOLDS(mjcf_of("X", {"world.water_level=1", "terrain.map=r 2 2"}), "leaves out: water, terrain");
}

}  // namespace
}  // namespace phasmid::test
