import type { Inspection, Variable } from "../protocol";
import { byId, element, folded, joinLines } from "./dom";
import { sizeText, texts } from "./texts";

function variables(all: Variable[]): HTMLElement | string {
  const lines = all.map(({ name, type }) => `${name}  ${type}`);
  return lines.length === 0 ? texts.none : element("div", "code", joinLines(lines));
}

function opCounts({ ops }: Inspection): HTMLElement {
  const total = ops.reduce((sum, { count }) => sum + count, 0);
  const commonestFirst = [...ops].sort((first, second) => second.count - first.count);
  const lines = commonestFirst.map(({ name, count }) => `${String(count).padStart(6)} ${name}`);
  return folded(texts.opCount(total, ops.length), element("div", "code", joinLines(lines)));
}

function factsOf(inspection: Inspection): [string, HTMLElement | string][] {
  return [
    [texts.program, element("div", "code", inspection.program)],
    [texts.format, (inspection.format === "legacy" ? texts.legacyFormat : texts.pirFormat)(inspection.writer)],
    [texts.inputs, variables(inspection.inputs)],
    [texts.outputs, variables(inspection.outputs)],
    [texts.size, texts.parameters(inspection.parameterCount, sizeText(inspection.parameterBytes))],
    [texts.ops, opCounts(inspection)],
  ];
}

export function showFacts(inspection: Inspection | undefined): void {
  const facts = inspection ? factsOf(inspection) : [];
  byId("facts").replaceChildren(...facts.flatMap(([name, fact]) => [element("dt", "", name), element("dd", "", fact)]));
  byId("facts").hidden = !inspection;
}

export function showChoices(paths: string[]): void {
  byId("choice-select").replaceChildren(...paths.map((path) => new Option(path, path)));
  byId("choice").hidden = paths.length < 2;
}
