"""Parsing, varying and simulating give what the command line gives."""

import concurrent.futures
import io
import json
import multiprocessing
import os
import pickle
import signal
import threading
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest

import phasmid

SHORT = phasmid.Settings(changes={"trial.duration": 3, "seed": 5, "physics.substeps": 2})
FLAGS = ["--set", "trial.duration=3", "--seed", 5, "--set", "physics.substeps=2"]


def test_a_model_describes_its_body_and_brain(cli, walker):
    model = phasmid.parse(walker)
    assert model.positions.tolist() == json.loads(cli("check", walker, "--json").stdout)["positions"]
    assert model.joints == [(0, 1), (1, 2), (2, 3), (1, 4)]
    assert model.neurons[1] == ("|", None, 1)
    assert model.connections[0] == (0, 1, 0.4)
    assert model.muscles == [1, 3]


def test_errors_have_the_command_lines_messages(cli):
    with pytest.raises(phasmid.Error) as error:
        phasmid.parse("XXZ")
    assert str(error.value) == json.loads(cli("check", "XXZ", "--json").stdout)["error"]
    assert pickle.loads(pickle.dumps(error.value)).args == error.value.args
    with pytest.raises(phasmid.Error, match="did you mean `world.gravity`"):
        phasmid.Settings(changes={"world.gravty": 1})
    with pytest.raises(phasmid.Error, match="no_such.gen"):
        phasmid.load("no_such.gen")
    with pytest.raises(phasmid.Error, match="feer"):
        phasmid.parse("X", temperament="feer 2")
    with pytest.raises(TypeError):
        phasmid.evaluate_all("XX")


def test_settings_take_every_kind_of_value():
    changes = {"world.water_level": np.float32(2.5), "world.birth_depth": None, "trial.strict": True,
               "physics.substeps": np.array([2, 3]), "food.places": [(1, 2, 3)], "genotype.start": ['X[N]"\n😀'],
               "physics.solver": "stock", "seed": 2**62, "world.gravity": 0.1 + 0.2}
    settings = phasmid.Settings("walk.toml", changes)
    assert [settings[key] for key in changes] == [2.5, None, True, [2, 3], [[1, 2, 3]], ['X[N]"\n😀'], "stock", 2**62,
                                                  0.1 + 0.2]
    assert settings["trial.combine"] == "worst"
    assert "world.gravty" not in settings
    assert pickle.loads(pickle.dumps(settings)) == settings != phasmid.Settings()
    assert phasmid.Settings("amphibian.toml").in_world("sea")["world.water_level"] > 0


def test_evaluation_equals_the_command_lines_to_the_bit(cli, walker):
    genotypes = [mutant.genotype for mutant in phasmid.mutate(walker, count=20, mutations=3)] + ["X[", "/*9*/LUR"]
    for settings, flags in [(SHORT, FLAGS), (phasmid.Settings("efficient.toml"), ["--experiment", "efficient.toml"])]:
        expected = [json.loads(line) for line in cli("eval", *genotypes, "--json", *flags).stdout.splitlines()]
        assert phasmid.evaluate_all(genotypes, settings) == expected
        assert phasmid.evaluate_all(genotypes, settings, threads=1) == expected


def test_a_trace_equals_the_command_lines(cli, walker):
    life = phasmid.trace(walker, SHORT)
    table = np.loadtxt(io.StringIO(cli("trace", walker, "--parts", *FLAGS).stdout), delimiter=",", skiprows=1)
    assert life.positions.shape == (181, 5, 3)
    assert np.array_equal(np.column_stack([life.time, life.centre, life.outputs, life.positions.reshape(181, -1)]),
                          table[:, 1:])
    with pytest.warns(phasmid.Note, match="starved"):
        assert len(phasmid.trace("X", SHORT.replace({"energy.start": 10})).time) == 11


def test_mutants_and_conversions_equal_the_command_lines(cli, walker):
    cli("mutate", walker, "--count", 5, "--mutations", 2, "--seed", 9, "-o", "mutants.gen")
    mutants = phasmid.mutate(walker, count=5, mutations=2, seed=9)
    assert [m.genotype for m in mutants] == [m.genotype for m in phasmid.load("mutants.gen")]
    for to in ["f0", "dot", "mjcf"]:
        assert phasmid.convert(walker, to) == cli("convert", walker, "--to", to).stdout
    assert len({phasmid.cross(walker, "X(X,X,X)", seed=seed).genotype for seed in range(10)}) > 3


def test_layers_survive_variation_saving_and_pickling():
    founder = phasmid.load("founder.gen")[0]
    child = phasmid.cross(phasmid.mutate(founder, count=1)[0], "XX")
    phasmid.save([child, "X"], "pool.gen")
    assert phasmid.load("pool.gen")[0].fields["mind"] == "starter"
    assert pickle.loads(pickle.dumps(founder)) == founder


def test_other_processes_get_the_same_results(walker):
    models = phasmid.mutate(walker, SHORT, count=3)
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(phasmid.evaluate, models)) == phasmid.evaluate_all(models)


def test_a_simulation_left_alone_is_the_trial_and_can_be_driven(walker):
    free = phasmid.Simulation(walker, SHORT)
    free.step(count=1000)
    assert free.is_over and free.time == 3
    assert free.result() == phasmid.evaluate(walker, SHORT)
    assert np.array_equal(free.positions, phasmid.trace(walker, SHORT).positions[-1])

    driven = phasmid.Simulation(walker, SHORT)
    driven.step([0, 0], count=60)
    assert driven.result()["displacement"] < 0.01
    driven.step([0.3, -7], count=60)
    assert driven.outputs[driven.model.muscles].tolist() == [0.3, -1]
    assert driven.result()["work"] > 1
    for signals in [[1], [0, float("nan")]]:
        with pytest.raises(ValueError):
            driven.step(signals)
    with pytest.raises(IndexError):
        driven.hold(99, 0)


def test_other_threads_run_during_a_batch_and_ctrl_c_ends_it(walker):
    # Hours of work, which only a thread that gets the GIL meanwhile can end.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        phasmid.evaluate_all([walker] * 20000, SHORT.replace({"trial.duration": 2000, "energy.idle_cost": 0}))


def test_a_notebook_gets_an_animation_in_which_a_name_stays_text(walker):
    svg = ElementTree.fromstring(phasmid.show(phasmid.parse(walker, name="<script>&"), seconds=1)._repr_svg_())
    assert svg.findtext("{*}title") == "<script>&"
    frames = svg.findall(".//{*}animate")[1].get("values").split(";")
    assert len(frames) == 31 and frames[0] != frames[-1]


def test_saving_keeps_each_creatures_world():
    eel = next(model for model in phasmid.load("champions.gen") if model.name == "Eel")
    phasmid.save([eel, *phasmid.mutate(eel, count=1), "X"], "mixed.gen")
    again, mutant, bare = phasmid.load("mixed.gen")
    assert phasmid.evaluate(again)["fitness"] == float(eel.fields["fitness"])
    assert (mutant.settings["world.water_level"], bare.settings) == (20, phasmid.Settings())


def test_saving_loses_nothing_of_a_source_a_run_or_a_read_only_file(cli):
    phasmid.save(["X", "XX"], "parents.gen")
    parents = phasmid.load("parents.gen")
    children = phasmid.mutate(parents[0], count=2)
    for lossy in (children, parents[:1]):
        with pytest.raises(phasmid.Error, match="overwrite=True"):
            phasmid.save(lossy, "./parents.gen")
    phasmid.save(parents + children, "parents.gen")
    assert len(phasmid.load("parents.gen")) == 4
    phasmid.save(phasmid.load("parents.gen")[:1], "parents.gen", overwrite=True)

    os.chmod("parents.gen", 0o400)
    assert cli("run", "walk.toml", "--set", "search.evaluations=1", "-o", "run").returncode == 0
    for path, cause in [("parents.gen", "read-only"), ("run/best.gen", "part of a run")]:
        with pytest.raises(phasmid.Error, match=cause):
            phasmid.save(["X"], path, overwrite=True)


def test_a_pickle_grows_the_same_body_and_guards_the_same_file():
    modern = phasmid.Settings(changes={"genotype.f1_modifiers": "modern", "genotype.f1_curves": "immediate"})
    model = phasmid.parse("LLXCCLLXX", modern)
    assert phasmid.evaluate(model, pickle.loads(pickle.dumps(SHORT))) == phasmid.evaluate(model, SHORT)

    phasmid.save(["X", "XX"], "pool.gen")
    with pytest.raises(phasmid.Error, match="came from"):
        phasmid.save(pickle.loads(pickle.dumps(phasmid.load("pool.gen")[1:])), "pool.gen")


def test_settings_are_whole_in_their_repr_and_their_pickle():
    staged = phasmid.Settings(changes={"stages.1.trial.duration": 1, "worlds.sea.world.water_level": 3})
    assert eval(repr(staged), vars(phasmid)) == staged
    emptied = staged.replace({"trial.duration": 2})
    assert pickle.loads(pickle.dumps(emptied)) == emptied


def test_an_object_in_the_ground_is_refused_as_on_the_command_line():
    with pytest.raises(phasmid.Error, match="in the ground"):
        phasmid.evaluate("XX", SHORT.replace({"balls.places": [[3, 0, -5]]}))
