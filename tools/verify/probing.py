"""Makes copies of a program that show inner values, or take them from outside.

It is the original that is probed, and the copy is converted like any model. So the values of the two sides pair up in
every direction, whatever the translation does with names.

A probe is a copy of the value, and the ops after it get a copy of the probe. Else the predictor lets one of them change
the value in place before the probe is taken.
"""

from __future__ import annotations

import copy
import importlib.util
import json
import runpy
from pathlib import Path
from typing import Any, ClassVar

from decisions import FLOAT, INTEGER, SUPPRESSIONS, Entry, Step, find_entries
from values import Value


def probe_name(index: int) -> str:
    return f"pirbridge.verify.probe_{index}"


def pin_name(index: int) -> str:
    return f"pirbridge.verify.pin_{index}"


class LegacySource:
    DENSE = 7
    FLOATS: ClassVar = {"float16": 4, "float32": 5, "float64": 6}
    INTEGERS = (0, 1, 2, 3, 20, 21)

    def __init__(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        # Only the messages' classes are needed, and importing all of Paddle takes seconds.
        paddle = importlib.util.find_spec("paddle")
        messages = Path(paddle.origin if paddle and paddle.origin else "").parent / "base/proto/framework_pb2.py"
        self.program = runpy.run_path(str(messages))["ProgramDesc"].FromString(path.read_bytes())
        self.variables = {var.name: var for block in reversed(self.program.blocks) for var in block.vars}
        self.steps = self.steps_of(0)
        self.entries = find_entries(self.steps, set(inputs), set(outputs), self.kind_of)

    def steps_of(self, block: int) -> list[Step]:
        steps = []
        for op in self.program.blocks[block].ops:
            slots = {slot.parameter: list(slot.arguments) for slot in op.inputs}
            operands = [name for names in slots.values() for name in names]
            step = Step(op.type, operands, [name for slot in op.outputs for name in slot.arguments])
            step.scores = "".join(slots.get("Scores", [])) if op.type in SUPPRESSIONS else ""
            step.body = [
                each for attr in op.attrs if attr.name == "sub_block" for each in self.steps_of(attr.block_idx)
            ]
            steps.append(step)
        return steps

    def kind_of(self, name: str) -> str:
        var = self.variables.get(name)
        if var is None or var.persistable or var.type.type != self.DENSE:
            return ""
        dtype = var.type.dense_tensor.tensor.data_type
        return FLOAT if dtype in self.FLOATS.values() else INTEGER if dtype in self.INTEGERS else ""

    def label(self, entry: Entry) -> str:
        return entry.key

    def write_probed(self, path: Path, pins: dict[int, Value]) -> list[str]:
        """Gives the flags with which `convert` makes outputs of the probes."""
        program = copy.deepcopy(self.program)
        block = program.blocks[0]
        ops = list(self.program.blocks[0].ops)
        del block.ops[:]
        feeds = [op for op in ops if op.type == "feed"]
        for position, op in enumerate(ops):
            if feeds and op is feeds[-1]:
                block.ops.append(op)
                for column, index in enumerate(pins, len(feeds)):
                    block.ops.append(op)
                    block.ops[-1].outputs[0].arguments[0] = pin_name(index)
                    next(attr for attr in block.ops[-1].attrs if attr.name == "col").i = column
                continue
            for index, entry in enumerate(self.entries):
                if entry.position == position:
                    self.add_probe(block, index, entry.key, pins.get(index))
            block.ops.append(op)
        path.write_bytes(program.SerializePartialToString())
        return [f"--fetch={probe_name(index)}" for index in range(len(self.entries))]

    def add_probe(self, block: Any, index: int, name: str, pin: Value | None) -> None:
        def declare(new_name: str) -> Any:
            block.vars.append(self.variables[name])
            block.vars[-1].name = new_name
            return block.vars[-1].type.dense_tensor

        def assign(source: str, target: str) -> None:
            op = block.ops.add(type="assign")
            op.inputs.add(parameter="X", arguments=[source])
            op.outputs.add(parameter="Out", arguments=[target])

        declare(probe_name(index))
        assign(name, probe_name(index))
        if pin is None:
            assign(probe_name(index), name)
        else:
            # What an old file declares for an inner variable may be stale.
            declared = declare(pin_name(index))
            declared.tensor.dims[:] = pin.array.shape
            declared.tensor.data_type = self.FLOATS[pin.array.dtype.name]
            declared.legacy_lod_level = len(pin.lod)
            assign(pin_name(index), name)


def ops_within(op: Any) -> list[Any]:
    return [each for region in op.get("regions", []) for block in region["blocks"] for each in block["ops"]]


def results_of(op: Any) -> list[Any]:
    results = op.get("O", [])
    # A parameter's one result is not in a list.
    return results if isinstance(results, list) else [results]


def attribute(name: str, kind: str, value: object) -> dict[str, object]:
    return {"AT": {"#": kind, "D": value}, "N": name}


def flag(name: str) -> dict[str, object]:
    return attribute(name, "0.a_array", [{"#": "0.a_bool", "D": True}])


class PirSource:
    FLOATS = ("0.t_f16", "0.t_f32", "0.t_f64")
    INTEGERS = ("0.t_bool", "0.t_i8", "0.t_ui8", "0.t_i16", "0.t_i32", "0.t_i64")

    def __init__(self, path: Path) -> None:
        self.document = json.loads(path.read_bytes())
        self.types: dict[str, Any] = {}
        self.steps = [self.step_of(op) for op in ops_within(self.document["program"])]
        inputs = {key for step in self.steps if step.kind in ("data", "feed") for key in step.results}
        self.entries = find_entries(self.steps, inputs, set(), self.kind_of)

    def step_of(self, op: Any) -> Step:
        self.types.update({str(result["%"]): result.get("TT") for result in results_of(op)})
        kind = op["#"].rpartition(".")[2].rstrip("_")
        operands = [str(operand["%"]) for operand in op.get("I", [])]
        step = Step(kind, operands, [str(result["%"]) for result in results_of(op)])
        step.scores = operands[1] if kind in SUPPRESSIONS else ""
        step.body = [self.step_of(each) for each in ops_within(op)]
        return step

    def kind_of(self, key: str) -> str:
        declared = self.types.get(key) or {}
        dtype = declared["D"][0]["#"] if declared.get("#") == "0.t_dtensor" else ""
        return FLOAT if dtype in self.FLOATS else INTEGER if dtype in self.INTEGERS else ""

    def label(self, entry: Entry) -> str:
        return f"%{entry.key}"

    def write_probed(self, path: Path, pins: dict[int, Value]) -> list[str]:
        document = copy.deepcopy(self.document)
        block = document["program"]["regions"][0]["blocks"][0]
        next_id = max(map(int, self.types)) + 1
        sources: list[Any] = []
        body: list[Any] = []
        fetches: list[Any] = []
        stand_ins: dict[int, int] = {}

        def add(ops: list[Any], kind: str, operands: list[int], attributes: list[Any], like: str) -> int:
            nonlocal next_id
            next_id += 1
            marks = [flag("persistable")] * (kind == "fetch") + [flag("stop_gradient")]
            result = {"%": next_id, "TT": self.types[like]}
            ops.append(
                {"#": f"1.{kind}", "A": attributes, "I": [{"%": n} for n in operands], "O": [result], "OA": marks}
            )
            return next_id

        def redirect(op: Any) -> None:
            for operand in op.get("I", []):
                operand["%"] = stand_ins.get(operand["%"], operand["%"])
            for each in ops_within(op):
                redirect(each)

        outputs = sum(step.kind == "fetch" for step in self.steps)
        for position, op in enumerate(block["ops"]):
            for index, entry in enumerate(self.entries):
                if entry.position != position:
                    continue
                probe = add(body, "assign", [int(entry.key)], [], entry.key)
                name = attribute("name", "0.a_str", probe_name(index))
                add(fetches, "fetch", [probe], [name, attribute("col", "0.a_i32", outputs + index)], entry.key)
                passed_on = probe
                if index in pins:
                    passed_on = add(sources, "data", [], self.input_attributes(index, pins[index]), entry.key)
                stand_ins[int(entry.key)] = add(body, "assign", [passed_on], [], entry.key)
            redirect(op)
            body.append(op)
        block["ops"] = sources + body + fetches
        path.write_text(json.dumps(document), encoding="utf-8")
        return []

    def input_attributes(self, index: int, pin: Value) -> list[Any]:
        return [
            attribute("name", "0.a_str", pin_name(index)),
            attribute("shape", "1.a_intarray", self.types[self.entries[index].key]["D"][1]),
            attribute("dtype", "1.a_dtype", pin.array.dtype.name),
            attribute("place", "1.a_place", [0, 0, ""]),
        ]
