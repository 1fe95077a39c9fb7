"""Framsticks' .sim files by name, with settings of the same meaning for the usual ones where they are absent."""

from __future__ import annotations

import pathlib
import re
from dataclasses import dataclass, field

from . import _core
from ._settings import Path

_CRITERIA = ("numparts,numjoints,numneurons,numconnections,instances,lifespan,velocity,distance,vertvel,vertpos,"
             "fit,fit_stdev,time")
_CLASSES_ON = "N G Gpart T S Constant Bend_muscle Rotation_muscle".split()
_CLASSES_OFF = "Nu Tcontact Tproximity D Fuzzy Water Energy Ch ChMux ChSel Rnd Sin Delay Nn PIDP PIDV S0 S1 Thr".split()
_BRAIN_WEIGHTS = ("f0_n_new f0_n_del f0_n_prp f0_c_new f0_c_del f0_c_wei f1_nmNeu f1_nmConn f1_nmProp f1_nmWei "
                  "f1_nmVal f4_mut_add_conn f4_mut_add_neupar").split()
RECORDING = "data->bodyrecording"


def _text(**groups: dict[str, object]) -> str:
    return "\n".join(f"{group}:\n" + "".join(f"{key}:{value}\n" for key, value in keys.items())
                     for group, keys in groups.items())


_BUILT_IN = {
    "eval-allcriteria.sim": _text(
        sim_params=dict(
            simtype=0, wrldtyp=0, wrldsiz=20, wrldwat=-1, wrldbnd=0, wrldg=1, nnoise=0, bnoise_struct=0, bnoise_vel=0,
            placement=0, creath=0.1, Energy0=10000, e_meta=1, feedtrans=1, randinit=0.01, evalcount=2, creatwarnfail=1,
            conv_f1_f0_modcompat=1, conv_f1_f0_cq_influence=1, conv_f1_f0_branch_muscle_range=0, selrule=2,
            f1_smX=0.05, f1_smJunct=0.02, f1_smComma=0.02, f1_smModif=0.1, f1_nmNeu=0.05, f1_nmConn=0.1, f1_nmProp=0.1,
            f1_nmWei=1, f1_nmVal=0.05, f0_p_new=5, f0_p_del=5, f0_p_swp=10, f0_p_pos=10, f0_p_frc=10, f0_p_ing=10,
            f0_p_den=0, f0_p_asm=0, f0_j_new=5, f0_j_del=5, f0_n_new=5, f0_n_del=5, f0_n_prp=10, f0_c_new=5, f0_c_del=5,
            f0_c_wei=10, f4_mut_add=50, f4_mut_del=20, f4_mut_mod=30, f4_mut_add_div=20, f4_mut_add_conn=15,
            f4_mut_add_neupar=5, f4_mut_add_rep=10, f4_mut_add_simp=50, f4_mut_modneu_conn=3, f4_mut_modneu_weight=3,
            f0_j_stf=10, f0_j_rsf=10, f0_j_stm=0, f9_mut=0, f0_nodel_tag=1, f0_nomod_tag=1, f1_xo_propor=1,
            gen_extmutinfo=0, **{f"neuadd_{name}": 0 for name in _CLASSES_OFF},
            evalplan=f":{_CRITERIA}", **{f"neuadd_{name}": 1 for name in _CLASSES_ON}),
        GenePool=dict(fitness="return 0.0+this.velocity*1.0;"),
        Population=dict(energy=1, perfperiod=100, stabilperiod=100, stabledist=0.01, killnostable=1000000,
                        initial_nn_active=2, initial_perf_measuring=2)),
    "deterministic.sim": _text(
        sim_params=dict(evalcount=1, placement=1, randinit=0, nnoise=0, bnoise_struct=0, bnoise_vel=0)),
    "sample-period-2.sim": _text(Population=dict(perfperiod=2)),
    "sample-period-longest.sim": _text(Population=dict(perfperiod=999999)),
    "only-body.sim": _text(
        sim_params=dict.fromkeys(_BRAIN_WEIGHTS + [f"neuadd_{name}" for name in _CLASSES_ON], 0)),
    "recording-body-coords.sim": _text(sim_params=dict(evalplan=f":{_CRITERIA},{RECORDING}")),
}


def sim_text(group: str, key: str, value: str) -> str:
    escaped = value.replace("~", "\\~")
    return f"{group}:\n{key}:~\n{escaped}~\n"


@dataclass(frozen=True)
class Sims:
    """The texts and names of the files, and what they say that is not a setting of Phasmid's."""

    files: list[tuple[str, str]]
    changes: dict[tuple[str, str], str] = field(default_factory=dict)
    """What a script has set since, by group and key."""

    @property
    def layers(self) -> list[tuple[str, str]]:
        return self.files + [(sim_text(group, key, value), f"frams, {key}")
                             for (group, key), value in self.changes.items()]

    def value(self, key: str) -> str | None:
        """Of the last layer that has it. There the first counts, as a second `Population` is the food."""
        for text, _ in reversed(self.layers):
            if found := re.search(rf"^{re.escape(key)}:(?:~\n(.*?)(?<!\\)~|([^\n]*)$)", text, re.MULTILINE | re.DOTALL):
                return (found[1] or found[2] or "").replace("\\~", "~").strip()
        return None

    @property
    def plan(self) -> list[tuple[str, list[str]]]:
        """For each line of `evalplan`: a further file's name, which is usually empty, and the fields to report."""
        lines = (self.value("evalplan") or ":" + _CRITERIA).split()
        return [(file, fields.split(",")) for file, _, fields in (line.partition(":") for line in lines)]

    @property
    def records_parts(self) -> bool:
        texts = [text for text, _ in self.files]
        if switches := re.findall(r"STORE_ALL_PART_COORDS\s*=\s*(\d)", "\n".join(texts)):
            return bool(switches[-1] != "0")
        # A script with no such switch records the parts if it looks at them at all.
        return any("bodyrecording" in text and re.search(r"get(Mech)?Part\s*\(", text) for text in texts)


def find_sim(name: str, frams_path: Path | None) -> tuple[str, str]:
    folders = [pathlib.Path(frams_path) / "data", pathlib.Path(frams_path)] if frams_path else []
    for path in [folder / name for folder in folders] + [pathlib.Path(name)]:
        if path.is_file():
            return _core.read_text(str(path)), str(path)
    if name not in _BUILT_IN:
        raise _core.Error(f"there is no file {name}, here or in Framsticks' data folder (these need none: "
                          f"{', '.join(_BUILT_IN)})")
    return _BUILT_IN[name], name


def read_sims(names: list[str], frams_path: Path | None) -> Sims:
    return Sims([find_sim(name, frams_path) for name in names])
