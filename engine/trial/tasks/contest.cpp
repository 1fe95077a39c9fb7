// The rules of a contest: who wins, and by how much.
#include "base/format.h"
#include "base/math.h"
#include "engine/trial/task.h"
#include "engine/trial/tasks/pursuit.h"

namespace phasmid {
namespace {

using Game = ContestSettings::Game;

constexpr Pursuit::Names opponent_measures{"opponent_approach", "opponent_distance", "opponent_time"};

double distance_to_stick(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 run = to - from;
    const double share = std::clamp(glm::dot(point - from, run) / std::max(glm::dot(run, run), 1e-12), 0.0, 1.0);
    return glm::distance(point, from + share * run);
}

class ContestTask final : public Task {
public:
    ContestTask(Arena& arena, const TaskStart& start)
        : rules_(arena.settings.contest), duration_(arena.settings.trial.duration) {
        const Vec3 middle{0, 0, arena.world.terrain().height(0, 0)};
        if (rules_.game == Game::sumo) arena.markers.push_back({Marker::Kind::ring, middle, rules_.radius});
        for (const Entrant& entrant : start.entrants) {
            arena.creatures[players_.size()]->nearby.home = middle;
            Player& player = players_.emplace_back(Player{arena.creatures[players_.size()].get(), entrant.seat});
            for (const Joint& joint : entrant.model->joints) player.sticks.emplace_back(joint.part1, joint.part2);
            player.first_outwardness = std::min(1.0, outwardness(count() - 1));
            if (player.sticks.empty()) player.sticks.emplace_back(0, 0);
        }
    }

    void before(Arena& arena) override {
        for (int i = 0; rules_.game != Game::most && i < count(); ++i)
            arena.creatures[i]->nearby.goal = body_of(nearest_to(i)).mean_position();
    }

    void after(Arena& arena) override {
        ++steps_;
        for (int i = 0; i < count(); ++i) players_[i].pursuit.note_step([&] { return touches_another(i); });
        for (int i = 0; rules_.game == Game::sumo && i < count(); ++i) {
            if (players_[i].out_step || outwardness(i) <= 1) continue;
            players_[i].out_step = steps_;
            arena.creatures[i]->is_awake = false;
        }
    }

    void look(const Arena& /*arena*/, int creature) override {
        players_[creature].pursuit.look(body_of(creature), body_of(nearest_to(creature)).mean_position());
    }

    [[nodiscard]] bool is_decided() const override {
        if (rules_.game == Game::chase) return players_.front().pursuit.has_touched();
        return std::ranges::count_if(players_, [](const Player& player) { return !player.out_step; }) <= 1;
    }

    void report(const Arena& arena, int creature, Measures& measures) const override {
        players_[creature].pursuit.report(opponent_measures, arena.settings.trial, measures);
        double driven = 0;
        for (int other = 0; rules_.game == Game::sumo && other < count(); ++other) {
            if (other != creature)
                driven += rules_.radius * (std::min(1.0, outwardness(other)) - players_[other].first_outwardness);
        }
        measures["driven"] = driven;
    }

    /// Each has a score, which gives its margin, and a standing, which decides.
    void rank(std::span<Measures> all) const override {
        const auto lead = [&](int own, const auto& value_of) {
            double best = -unbounded;
            for (int other = 0; other < count(); ++other) best = other == own ? best : std::max(best, value_of(other));
            return value_of(own) - best;
        };
        for (int i = 0; i < count(); ++i) {
            const double edge = lead(i, [&](int one) { return standing_of(one, all[one]); });
            all[i]["won"] = edge > 0 ? 1 : 0;
            all[i]["lost"] = edge < 0 ? 1 : 0;
            all[i]["margin"] = lead(i, [&](int one) { return score_of(one, all[one]); });
        }
    }

private:
    struct Player {
        const Creature* creature = nullptr;
        int seat = 0;
        std::vector<std::pair<int, int>> sticks;
        Pursuit pursuit;
        double first_outwardness = 0;
        std::optional<int> out_step;  ///< When it left the ring.
    };

    [[nodiscard]] int count() const { return static_cast<int>(players_.size()); }
    [[nodiscard]] const Body& body_of(int creature) const { return players_[creature].creature->body(); }

    [[nodiscard]] double apart(int one, int other) const {
        return glm::distance(body_of(one).mean_position(), body_of(other).mean_position());
    }

    /// Of those that are still in, if any is.
    [[nodiscard]] int nearest_to(int own) const {
        const auto remoteness = [&](int other) {
            return std::pair{players_[other].out_step.has_value(), apart(own, other)};
        };
        int nearest = own == 0 ? 1 : 0;
        for (int other = nearest + 1; other < count(); ++other) {
            if (other != own && remoteness(other) < remoteness(nearest)) nearest = other;
        }
        return nearest;
    }

    /// Whether a part of the one is within reach of a stick of the other.
    [[nodiscard]] bool reaches(int one, int other) const {
        const Body& body = body_of(one);
        for (const auto& [first, second] : players_[other].sticks) {
            const Vec3 from = body_of(other).position(first);
            const Vec3 to = body_of(other).position(second);
            if (distance_to_stick(body.mean_position(), from, to) > body.radius() + rules_.reach) continue;
            for (int part = 0; part < body.part_count(); ++part) {
                if (distance_to_stick(body.position(part), from, to) <= rules_.reach) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool touches_another(int own) const {
        for (int other = 0; other < count(); ++other) {
            if (other == own || apart(own, other) > body_of(own).radius() + body_of(other).radius() + rules_.reach)
                continue;
            if (reaches(own, other) || reaches(other, own)) return true;
        }
        return false;
    }

    /// 0 in the middle of the ring, and 1 at its rim.
    [[nodiscard]] double outwardness(int creature) const {
        return glm::length(Vec2{body_of(creature).travelled_centre()}) / rules_.radius;
    }

    [[nodiscard]] double standing_of(int creature, const Measures& measures) const {
        const Player& player = players_[creature];
        if (rules_.game == Game::most) return measures[rules_.measure];
        if (rules_.game == Game::chase) return (player.seat == 0) == is_decided() ? 1 : 0;
        return player.out_step.value_or(steps_ + 1);
    }

    [[nodiscard]] double score_of(int creature, const Measures& measures) const {
        const Player& player = players_[creature];
        if (rules_.game == Game::most) return measures[rules_.measure];
        if (rules_.game == Game::sumo) return player.out_step ? -1 : -outwardness(creature);
        if (player.seat != 0) return 0;
        const double spare = std::max(0.0, 1 - steps_ * step_seconds / duration_);
        return is_decided() ? spare : -apart(0, 1) / (apart(0, 1) + rules_.gap);
    }

    ContestSettings rules_;
    double duration_;
    std::vector<Player> players_;
    int steps_ = 0;
};

Status check_contest(const SimulationSettings& settings) {
    const ContestSettings& contest = settings.contest;
    if (contest.game == Game::chase && contest.creatures != 2)
        return fail("a chase is between two creatures", "set `contest.creatures` to 2");
    if (settings.birth.place == BirthSettings::Place::random)
        return fail("a contest seats its creatures, so `birth.place` cannot be random", "set it to \"centre\"");
    const double nearest_seat = contest.gap / 2 / math::sin(math::pi / contest.creatures);
    if (contest.game == Game::sumo && contest.radius <= nearest_seat)
        return fail("the creatures would start outside the ring",
                    fmt::format("make `contest.radius` more than {:.3g} m, with room for their bodies", nearest_seat));
    const TaskKind* task = contest.game == Game::most ? task_of(contest.measure) : nullptr;
    if (task == nullptr || task->is_set(settings)) return {};
    return fail(fmt::format("nobody can have the most `{}`, as {}", contest.measure, task->lack),
                fmt::format("set {}, or change `contest.measure`", task->remedy));
}

}  // namespace

TaskKind contest_task() {
    return {.stream = 16,
            .measures = {{"won", "", "1 if it won its contest, and else 0."},
                         {"lost", "", "1 if it lost. In a draw both are 0."},
                         {"margin", "", "How far it is ahead of its best opponent, by the game's own count."},
                         {"driven", "m",
                          "In sumo: how much nearer to the rim its opponents end than they started, summed."},
                         {opponent_measures[0], "m",
                          "How far the centre moved towards the nearest opponent, less how far away from it."},
                         {opponent_measures[1], "m", "Mean distance of the centre from that opponent's."},
                         {opponent_measures[2], "s",
                          "When it first came within `contest.reach` of an opponent; `trial.duration` if never."}},
            .lack = "there is no contest",
            .remedy = "`contest.game`",
            .is_set = [](const SimulationSettings& s) { return s.contest.is_on(); },
            .set_up = [](Arena& arena, const TaskStart& start) -> std::unique_ptr<Task> {
                return std::make_unique<ContestTask>(arena, start);
            },
            .check = check_contest};
}

}  // namespace phasmid
