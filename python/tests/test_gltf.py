import json
import pathlib
import struct

import numpy as np
import pytest

import phasmid


def read_glb(data):
    """Its document, and the keys of each animated property, by node name and path."""
    magic, version, size, text_size = struct.unpack_from("<4sIII", data)
    assert (magic, version, size) == (b"glTF", 2, len(data))
    document = json.loads(data[20:20 + text_size])

    def numbers(index):
        accessor = document["accessors"][index]
        view = document["bufferViews"][accessor["bufferView"]]
        start = 28 + text_size + view["byteOffset"]
        return np.frombuffer(data[start:start + view["byteLength"]], "<f4").reshape(accessor["count"], -1)

    keys = {}
    for animation in document.get("animations", []):
        for channel in animation["channels"]:
            sampler, target = animation["samplers"][channel["sampler"]], channel["target"]
            keys[document["nodes"][target["node"]]["name"], target["path"]] = numbers(sampler["output"])
            keys["time"] = numbers(sampler["input"]).ravel()
    return document, keys


def test_the_animation_is_the_trace(cli, walker):
    assert cli("convert", walker, "--to", "gltf", "-o", "life.glb", "--set", "trial.duration=3").returncode == 0
    data = pathlib.Path("life.glb").read_bytes()
    settings = phasmid.Settings(changes={"trial.duration": 3})
    assert phasmid.convert(walker, "gltf", settings) == data
    life = phasmid.trace(walker, settings)
    _, keys = read_glb(data)
    assert np.array_equal(keys["time"], life.time.astype("f4"))
    for part in range(5):
        assert np.array_equal(keys[f"part {part}", "translation"], life.positions[:, part])

    for stick, (_, end) in enumerate(phasmid.parse(walker).joints):
        x, y, z, w = keys[f"stick {stick}", "rotation"].T
        along = np.column_stack([1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)])
        tip = keys[f"stick {stick}", "translation"] + along * keys[f"stick {stick}", "scale"][:, :1]
        assert np.allclose(tip, life.positions[:, end], atol=1e-5)


def test_objects_are_there_and_only_the_loose_ones_move():
    changes = {"trial.duration": 1, "trial.settle": 0, "balls.places": [[3, 0, 4]], "ramps.places": [[-5, 0, 0]]}
    document, keys = read_glb(phasmid.convert("X", "gltf", phasmid.Settings(changes=changes)))
    assert [node["name"] for node in document["nodes"]][-3:] == ["ramp 0", "ball 0", "ground"]
    assert ("ramp 0", "translation") not in keys
    assert keys["ball 0", "translation"][[0, -1], 2] == pytest.approx([4.4, 0.4], abs=0.01)


def test_odd_creatures_are_written_or_refused(cli):
    document, _ = read_glb(phasmid.convert(phasmid.parse("//0\np:", name='"<é>'), "gltf"))
    assert [node["name"] for node in document["nodes"]] == ['"<é>', "part 0", "ground"]
    with pytest.raises(phasmid.Error, match="no body"):
        phasmid.convert("//0\nn:d=N", "gltf")
    with pytest.raises(phasmid.Error, match="too long"):
        phasmid.convert("XXX", "gltf", phasmid.Settings(changes={"trial.duration": 86400}))
    assert "-o life.glb" in cli("convert", "X", "--to", "gltf").stderr
