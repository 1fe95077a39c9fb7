import subprocess
import sys
import warnings

import numpy as np
import pytest

import phasmid

gymnasium = pytest.importorskip("gymnasium")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")

BODY = "X[Bearing](X[|,p:1][G]RRX[|,p:1][@],X[T])"
SHORT = {"trial.duration": 0.5, "trial.settle": 0.5}


@pytest.mark.parametrize("experiment", ["walk.toml", "hunt.toml", "push.toml", "sumo.toml", "framsticks.toml"])
def test_gymnasiums_own_checks_pass_with_no_warning(experiment):
    env = gymnasium.make("phasmid.gym:phasmid/Creature-v0", genotype=BODY, settings=experiment, render_mode="rgb_array")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        env_checker.check_env(env.unwrapped)


@pytest.mark.parametrize("solver", ["block", "springs", "stock"])
def test_an_episode_is_the_life_that_a_simulation_has_and_its_rewards_add_up_to_the_fitness(solver):
    settings = phasmid.Settings(changes={**SHORT, "physics.solver": solver, "trial.layout": 7})
    env, simulation = phasmid.gym.CreatureEnv(BODY, settings), phasmid.Simulation(BODY, settings)
    env.reset(options={"layout": 7})
    env.action_space.seed(1)
    total = 0
    for step in range(30):
        action = 2 * env.action_space.sample()
        _, reward, terminated, truncated, _ = env.step(action)
        simulation.step(action)
        total += reward
        assert (terminated, truncated) == (False, step == 29)
    assert env.result() == simulation.result()
    assert total == pytest.approx(env.result()["fitness"]) and total > 0


def test_observations_are_the_receptors_and_the_joints():
    settings = phasmid.Settings(changes={"food.places": [50, 0, 0], "world.gravity": 0, "brain.silence": "T"})
    env = phasmid.gym.CreatureEnv("X[Bearing][T]X[@]", settings)
    assert env.observation_names == ["n0.Bearing", "n1.T", "n2.angle", "n2.speed"]
    assert env.reset(options={"layout": 0})[0] == pytest.approx([1, 0, 0, 0], abs=1e-3)
    rows = np.array([env.step([0.25])[0] for _ in range(120)])
    assert rows[-1, 2] == pytest.approx(np.pi / 4, abs=0.01)
    assert rows[:, 3].sum() / 60 == pytest.approx(rows[-1, 2], abs=1e-4)


def test_seeds_decide_the_layouts():
    env = phasmid.gym.CreatureEnv(BODY, "hunt.toml")
    first, again, other = (env.reset(seed=seed)[0] for seed in (1, 1, 2))
    assert (first == again).all() and first[0] != other[0]


@pytest.mark.parametrize("changes", [{}, {"energy.start": 20},
                                     {"contest.game": "chase", "contest.gap": 0.1, "contest.reach": 1,
                                      "birth.heading": "any"}])
def test_each_of_many_lives_as_it_would_alone_and_begins_again_after_its_end(changes):
    settings = phasmid.Settings(changes={**SHORT, "energy.work_cost": 1, **changes})
    count = 19
    envs = phasmid.gym.CreatureVectorEnv(BODY, settings, num_envs=count)
    actions = np.random.default_rng(1).uniform(-1, 1, (32, count, 3))
    first, _ = envs.reset(seed=1, options={"layout": np.arange(count)})
    steps = [envs.step(action) for action in actions]
    lengths = set()
    for i in range(count):
        env = phasmid.gym.CreatureEnv(BODY, settings)
        assert (env.reset(options={"layout": i})[0] == first[i]).all()
        for step, action in enumerate(actions):
            observation, *rest, _ = env.step(action[i])
            assert (observation == steps[step][0][i]).all() and rest == [column[i] for column in steps[step][1:4]]
            if any(rest[1:]):
                break
        lengths.add(step)
        assert [column[i] for column in steps[step + 1][1:4]] == [0, False, False]
        assert (steps[step + 1][0][i, -3:] == 0).all()
    assert len(lengths) > 1 or not changes


def test_a_picture_shows_the_creature_and_its_task():
    env = phasmid.gym.CreatureEnv(BODY, "push.toml", render_mode="rgb_array")
    env.reset(seed=1)
    red, green, blue = env.render().astype(int).transpose(2, 0, 1)
    for colour, other in [(green, blue), (red, green), (blue, red)]:
        assert (colour > other + 70).sum() > 20


def test_misuse_is_refused():
    with pytest.raises(phasmid.Error, match="no muscle"):
        phasmid.gym.CreatureEnv("X")
    with pytest.raises(phasmid.Error, match="no loose object"):
        phasmid.gym.CreatureEnv(BODY, phasmid.Settings(changes={"home.distance": 5}))
    env = phasmid.gym.CreatureEnv(BODY)
    with pytest.raises(RuntimeError, match="reset"):
        env.step([0, 0, 0])
    with pytest.raises(ValueError, match="whole number"):
        env.reset(options={"layout": -1})
    env.reset()
    with pytest.raises(ValueError, match="3 muscles"):
        env.step([0, 0])
    with pytest.raises(ValueError, match="not a number"):
        env.step([0, np.nan, 0])


def test_the_module_needs_no_gymnasium_until_it_is_asked_for():
    script = "import sys; sys.modules['gymnasium'] = None; import phasmid; print(phasmid.parse('X').name); phasmid.gym"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "X\n" and "needs Gymnasium" in done.stderr


def test_the_example_learns_to_triple_the_score_of_random_actions(root):
    output = subprocess.check_output([sys.executable, root / "python" / "examples" / "learn_to_run.py", "20"])
    assert float(output.split()[0]) > 3
