"""Samples of ops that a build of Paddle for CPUs can neither run nor put into a program.

The sample's program holds formulas of plain ops, which give the expected numbers. The op takes their place in the file.
"""

import json
from typing import NamedTuple

import numpy as np

ATTRIBUTE_KINDS = {bool: "0.a_bool", int: "0.a_i32", float: "0.a_f32", np.float64: "0.a_f64", str: "0.a_str"}
# Above those that the file has.
FIRST_NEW_VALUE = 100_000


class GpuOp(NamedTuple):
    name: str
    # In the order of its signature; None for an absent one.
    operands: list
    attributes: dict
    # One for each result; None for one that is not an output.
    formulas: list

    @property
    def given(self):
        return [operand for operand in self.operands if operand is not None]

    def write_into(self, path):
        """The program in the file fetches the formulas, and then the given operands."""
        model = json.loads(path.read_text())
        block = model["program"]["regions"][0]["blocks"][0]
        fetches = [op for op in block["ops"] if op["#"] == "1.fetch"]
        outputs = fetches[: -len(self.given)]
        given = (fetch["I"][0] for fetch in fetches[len(outputs) :])
        results = [{"%": FIRST_NEW_VALUE + index, "TT": {"#": "NULL"}} for index in range(len(self.formulas))]
        wanted = (result for result, formula in zip(results, self.formulas, strict=True) if formula is not None)
        for result, fetch in zip(wanted, outputs, strict=True):
            result["TT"] = fetch["O"][0]["TT"]
            fetch["I"] = [{"%": result["%"]}]
        op = {
            "#": f"1.{self.name}",
            "I": [{"%": 0} if operand is None else next(given) for operand in self.operands],
            "A": [{"N": name, "AT": {"#": ATTRIBUTE_KINDS[type(x)], "D": x}} for name, x in self.attributes.items()],
            "O": results,
            "OA": [],
        }
        block["ops"] = [*(each for each in block["ops"] if each["#"] != "1.fetch"), op, *outputs]
        path.write_text(json.dumps(model))
