import pathlib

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
    def failing(child):
        if child["id"] == 250:
            raise fault()
        return length(child)

    with pytest.raises(fault):
        phasmid.run(BRIEF, "broken", fitness=failing)
    broken, whole = phasmid.resume("broken", fitness=length), phasmid.run(BRIEF, "whole", fitness=length)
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
