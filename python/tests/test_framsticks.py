import json
import pathlib
import pickle

import numpy as np
import pytest

import phasmid
from phasmid.framsticks import DissimMethod, FramsticksLib, FramsticksLibCompetition
from phasmid.framsticks import frams as frams_module

SHORT = "sim_params:\nEnergy0:300\n"


def library(*names, text=SHORT):
    pathlib.Path("frams/data").mkdir(parents=True, exist_ok=True)
    pathlib.Path("frams/data/own.sim").write_text(text)
    return FramsticksLib("frams", None, ";".join(["eval-allcriteria.sim", *names, "own.sim"]))


@pytest.mark.parametrize("name", ["deterministic", "sample-period-2", "sample-period-longest", "only-body"])
def test_the_built_in_settings_mean_what_the_real_files_do(framsticks_sims, name):
    files = f"eval-allcriteria.sim;{name}.sim"
    real, ours = FramsticksLib(framsticks_sims, None, files), FramsticksLib(None, None, files)
    assert real._sims.layers[0][1] != ours._sims.layers[0][1]
    assert dict(ours.settings) == dict(real.settings)
    assert ours._sims.plan == real._sims.plan
    for kind in "0149":
        assert dict(ours._breeding[kind]) == dict(real._breeding[kind])


def test_evaluate_has_framsticks_shape_and_phasmids_numbers(walker):
    frams = library("deterministic.sim")
    good, invalid, doubled = frams.evaluate([walker, "X[", "XX[@][@]"])
    results = good["evaluations"][""]
    assert list(results) == ["numparts", "numjoints", "numneurons", "numconnections", "instances", "lifespan",
                             "velocity", "distance", "vertvel", "vertpos", "fit", "fit_stdev", "time"]
    direct = phasmid.evaluate(walker, frams.settings)
    assert (results["numparts"], results["lifespan"], results["instances"], results["fit_stdev"]) == (5, 300, 1, 0)
    assert results["fit"] == results["velocity"] == direct["velocity"] > 0
    assert results["time"] > 0
    assert invalid["evaluations"] is None and doubled["evaluations"] is None
    assert [good["num"], invalid["num"]] == [1, 2]
    assert library().evaluate([walker])[0]["evaluations"][""]["fit_stdev"] > 0
    with pytest.raises(TypeError):
        frams.evaluate("X")


def test_the_plan_chooses_the_fields_and_the_recording(walker):
    frams = library("deterministic.sim", "recording-body-coords.sim")
    path = frams.evaluate([walker])[0]["evaluations"][""]["data->bodyrecording"]
    assert path == phasmid.trace(walker, frams.settings).positions[1:].mean(axis=1).tolist()

    plan = "evalplan:~\n:vertpos,data->bodyrecording\nsample-period-2.sim:distance~\n"
    frams = library(text=SHORT + plan + "usercode:~\nSTORE_ALL_PART_COORDS = 1;~\n")
    results = frams.evaluate([walker])[0]["evaluations"]
    assert np.shape(results[""]["data->bodyrecording"]) == (300, 6, 3)
    assert list(results["sample-period-2.sim"]) == ["distance"]
    with pytest.raises(phasmid.Error, match="asks for `charm`"):
        library(text=SHORT + "evalplan::charm\n").evaluate(["X"])
    with pytest.raises(phasmid.Error, match="no file nothing.sim"):
        library("nothing.sim")


def test_validity_sizes_and_constraints():
    frams = FramsticksLib(None, None, None)
    assert frams.isValid(["X[0:0],", "X[0:0]", "X[1:0]"]) == [False, True, False]
    assert frams.isValidCreature(["X[@][@]", "X[@]", "Z"]) == [False, True, False]
    assert frams.getPJNC("X(X,X[0:1])") == (4, 3, 1, 1)
    assert frams.getPJNC("Z") is None
    assert frams.satisfiesConstraints("XX", 3, None, 0, None, 2)
    assert not frams.satisfiesConstraints("XX", 2, None, None, None, None)
    assert not frams.satisfiesConstraints("XX", None, None, None, None, 1)
    assert FramsticksLib.shortGenotype("X" * 11) == "'XXXXXXXXXX...'"


@pytest.mark.parametrize("kind", "0149")
def test_variation_keeps_the_format_and_validity(kind, monkeypatch):
    monkeypatch.setattr(FramsticksLib, "DETERMINISTIC", True)
    frams = FramsticksLib(None, None, None)
    start = frams.getSimplest(kind)
    genotypes = [start] * 6
    for _ in range(30):
        genotypes = frams.mutate(genotypes)
    genotypes.append(frams.crossOver(*genotypes[:2]))
    assert all(frams.isValid(genotypes)) and len(set(genotypes)) > 4
    assert all(genotype.startswith("/") == (kind != "1") and (kind == "1" or genotype[:3] == start[:3])
               for genotype in genotypes)
    assert pickle.loads(pickle.dumps(frams)).mutate(genotypes) == frams.mutate(genotypes)


def test_a_failed_operator_gives_the_parent_or_the_marker(capsys):
    frams = FramsticksLib(None, None, None)
    assert frams.mutate(["Z"]) == ["Z"]
    assert frams.crossOver("Z", "XX") == "XX"
    assert "WARN" in capsys.readouterr().err
    frams.GENOTYPE_INVALID_OFFSPRING_SUBSTITUTE_ORIGINAL = False
    assert frams.mutate(["Z"]) == ["/*invalid*/"]


def test_a_random_genotype_is_within_its_ranges(monkeypatch):
    monkeypatch.setattr(FramsticksLib, "DETERMINISTIC", True)
    frams = FramsticksLib(None, None, None)
    parts, _, neurons, _ = frams.getPJNC(frams.getRandomGenotype("X", 5, 9, 2, 8, 400, False))
    assert 5 <= parts <= 9 and 2 <= neurons <= 8
    assert frams.getRandomGenotype("X", 50, 60, 0, 0, 2, False) is None
    with pytest.raises(ValueError):
        frams.getRandomGenotype("Z", 1, 2, 0, 0, 2, True)


def test_dissimilarity():
    frams = FramsticksLib(None, None, None)
    assert frams.dissimilarity(["X", "XXx", "Xx"], DissimMethod.GENE_LEVENSHTEIN).tolist() == [
        [0, 2, 1], [2, 0, 1], [1, 1, 0]]
    distances = frams.dissimilarity(["X(X,LX)", "RRX(LX,X)", "X(X,LX[N])", "X", "XX"], DissimMethod.PHENE_STRUCT_OPTIM)
    assert distances[0, 1] == pytest.approx(0, abs=1e-3)
    assert distances[0, 2] == pytest.approx(1)
    assert distances[3, 4] == pytest.approx(0.5 + 0.5 + 2)
    assert np.array_equal(distances, distances.T)
    with pytest.raises(ValueError, match="GENE_LEVENSHTEIN and DissimMethod.PHENE_STRUCT_OPTIM"):
        frams.dissimilarity(["X"], DissimMethod.PHENE_DESCRIPTORS)


def test_what_framsticks_finds_sloppy_is_invalid():
    genotypes = ["X[]", "Xr", "X(X,X)r", "rX", "X(r,X)", "X[N]", "/*9*/RUL"]
    assert FramsticksLib().isValid(genotypes) == [False] * 3 + [True] * 4


def test_a_dissimilarity_may_be_named_by_its_number():
    assert FramsticksLib().dissimilarity(["X", "XXX"], -1).tolist() == [[0, 2], [2, 0]]


def test_a_zero_stays_a_float_and_no_fitness_is_none():
    pathlib.Path("short.sim").write_text(SHORT + "evalplan::eaten,fit,fit_stdev\n")
    frams = FramsticksLib(None, None, "short.sim")
    frams.settings = frams.settings.replace({"fitness.maximize": "1 / eaten"})
    result = frams.evaluate(["X"])[0]["evaluations"][""]
    assert result == {"eaten": 0, "fit": None, "fit_stdev": None} and isinstance(result["eaten"], float)


def test_a_script_that_visits_the_parts_records_them():
    pathlib.Path("parts.sim").write_text(
        SHORT + "evalplan::data->bodyrecording\nusercode:~\ncr.data->bodyrecording.add(cr.getMechPart(0));~\n")
    recording = FramsticksLib(None, None, "parts.sim").evaluate(["XX"])[0]["evaluations"][""]["data->bodyrecording"]
    assert (len(recording[0]), len(recording[0][0])) == (4, 3)


def test_frams_reads_and_changes_the_last_librarys_settings():
    earlier, lib = library("deterministic.sim"), library("deterministic.sim")
    assert frams_module.ExpProperties.Energy0._value() == 300
    frams_module.ExpProperties.Energy0 = 40
    frams_module.Populations[0].perfperiod = 2
    with pytest.raises(phasmid.Error, match="wrldbnd"):
        frams_module.World.wrldbnd = 7
    with pytest.warns(phasmid.Note, match="Energy1"):
        frams_module.ExpProperties.Energy1 = 3
    assert frams_module.ExpProperties.Energy0._value() == 40
    assert lib.settings["trial.sample_steps"] == 2
    assert pickle.loads(pickle.dumps(lib)).evaluate(["X"])[0]["evaluations"][""]["lifespan"] == 40
    assert earlier.evaluate(["X"])[0]["evaluations"][""]["lifespan"] == 300


def competition(kind=FramsticksLibCompetition):
    lib = kind(None, None, "eval-allcriteria.sim;deterministic.sim;recording-body-coords.sim")
    frams_module.ExpProperties.Energy0 = 200
    return lib


def test_the_competition_scores_the_path_of_the_centre(walker):
    lib = competition()
    frams_module.Populations[0].perfperiod = 999999
    lib.SIMPLE_FITNESS_FORMAT = False
    measures = lib.evaluate([walker])[0]["evaluations"][""]
    assert measures["COGpath"] == pytest.approx(measures["distance"], rel=1e-5) and measures["COGpath"] > 0.01
    lib.SIMPLE_FITNESS_FORMAT, lib.TEST_FUNCTION = True, 5
    assert lib.evaluate(["X", "X["]) == [pytest.approx(1000 - 10 / 3 ** 0.5, abs=0.03), None]


@pytest.mark.parametrize("one_by_one", [False, True])
def test_the_competition_ends_at_its_budget_and_saves_its_best(one_by_one):
    class Entry(FramsticksLibCompetition):
        COMPETITOR_ID, MAX_EVALUATIONS = "A b!", 3

        def _evaluate_path(self, path):
            return path[-1][2]

    if one_by_one:
        Entry._evaluate_single_genotype = lambda self, genotype: super(Entry, self)._evaluate_single_genotype(genotype)
    lib = competition(Entry)
    tower = "/*9*/RFLBURFLB"
    lib.evaluate(["X", "XX"])
    with pytest.raises(SystemExit):
        lib.evaluate([tower, "X"])
    assert pathlib.Path("QSBiIQ==.results").read_text().split("\t")[1:4] == ["Ab", "3", "3"]
    assert [model.genotype for model in phasmid.load("QSBiIQ==.results")] == [tower]


def test_a_creature_keeps_its_rules_under_a_file_that_names_none(cli):
    pathlib.Path("plain.sim").write_text(SHORT)
    pathlib.Path("old.gen").write_text("org:\ngenotype:LCXLX[|G:1]\nvertpos:0\n")
    settings = phasmid.Settings("plain.sim")
    told = json.loads(cli("eval", "old.gen", "--experiment", "plain.sim", "--json").stdout)
    for creature in (phasmid.load("old.gen")[0], "LCXLX[|G:1]"):
        assert phasmid.evaluate(creature, settings)["length"] == told["length"]
    with pytest.warns(phasmid.Note, match="June 2023"):
        assert phasmid.evaluate("LCXLX", settings)["length"] > told["length"]


def test_springs_refuse_by_name_and_frams_does_not_undo_replaced_settings():
    lib = library()
    with pytest.raises(phasmid.Error, match="cannot have `balls`"):
        phasmid.Simulation("X", lib.settings.replace({"balls.count": 1}))
    lib.settings = lib.settings.replace({"world.gravity": 1.0})
    frams_module.ExpProperties.evalcount = 1
    with pytest.raises(phasmid.Error, match="was replaced"):
        lib.evaluate(["X"])


def test_a_key_is_judged_with_the_others_and_bad_settings_blame_no_genotype():
    lib = library()
    frams_module.World.wrldtyp = 1
    with pytest.raises(phasmid.Error):
        frams_module.World.wrldmap = "zzz"
    assert lib.isValid(["X"]) == [True]

    lib.settings = lib.settings.replace({"balls.count": 2})
    with pytest.raises(phasmid.Error, match="springs"):
        lib.evaluate(["XX"])
