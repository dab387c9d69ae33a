// The few lines that load a converted model at its destination.

import type { Conversion, Inspection } from "../protocol";
import type { Destination } from "./destinations";
import { commandLine } from "./shell";
import { texts } from "./texts";

/** Python reads a string of JSON as the same text. */
const literal: (text: string) => string = JSON.stringify;

function inPaddle(program: string, prefix: string, conversion: Conversion, inspection: Inspection): string[] {
  const [weights] = conversion.weights;
  if (inspection.trains || inspection.outputs.length === 0 || weights === undefined) {
    return [
      "import paddle",
      "",
      "paddle.enable_static()",
      "executor = paddle.static.Executor()",
      `program, inputs, outputs = paddle.static.load_inference_model(${literal(prefix)}, executor)`,
    ];
  }
  const failsWithOneDnn = conversion.warnings.some((warning) => /oneDNN|disable_mkldnn/.test(warning));
  return [
    "import paddle.inference",
    "",
    `config = paddle.inference.Config(${literal(program)}, ${literal(weights)})`,
    ...(failsWithOneDnn ? ["config.disable_mkldnn()"] : []),
    "predictor = paddle.inference.create_predictor(config)",
  ];
}

function inOpenVino(program: string): string[] {
  return [
    "import openvino",
    "",
    `model = openvino.Core().compile_model(${literal(program)}, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})`,
  ];
}

function inLite(program: string, prefix: string): string[] {
  const files = [`--model_file=${program}`, `--param_file=${prefix}.pdiparams`];
  return [commandLine(["paddle_lite_opt", ...files, "--valid_targets=arm", `--optimize_out=${prefix}`])];
}

function inOnnxRuntime(program: string, prefix: string): string[] {
  const files = [program, `${prefix}.pdiparams`, `${prefix}.onnx`].map((path) => literal(path));
  return [
    "import onnxruntime, paddle2onnx",
    "",
    `paddle2onnx.export(${files.join(", ")}, opset_version=17, optimize_tool=None)`,
    `session = onnxruntime.InferenceSession(${literal(`${prefix}.onnx`)})`,
  ];
}

function inKit(call: string, folder: string): string[] {
  if (call === "") {
    return [
      "import paddlex, yaml",
      "",
      `# ${texts.kitModelName}`,
      `settings = yaml.safe_load(open(${literal(`${folder}/inference.yml`)}, encoding="utf-8"))`,
      `model = paddlex.create_model(settings["Global"]["model_name"], model_dir=${literal(folder)})`,
    ];
  }
  const whole = call.replace(", ...)", ")");
  return [
    `import ${call.slice(0, call.indexOf("."))}`,
    "",
    ...(whole === call ? [] : [`# ${texts.otherOcrModels}`]),
    `model = ${whole.replace("FOLDER", () => literal(folder))}`,
  ];
}

export function loadingLines(destination: Destination, conversion: Conversion, inspection: Inspection): string[] {
  const [program = ""] = conversion.programs;
  const prefix = program.slice(0, program.lastIndexOf("."));
  switch (destination) {
    case "paddle3":
    case "paddle2":
      return inPaddle(program, prefix, conversion, inspection);
    case "openvino":
      return inOpenVino(program);
    case "lite":
      return inLite(program, prefix);
    case "onnx":
      return inOnnxRuntime(program, prefix);
    case "paddleocr":
    case "paddlex":
      return inKit(conversion.kitCall, program.slice(0, program.lastIndexOf("/")));
  }
}
