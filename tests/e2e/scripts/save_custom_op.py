"""Paddle 2.6: saves a program that holds an op of the user's own, row_sums."""

import sys
from pathlib import Path

import paddle

paddle.enable_static()
block = paddle.static.default_main_program().global_block()
paddle.static.data("x", [-1, 3])
block.create_var(name="sums", shape=[-1, 1], dtype="float32")
op = block.desc.append_op()
op.set_type("row_sums")
op.set_input("X", ["x"])
op.set_output("Out", ["sums"])
op._set_attr("factor", 2.0)
relu = block.desc.append_op()
relu.set_type("relu")
relu.set_input("X", ["sums"])
relu.set_output("Out", ["sums"])
Path(sys.argv[1], "custom.pdmodel").write_bytes(block.program.desc.serialize_to_string())
