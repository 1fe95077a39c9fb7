// The program as a page or a worker drives it: one message at a time.
#include <algorithm>
#include <filesystem>

#include "base/output.h"
#include "render/scene/renderer.h"
#include "render/studio/state/workspace.h"
#include "render/studio/studio.h"
#include "web/jobs.h"
#include "web/page_window.h"

extern "C" void phasmid_send(const char* topic, std::size_t topic_size, const char* bytes, std::size_t size,
                             double number);

namespace phasmid::web {
namespace {

class Page {
public:
    Page(std::unique_ptr<Renderer> renderer, int workers)
        : renderer_(std::move(renderer)), studio_(Studio::open(window_, *renderer_, {.threads = workers})) {}

    void take(Message message) {
        Workspace& workspace = studio_->workspace();
        if (message.topic == "frame") {
            studio_->frame();
            drop_stopped_jobs();
            tell_page(workspace.notices);
        } else if (message.topic == "answer") {
            take_answer(static_cast<int>(message.numbers[0]), std::move(message.bytes), message.numbers[1] != 0);
        } else if (message.topic == "keep") {
            keep_work(workspace, message.numbers[0] != 0);
        } else if (message.topic == "link") {
            workspace.take_link(message.bytes);
        } else if (message.topic == "notice") {
            workspace.notices.push_back({std::move(message.bytes), message.numbers[0] != 0});
        } else {
            window_.take(std::move(message));
        }
    }

private:
    /// For screen readers.
    void tell_page(std::span<const Notice> notices) {
        std::string text;
        for (const Notice& notice : notices) text += notice.text + "\n";
        if (text != told_) send("notices", told_ = text);
    }

    /// A page can be closed at any moment, and its runs go with it. So what would be missed is put among the drafts,
    /// which the page stores: the champion of each run, and a living world.
    void keep_work(Workspace& workspace, bool with_world) {
        workspace.check(workspace.document.keep_draft());
        workspace.follow_run();  // A hidden page gets no frames.
        const std::optional<RunWatch>& watch = workspace.laboratory.watch;
        if (watch && !watch->view().champions.empty()) {
            const Input champion = watch->view().input(watch->view().champions.back());
            if (std::exchange(run_, watch->folder()) != watch->folder()) champions_.shelve();
            if (std::exchange(champion_, champion.name) != champion.name)
                workspace.check(champions_.keep(champion.entry));
        }
        if (with_world && workspace.ecosystem_view.is_unsaved())
            workspace.check(workspace.ecosystem_view.keep_latest());
    }

    PageWindow window_;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Studio> studio_;
    Drafts champions_{Drafts::usual_folder()};
    std::filesystem::path run_;  ///< These two are of the champion that was kept last.
    std::string champion_;
    std::string told_;
};

void receive(Message message) {
    static std::unique_ptr<Page> page;
    if (message.topic == "job") return send("answer", perform_job(message.bytes));
    if (page) return page->take(std::move(message));
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return send("failure", renderer.error().message);
    page = std::make_unique<Page>(std::move(*renderer), static_cast<int>(message.numbers[0]));
}

}  // namespace

void send(std::string_view topic, std::string_view bytes, double number) {
    phasmid_send(topic.data(), topic.size(), bytes.data(), bytes.size(), number);
}

}  // namespace phasmid::web

/// `bytes` starts with the topic, which takes `topic_size` of its `size`. The first message to a page opens the studio.
extern "C" [[gnu::visibility("default")]] void phasmid_receive(const char* bytes, std::size_t topic_size,
                                                               std::size_t size, double a, double b, double c,
                                                               double d) {
    phasmid::web::receive({{bytes, topic_size}, {bytes + topic_size, size - topic_size}, {a, b, c, d}});
}
