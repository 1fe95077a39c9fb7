"""Numbers for outside optimisers, traces, audits, matches and sweeps."""

import json
import pathlib

import numpy as np
import pytest

import phasmid

BRIEF = {"trial.duration": 0.5, "trial.settle": 0}


def test_numbers_have_names_and_bounds_and_go_back_in():
    model = phasmid.parse("XX[Sin,f0:0.1,t:2][|,-1:0.3,p:0.5]", name="Worm")
    names, values, low, high, _ = model.numbers
    assert dict(zip(names, values)) == {"n1.n0": 0.3, "n0.t": 2, "n1.p": 0.5, "n0.f0": 0.1}
    assert (low[1], high[1], low[2], high[2]) == (-np.inf, np.inf, 0, 1)
    changed = model.with_numbers([-0.12345, 1, 7, 0.2])
    assert changed.numbers.values.tolist() == [-0.123, 1, 1, 0.2]
    assert (changed.name, changed.connections[0].weight) == ("Worm", -0.123)
    with pytest.raises(ValueError, match="4 numbers"):
        model.with_numbers([1])
    with pytest.raises(ValueError, match="n0.t is not finite"):
        model.with_numbers([0, np.nan, 0, 0])
    assert phasmid.parse("/*9*/UD").with_numbers([]).genotype == "/*9*/UD"


def test_every_champion_is_itself_with_its_own_numbers():
    for model in phasmid.load("shipped:champions.gen"):
        names, values, low, high, scale = model.numbers
        assert len(set(names)) == len(values) and (low <= values).all() and (values <= high).all() and all(scale > 0)
        assert model.with_numbers(values).positions == pytest.approx(model.positions, abs=0.01), model.name


def test_numbers_that_give_no_body_are_an_error_and_not_a_copy():
    model = phasmid.parse("//0\np:\np:1\nj:0,1")
    with pytest.raises(phasmid.Error, match="no valid body"):
        model.with_numbers([9 if name == "p1.x" else value for name, value in zip(*model.numbers[:2])])


def test_a_trace_has_velocities_and_contacts():
    life = phasmid.trace("X", phasmid.Settings(changes={"trial.settle": 0, "world.birth_height": 1}), steps=90)
    assert life.velocities[10, :, 2] == pytest.approx(-9.81 / 6, rel=0.01)
    assert (life.contacts == (life.positions[:, :, 2] <= 0.005)).all()
    assert life.contacts[-1].all() and not life.contacts[0].any()


def test_a_fitness_sees_a_trace_of_each_life_that_was_scored(walker):
    settings = phasmid.Settings(changes={**BRIEF, "genotype.start": walker, "search.evaluations": 150,
                                         "food.count": 1, "trial.combine": "mean", "search.batch": 16})

    def fitness(child):
        ways = [np.hypot(*(life.centre[-1] - life.centre[0])[:2]) for life in child["traces"]]
        assert len(ways) == 2 and np.mean(ways) == pytest.approx(child["displacement"], abs=1e-12)
        return max(ways)

    assert phasmid.run(settings, fitness=fitness, traces=True).summary["best_fitness"] > 0


def test_audits_and_matches_are_the_command_lines(cli, walker):
    settings = phasmid.Settings("sumo.toml", {"trial.duration": 1, "contest.radius": 2.5})
    pathlib.Path("e.toml").write_text(settings.to_toml())
    audit = cli("audit", walker, "--experiment", "e.toml", "--json").stdout
    assert phasmid.audit(walker, settings) == json.loads(audit)
    lines = cli("match", walker, "X", "XXXXX", "--experiment", "e.toml", "--json").stdout.splitlines()
    standings = phasmid.match([walker, "X", "XXXXX"], settings)
    assert standings == [json.loads(line) for line in lines] and standings[1]["wins"] > 0
    with pytest.raises(phasmid.Error, match="at least two"):
        phasmid.match(["X"])
    with pytest.raises(phasmid.Error, match="no contest"):
        phasmid.match(["X", "XX"], phasmid.Settings())


def test_a_sweep_gives_its_results_and_goes_on():
    pathlib.Path("s.toml").write_text("seeds = 2\n[arms.1]\n[grid]\nworld.gravity = [1, 2.5]")
    rows = phasmid.sweep("s.toml", changes={**BRIEF, "search.evaluations": 20})
    assert [(row["arm"], row["world.gravity"], row["seed"]) for row in rows] == [
        ("1", 1, 1), ("1", 1, 2), ("1", 2.5, 1), ("1", 2.5, 2)]
    assert phasmid.read_run(rows[3]["folder"]).summary["best_fitness"] == rows[3]["best_fitness"]
    assert {row["evaluations"] for row in phasmid.sweep("runs/s", changes={"search.evaluations": 30})} == {30}
    with pytest.raises(phasmid.Error, match="absent.toml"):
        phasmid.sweep("absent.toml")
