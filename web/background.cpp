// The studio's long work, as jobs for the page's workers. worker.cpp does them.
#include "render/studio/state/background.h"

#include "base/text.h"
#include "engine/run/cluster/wire.h"
#include "engine/settings/experiment.h"
#include "web/jobs.h"

namespace phasmid {
namespace {

using Answer = std::optional<std::string>;

/// The search and the record stay in the page, and each batch is shared out. Its jobs keep it alive.
class PageRun : public std::enable_shared_from_this<PageRun> {
public:
    PageRun(RunFolder run, EvolveOptions options)
        : folder_(run.path),
          experiment_(write_experiment(run.settings)),
          options_(std::move(options)),
          run_(std::make_unique<RunFolder>(std::move(run))),
          evolution_(std::make_unique<SteppedEvolution>(*run_, options_)) {}

    std::future<Status> start() {
        go_on(evolution_->begin());
        return ended_.get_future();
    }

private:
    void go_on(Status status) {
        const bool goes_on = status && !evolution_->is_spent() && !options_.stop.stop_requested();
        if (goes_on) status = evolution_->plan().map([&](const Order& order) { share_out(order); });
        if (goes_on && status) return;
        status = status.and_then([&] { return evolution_->save(); });
        const bool concludes = status && !options_.stop.stop_requested();
        evolution_.reset();
        run_.reset();
        if (!concludes) return ended_.set_value(status);
        web::submit("conclusion", web::files_in(folder_), options_.stop,
                    [self = shared_from_this()](const Answer& answer) {
                        self->ended_.set_value(self->take_conclusion(answer));
                    });
    }

    void share_out(const Order& order) {
        const std::size_t count = std::min<std::size_t>(std::max(options_.threads, 1), order.recipes.size());
        answers_.assign(count, {});
        awaited_ = count;
        for (std::size_t i = 0; i < count; ++i) {
            const auto begin = static_cast<std::ptrdiff_t>(i * order.recipes.size() / count);
            const auto end = static_cast<std::ptrdiff_t>((i + 1) * order.recipes.size() / count);
            const Order piece{order.first_id + begin, {order.recipes.begin() + begin, order.recipes.begin() + end}};
            web::submit("children", std::array{experiment_, pack_order(piece)}, options_.stop,
                        [self = shared_from_this(), i](Answer answer) {
                            self->answers_[i] = std::move(answer);
                            if (--self->awaited_ == 0) self->go_on(self->take_children());
                        });
        }
    }

    [[nodiscard]] Status for_no_answer() const {
        if (options_.stop.stop_requested()) return {};
        return fail("a worker has failed, perhaps for want of memory", "the run can be continued");
    }

    Status take_children() {
        std::vector<ScoredChild> children;
        for (const Answer& answer : answers_) {
            if (!answer) return for_no_answer();
            Result<std::vector<ScoredChild>> some = unpack_children(*answer);
            if (!some) return pass_on(some);
            std::ranges::move(*some, std::back_inserter(children));
        }
        return evolution_->take(std::move(children));
    }

    [[nodiscard]] Status take_conclusion(const Answer& answer) const {
        if (!answer) return for_no_answer();
        const std::vector<std::string> parts = web::unbundle(*answer);
        return parts[0].empty() ? web::put_files(folder_, web::unbundle(parts[1])) : fail(parts[0]);
    }

    std::filesystem::path folder_;
    std::string experiment_;
    EvolveOptions options_;
    std::unique_ptr<RunFolder> run_;
    std::unique_ptr<SteppedEvolution> evolution_;
    std::vector<Answer> answers_;  ///< For each piece of the batch.
    std::size_t awaited_ = 0;
    std::promise<Status> ended_;
};

/// `read` makes the value of an answer, or of none.
template <class Read>
auto ask_worker(std::string_view kind, std::span<const Input> inputs, std::stop_token stop, Read read) {
    std::vector<std::string> parts;
    for (const Input& input : inputs)
        parts.insert(parts.end(), {write_experiment(*input.settings), write_gene_pool({&input.entry, 1})});
    const auto promise = std::make_shared<std::promise<decltype(read(Answer{}))>>();
    web::submit(kind, parts, std::move(stop),
                [promise, read](const Answer& answer) { promise->set_value(read(answer)); });
    return promise->get_future();
}

}  // namespace

std::future<Status> start_evolving(RunFolder run, EvolveOptions options) {
    return std::make_shared<PageRun>(std::move(run), std::move(options))->start();
}

std::future<std::vector<Evaluation>> start_scoring(std::vector<Input> inputs, std::stop_token stop) {
    return ask_worker("scores", inputs, std::move(stop), [count = inputs.size()](const Answer& answer) {
        std::vector<Evaluation> evaluations(count, {.trial = {Outcome::cut}, .fitness = {std::nullopt}});
        const std::vector<ScoredChild> scores = answer ? unpack_children(*answer).value() : std::vector<ScoredChild>{};
        for (std::size_t i = 0; i < scores.size(); ++i)
            evaluations[i] = {scores[i].trial, {scores[i].individual.fitness}};
        return evaluations;
    });
}

std::future<std::map<std::string, double>> start_testing_senses(Input input, std::stop_token stop) {
    return ask_worker("senses", {&input, 1}, std::move(stop), [](const Answer& answer) {
        const std::vector<std::string> parts = answer ? web::unbundle(*answer) : std::vector<std::string>{};
        std::map<std::string, double> reliance;
        for (std::size_t i = 0; i < parts.size(); i += 2) reliance[parts[i]] = parse_real(parts[i + 1]).value_or(0);
        return reliance;
    });
}

}  // namespace phasmid
