// The places where a model may run, and the arguments that ask the library for each.

import type { Job, PlacedFile } from "../protocol";

export const DESTINATIONS = {
  paddle3: { name: "Paddle 3", flags: [] },
  paddle2: { name: "Paddle 2.6", flags: ["--to", "legacy"] },
  openvino: { name: "OpenVINO", flags: ["--for", "openvino"] },
  lite: { name: "Paddle-Lite", flags: ["--for", "lite"] },
  onnx: { name: "ONNX Runtime", flags: ["--for", "onnx"] },
  paddleocr: { name: "PaddleOCR 3", flags: ["--kit", "paddleocr"] },
  paddlex: { name: "PaddleX 3", flags: ["--kit", "paddlex"] },
};

export type Destination = keyof typeof DESTINATIONS;

export const ALL_DESTINATIONS = Object.keys(DESTINATIONS) as Destination[];
export const KIT_FLAGS = ["--role", "--dictionary", "--labels", "--image-size"];

/** What the user said for one destination, by flag. */
export type Answers = Map<string, string | File>;

export function isKit(destination: Destination): boolean {
  return DESTINATIONS[destination].flags[0] === "--kit";
}

/** A command would take a name that begins with a dash for a flag. */
export function asArgument(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

function unusedName(wanted: string, taken: string[]): string {
  return taken.includes(wanted) ? unusedName(`_${wanted}`, taken) : wanted;
}

/** Only of characters that every system and every shell takes as they are. */
function outputName(path: string, destination: Destination): string {
  const stem = path.replace(/.*\//s, "").replace(/(\.tar)?\.[a-z][a-z0-9]*$/i, "");
  const letters = [...stem.replace(/[^\p{L}\p{N}_.-]+/gu, "_").replace(/^[.-]+/, "")];
  return `${letters.slice(0, 60).join("") || "model"}-${destination}`;
}

export function jobFor(path: string, destination: Destination, answers: Answers): Job {
  const taken = [path.replace(/^\.\//, "").replace(/\/.*/s, "")];
  const output = unusedName(outputName(path, destination), taken);
  const flags = ["-o", `${output}/`, ...DESTINATIONS[destination].flags];
  const attachments: PlacedFile[] = [];
  for (const [flag, answer] of answers) {
    if (typeof answer === "string") {
      flags.push(flag, answer);
      continue;
    }
    const name = unusedName(answer.name, [...taken, output, ...attachments.map((earlier) => earlier.path)]);
    attachments.push({ path: name, file: answer });
    flags.push(flag, asArgument(name));
  }
  return { path, flags, attachments, output };
}
