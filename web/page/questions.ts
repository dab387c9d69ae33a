// The fields that ask for a release, or for what a kit needs. Each is made once, so that it keeps the focus.

import { element } from "./dom";
import type { Model, Prospect } from "./model";
import { texts } from "./texts";

type Give = (answer: string | File) => void;

export interface Field {
  element: HTMLElement;
  refresh(): void;
}

function field(control: HTMLElement, words: () => string, refreshControl: () => void = () => {}): Field {
  const label = element("span");
  return {
    element: element("div", "question", element("label", "question", label, control)),
    refresh: () => {
      label.textContent = words();
      refreshControl();
    },
  };
}

/** `options` gives each value with its words. */
function selection(words: () => string, options: () => [string, string][], give: Give): Field {
  const select = element("select");
  select.onchange = () => give(select.value);
  return field(select, words, () => {
    // In place, since new options would close an open list.
    for (const [index, [value, text]] of options().entries()) {
      const option = select.options[index] ?? select.appendChild(new Option());
      option.value = value;
      option.text = text;
    }
  });
}

function releaseField(model: Model, give: Give): Field {
  const options = () =>
    [...model.releases].map(([name, works]): [string, string] => [name, works ? name : texts.refusedRelease(name)]);
  return selection(
    () => texts.release,
    () => [["", texts.everyRelease], ...options()],
    give,
  );
}

function roleField(prospect: Prospect, give: Give): Field {
  const roles = () => [...(prospect.questions.get("--role") ?? [])].filter((role) => role !== "");
  return selection(
    () => texts.role,
    () => [["", texts.chooseRole], ...roles().map((role): [string, string] => [role, role])],
    give,
  );
}

function sizeField(give: Give): Field {
  const input = Object.assign(element("input"), { type: "text", size: 9, placeholder: "48x320" });
  input.onchange = () => give(input.value.trim());
  return field(input, () => texts.imageSize);
}

function fileField(words: () => string, give: Give): Field {
  const input = Object.assign(element("input"), { type: "file" });
  const remove = element("button");
  input.onchange = () => give(input.files?.[0] ?? "");
  remove.onclick = () => {
    input.value = "";
    input.focus();
    give("");
  };
  const made = field(input, words, () => {
    remove.textContent = texts.remove;
    remove.hidden = input.value === "";
  });
  made.element.append(remove);
  return made;
}

export function fieldFor(flag: string, model: Model, prospect: Prospect, give: Give): Field {
  switch (flag) {
    case "--target":
      return releaseField(model, give);
    case "--role":
      return roleField(prospect, give);
    case "--image-size":
      return sizeField(give);
    default:
      return fileField(() => (flag === "--labels" ? texts.labels : texts.dictionary), give);
  }
}
