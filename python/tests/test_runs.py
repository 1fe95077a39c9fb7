import functools
import multiprocessing
import os
import pathlib
import signal
import threading

import pytest

import phasmid

BRIEF = phasmid.Settings(changes={"trial.duration": 1, "trial.settle": 1, "search.evaluations": 400})


def length(child):
    return -abs(child["length"] - 5)


def test_a_run_equals_the_command_lines(cli):
    pathlib.Path("brief.toml").write_text(BRIEF.to_toml())
    assert cli("run", "brief.toml", "--out", "theirs").returncode == 0
    ours, theirs = phasmid.run("brief.toml"), phasmid.read_run("theirs")
    assert ours.folder == pathlib.Path("runs/brief-1")
    assert ours.query("SELECT * FROM individuals") == theirs.query("SELECT * FROM individuals")
    assert ours.progress["evaluations"][-1] == 400
    assert phasmid.evaluate(ours.champions[0])["fitness"] == ours.summary["best_fitness"] == ours.progress["best"][-1]
    with pytest.raises(phasmid.Error, match="already holds a run"):
        phasmid.run(BRIEF, "theirs")


def test_a_function_gives_the_fitness_and_only_python_can_go_on_with_it(cli):
    run = phasmid.run(BRIEF, "run", fitness=lambda child: None if child["parts"] > 6 else length(child))
    assert -0.1 < run.summary["best_fitness"] <= 0
    assert run.query("SELECT id FROM individuals WHERE outcome = 'cut' OR (parts > 6 AND fitness NOT NULL)") == []
    assert "Python function" in cli("resume", "run", "--set", "search.evaluations=500").stderr
    with pytest.raises(phasmid.Error, match="Python function"):
        phasmid.resume("run")


@pytest.mark.parametrize("fault", [KeyboardInterrupt, ZeroDivisionError])
def test_a_run_that_an_exception_stops_resumes_to_the_same_end(fault):
    faults = [fault]

    def failing(child):
        if child["id"] == 250 and faults:
            raise faults.pop()()
        return length(child)

    with pytest.raises(fault):
        phasmid.run(BRIEF, "broken", fitness=failing)
    broken, whole = phasmid.resume("broken", fitness=failing), phasmid.run(BRIEF, "whole", fitness=length)
    assert broken.query("SELECT * FROM individuals") == whole.query("SELECT * FROM individuals")


def test_several_objectives_need_a_number_each():
    settings = BRIEF.replace({"search.algorithm": "nsga2", "fitness.maximize": ["length", "-parts"]})
    run = phasmid.run(settings, "front", fitness=lambda child: (child["length"], -10 * child["parts"]))
    assert all(float(model.fields["objective2"]) <= -20 for model in phasmid.load(run.folder / "front.gen"))
    with pytest.raises(ValueError, match="gave 1 numbers"):
        phasmid.run(settings, "bad", fitness=length)


def test_an_ecosystem_runs_reports_and_extends():
    times = []
    settings = phasmid.Settings("ecosystem.toml", {"ecosystem.founders": 4, "ecosystem.duration": 10})
    phasmid.run(settings, "world", report=lambda time, generation: times.append(time))
    run = phasmid.resume("world", {"ecosystem.duration": 20})
    assert times == [5, 10]
    assert run.progress["time"].tolist() == [0, 10, 20]
    assert len(run.champions) == run.summary["alive"]


def near(aim):
    return lambda child: -abs(child["length"] - aim)


def weighted(child, weight):
    return weight * child["length"]


@pytest.mark.parametrize("first, other", [
    (lambda child: child["length"], lambda child: child["span"]),
    (near(3), near(4)),
    (functools.partial(weighted, weight=1), functools.partial(weighted, weight=2)),
    (length, len),
])
def test_another_function_is_refused_unless_it_is_meant(first, other):
    phasmid.run(BRIEF.replace({"search.evaluations": 100}), "run", fitness=first)
    before = pathlib.Path("run/experiment.toml").read_text()
    with pytest.raises(phasmid.Error, match="new_fitness"):
        phasmid.resume("run", {"search.evaluations": 150}, fitness=other)
    assert pathlib.Path("run/experiment.toml").read_text() == before
    assert phasmid.resume("run", {"search.evaluations": 150}, fitness=first).summary["epochs"] == 1
    with pytest.warns(phasmid.Note, match="new epoch"):
        phasmid.resume("run", {"search.evaluations": 300}, fitness=other, new_fitness=True)
    assert phasmid.resume("run", {"search.evaluations": 320}, fitness=other).summary["epochs"] == 2


def test_a_function_that_keeps_count_or_is_made_again_is_the_same():
    calls = 0

    def counting(child):
        nonlocal calls
        calls += 1
        return length(child)

    for folder, make in [("a", lambda: counting), ("b", lambda: near(3))]:
        phasmid.run(BRIEF.replace({"search.evaluations": 70}), folder, fitness=make())
        assert phasmid.resume(folder, {"search.evaluations": 90}, fitness=make()).summary["epochs"] == 1


def test_a_functions_run_is_never_judged_by_the_formula(cli):
    short = BRIEF.replace({"search.evaluations": 70})
    phasmid.run(short, "formula")
    phasmid.run(short, "three", fitness=near(3))
    run = phasmid.run(short, "four", fitness=near(4))
    assert phasmid.evaluate(run.champions[0])["fitness"] is None
    for source in ("four", "four/best.gen"):
        evaluated = cli("eval", source, "--pick", 0, "--json")
        assert '"fitness":null' in evaluated.stdout and "Python function near" in evaluated.stderr
    assert "No verdict" in cli("audit", "four", "--pick", 0).stdout
    assert '"fitness":null' not in cli("eval", "four", "--json", "--set", "fitness.maximize=speed").stdout
    assert cli("report", "formula", "three", "four", "-o", "page.html").returncode == 0
    page = pathlib.Path("page.html").read_text()
    assert page.count("Fitness is the Python function") == 2 and page.count("Fitness is <code>speed") == 1


def test_a_forked_pool_does_not_keep_the_lock():
    pools = []

    def fitness(child):
        if not pools:
            pools.append(multiprocessing.get_context("fork").Pool(1))
        return length(child)

    phasmid.run(BRIEF.replace({"search.evaluations": 70}), "run", fitness=fitness)
    with pools[0]:
        assert phasmid.resume("run", {"search.evaluations": 90}, fitness=fitness).summary["evaluations"] == 90


def test_a_change_that_nothing_reads_is_refused_or_pointed_out():
    with pytest.raises(phasmid.Error, match="`search.population` has no effect"):
        phasmid.run(BRIEF.replace({"search.population": 5}), "run")
    for key, value in [("search.cut_margin", 0.1), ("fitness.maximize", "height")]:
        with pytest.raises(phasmid.Error, match=f"`{key}` has no effect"):
            phasmid.run(BRIEF.replace({key: value}), "run", fitness=length)
    assert not os.path.exists("run")
    with pytest.warns(phasmid.Note, match="`water.drag_along` has no effect"):
        phasmid.evaluate("X", BRIEF.replace({"water.drag_along": 1}))


ENDLESS = {"trial.duration": 86400, "trial.repeats": 1000}


@pytest.mark.parametrize("work", [
    lambda: phasmid.evaluate("XX[Sin][|,-1:1]", phasmid.Settings(changes=ENDLESS)),
    lambda: phasmid.run(phasmid.Settings(changes=ENDLESS)),
    lambda: phasmid.run(phasmid.Settings("ecosystem.toml", {"ecosystem.checkpoint_interval": 3600})),
])
def test_ctrl_c_ends_work_that_would_take_hours(work):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    signal.signal(signal.SIGINT, previous)


def test_a_query_takes_named_values():
    run = phasmid.run(BRIEF)
    assert run.query("SELECT id FROM individuals WHERE id > :last", {"last": 399}) == [{"id": 400}]


def test_a_sweep_gives_formulas_as_they_were_written():
    pathlib.Path("s.toml").write_text("seeds = 1\nsettings = {search.evaluations = 2, trial.duration = 0.1}\n"
                                      "[arms.'-a']\n[grid]\nfitness.maximize = ['-length', 'length']")
    rows = phasmid.sweep("s.toml")
    assert [(row["arm"], row["fitness.maximize"]) for row in rows] == [("-a", "-length"), ("-a", "length")]
