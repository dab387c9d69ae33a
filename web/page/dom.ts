// Text reaches the page only through text nodes, so no name from a model is ever markup.

import type { Outcome } from "../protocol";
import { texts } from "./texts";

const MOST_OPEN_ERRORS = 3;
/** Only a damaged or enormous model has more. */
const MOST_LINES = 2000;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function joinLines(lines: string[]): string {
  const cut = lines.length > MOST_LINES ? [texts.moreMessages(lines.length - MOST_LINES)] : [];
  return [...lines.slice(0, MOST_LINES), ...cut].join("\n");
}

export function folded(summary: string, content: HTMLElement): HTMLElement {
  return element("details", "", element("summary", "", summary), content);
}

export function messageLines(lines: string[], className = ""): HTMLElement[] {
  return lines.length === 0 ? [] : [element("p", `message ${className}`, joinLines(lines))];
}

/** The first few are enough to say why a model is refused. */
export function errorLines(errors: string[], className = "bad"): HTMLElement[] {
  const rest = errors.slice(MOST_OPEN_ERRORS);
  const more = messageLines(rest, className).map((lines) => folded(texts.moreMessages(rest.length), lines));
  // The library reports a failed read as the system words it.
  const hint = errors.some((line) => line.includes("I/O error")) ? [element("p", "hint", texts.unreadableHint)] : [];
  return [...messageLines(errors.slice(0, MOST_OPEN_ERRORS), className), ...more, ...hint];
}

export function allMessages({ errors, warnings, notes }: Outcome): HTMLElement[] {
  return [...errorLines(errors), ...messageLines(warnings, "warning"), ...messageLines(notes)];
}
