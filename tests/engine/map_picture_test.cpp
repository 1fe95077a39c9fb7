// Terrain from a PNG picture.
#include <gtest/gtest.h>
#include <png.h>

#include "base/file.h"
#include "engine/settings/experiment.h"
#include "physics/terrain.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

class MapPicture : public testing::Test {
protected:
    void draw(const std::string& name, unsigned format, unsigned width, unsigned height, const void* pixels,
              const void* palette = nullptr) {
        png_image image{.version = PNG_IMAGE_VERSION,
                        .width = width,
                        .height = height,
                        .format = format,
                        .colormap_entries = palette ? 4U : 0U};
        ASSERT_NE(png_image_write_to_file(&image, scratch.path(name).c_str(), 0, pixels, 0, palette), 0)
            << image.message;
    }

    Result<Settings> load(const std::string& toml) {
        Settings settings;
        return load_file(settings, scratch.write("mine.toml", toml)).map([&] { return settings; });
    }

    std::vector<double> heights(const std::string& map) {
        const Settings settings = must(load("terrain.map = '" + map + "'"));
        std::vector<double> all;
        for (const HeightMap::Cell& cell : settings.simulation.world.landscape.map->cells) all.push_back(cell.height);
        return all;
    }

    Scratch scratch;
};

using Bytes = std::vector<std::uint8_t>;

TEST_F(MapPicture, GivesTheSameHeightsHoweverItWasSaved) {
    const Bytes greys{0, 51, 102, 255};
    const Bytes colours{0, 0, 0, 51, 51, 51, 102, 102, 102, 255, 255, 255};
    draw("grey.png", PNG_FORMAT_GRAY, 2, 2, greys.data());
    draw("My Hills.PNG", PNG_FORMAT_RGB, 2, 2, colours.data());
    draw("clear.png", PNG_FORMAT_GA, 2, 2, Bytes{0, 255, 51, 9, 102, 0, 255, 255}.data());
    draw("deep.png", PNG_FORMAT_LINEAR_Y, 2, 2, std::vector<std::uint16_t>{0, 13107, 26214, 65535}.data());
    draw("palette.png", PNG_FORMAT_RGB_COLORMAP, 2, 2, Bytes{0, 1, 2, 3}.data(), colours.data());
    for (const char* name : {"grey.png", "My Hills.PNG", "clear.png", "deep.png", "palette.png"})
        EXPECT_EQ(heights(name), (std::vector{0.0, 0.2, 0.4, 1.0})) << name;
    EXPECT_EQ(heights("grey.png * 5 - 1"), (std::vector<double>{-1, 0, 1, 4}));
}

TEST_F(MapPicture, HasNorthAtItsTopAndIsStoredWithoutItsFile) {
    draw("a.png", PNG_FORMAT_GRAY, 2, 2, Bytes{0, 255, 0, 0}.data());
    const std::string stored =
        write_experiment(must(load("[worlds.hill]\nterrain = {map = 'a.png', style = 'blocks', ring = false}")));
    std::filesystem::remove(scratch.path("a.png"));
    Settings settings;
    must(read_stored_settings(settings, stored, {}));
    const Terrain terrain{worlds_of(settings).back().world.landscape};
    EXPECT_EQ(terrain.height(5, 5), 1);
    EXPECT_EQ(terrain.height(5, -5) + terrain.height(-5, 5), 0);
}

TEST_F(MapPicture, IsNeverReadForWhatIsStored) {
    draw("a.png", PNG_FORMAT_GRAY, 1, 1, Bytes{9}.data());
    Settings settings;
    EXPECT_HOLDS(refusal(read_stored_settings(settings, "terrain.map = '" + scratch.path("a.png") + "'", {})),
                 "a map starts with");
}

TEST_F(MapPicture, ThatIsBadIsRefusedWithItsPlaceAndCause) {
    draw("wide.png", PNG_FORMAT_GRAY, 1001, 1, Bytes(1001).data());
    draw("fine.png", PNG_FORMAT_GRAY, 2, 2, Bytes(4).data());
    scratch.write("cut.png", must(read_bytes(scratch.path("fine.png"))).substr(0, 50));
    scratch.write("words.png", "This is no picture.");
    const auto cause = [&](const std::string& map) { return refusal(load("\nterrain.map = '" + map + "'")); };
    EXPECT_HOLDS(cause("wide.png"), "1001 by 1 pixels");
    EXPECT_HOLDS(cause("cut.png"), "cut short");
    EXPECT_HOLDS(cause("words.png"), "Not a PNG");
    EXPECT_HOLDS(cause("absent.png"), "mine.toml:2");
    EXPECT_HOLDS(cause("fine.png times 2"), "scaling");
}

}  // namespace
}  // namespace phasmid::test
