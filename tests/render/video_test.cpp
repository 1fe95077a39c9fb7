#include <algorithm>
#include <csignal>

#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

class Videos : public InEmptyFolder {
protected:
    void SetUp() override {
        if (Process{{"sh", "-c", "command -v ffprobe"}}.wait().status != 0) GTEST_SKIP() << "no ffmpeg";
    }

    static Words render(const std::string& file, const std::string& seconds = "1") {
        return {"render", "XX[Sin][|,-1:0.3]", "-o", file, "--size", "160x90", "--duration", seconds};
    }

    std::string probe(const std::string& file, const std::string& entries) {
        return Process{{"ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries", entries, scratch.path(file)}}
            .wait()
            .out;
    }

    [[nodiscard]] auto files() const {
        return std::ranges::distance(std::filesystem::directory_iterator{scratch.path()});
    }
};

TEST_F(Videos, AnMp4SaysWhatItsColoursMean) {
    output_of(render("a.mp4"));
    EXPECT_EQ(probe("a.mp4", "stream=color_range,color_space,color_transfer,color_primaries"),
              "tv,bt709,bt709,bt709\n");
}

TEST_F(Videos, OneThatCannotBeWrittenFailsAndLeavesTheOldOne) {
    scratch.write("a.mp4", "old");
    Words command{"bash", "-c", "ulimit -f 1; exec \"$@\"", "limit"};
    for (const std::string& word : phasmid_command(render("a.mp4", "3"))) command.push_back(word);
    const Finished finished = Process{command, "", scratch.path()}.wait();
    EXPECT_EQ(finished.status, 1) << finished.err;
    EXPECT_HOLDS(finished.err, "could not write a.mp4");
    EXPECT_EQ(contents("a.mp4"), "old");
    EXPECT_EQ(files(), 1);
}

TEST_F(Videos, AGifLastsAsLongAsItShouldAtAnyRate) {
    Words words = render("a.gif", "6");
    words.insert(words.end(), {"--fps", "120"});
    EXPECT_HOLDS(phasmid(words).err, "at most 50");
    EXPECT_NEAR(std::stod(probe("a.gif", "format=duration")), 6, 0.03);
}

TEST_F(Videos, OneThatIsStoppedLeavesNothing) {
    Process process{phasmid_command(render("a.mp4", "600")), "", scratch.path()};
    ASSERT_TRUE(eventually([&] {
        std::error_code gone;
        for (const auto& entry : std::filesystem::directory_iterator{scratch.path()}) {
            if (entry.file_size(gone) > 0 && !gone) return true;
        }
        return false;
    }));
    process.send(SIGTERM);
    EXPECT_EQ(process.wait().status, -SIGTERM);
    EXPECT_EQ(files(), 0);
}

}  // namespace
}  // namespace phasmid::test
