// What the rows say of when they are read must be true: a setting that would be refused really changes nothing.
#include "engine/settings/unread.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/settings/experiment.h"
#include "tests/pins/play.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

/// Another value that the row allows, if one is easily found.
bool nudge(Settings& settings, const Setting& row) {
    const SettingValue old = row.get(settings);
    std::vector<SettingValue> others{true, false, Reals{1, 2, 3, 4}, std::vector<Vec3>{{1, 2, 0}, {3, 4, 0}}};
    if (const auto* real = std::get_if<double>(&old)) others = {*real / 2, *real + 0.5};
    if (const auto* whole = std::get_if<std::int64_t>(&old)) others = {*whole + 3};
    if (std::holds_alternative<std::monostate>(old)) others = {0.5};
    for (const std::string& choice : row.choices) others.emplace_back(choice);
    return std::ranges::any_of(
        others, [&](const SettingValue& value) { return assign(settings, row, value) && row.get(settings) != old; });
}

class UnreadSettings : public testing::TestWithParam<std::size_t> {};

TEST_P(UnreadSettings, ChangeNoBitOfAPinnedScene) {
    using Kind = pins::Scene::Kind;
    const pins::Scene& scene = pins::scenes()[GetParam()];
    const Job job = scene.kind == Kind::lives ? Job::score : scene.kind == Kind::search ? Job::search : Job::ecosystem;
    Settings settings;
    for (const std::string_view toml : scene.settings) must(read_experiment(settings, toml, ""));

    Settings nudged = settings;
    int count = 0;
    for (const Setting& row : setting_table()) {
        // These scenes take their creature's layers from keys that `eval` would not.
        if (scene.kind == Kind::lives && (row.section() == "genotype" || row.section() == "ecosystem")) continue;
        if (is_read(settings, row.key, job)) continue;
        Settings tried = nudged;
        if (nudge(tried, row) && !is_read(tried, row.key, job)) {
            nudged = tried;
            ++count;
        }
    }
    EXPECT_GT(count, 20);
    const Scratch scratch;
    const std::string control = write_experiment(nudged);
    EXPECT_EQ(must(pins::play(scene, {scratch.path("a"), 1, control})).hash,
              must(pins::play(scene, {scratch.path("b"), 1})).hash);
}

INSTANTIATE_TEST_SUITE_P(, UnreadSettings, testing::Range(std::size_t{0}, pins::scenes().size()),
                         [](const auto& test) { return std::string{pins::scenes()[test.param].name}; });

}  // namespace
}  // namespace phasmid::test
