import { DESTINATIONS } from "./destinations";
import { element, errorLines, messageLines } from "./dom";
import type { Model, Prospect } from "./model";
import { type Field, fieldFor } from "./questions";
import { texts } from "./texts";

export interface RowEvents {
  choose(prospect: Prospect): void;
  answer(prospect: Prospect, flag: string, answer: string | File): void;
}

/** One destination: whether it takes the model, why not, and what it asks. */
export class DestinationRow {
  readonly element: HTMLElement;
  private readonly radio = Object.assign(element("input"), { type: "radio", name: "destination" });
  private readonly status = element("span");
  private readonly messages = element("div");
  private readonly questions = element("div");
  private readonly fields = new Map<string, Field>();

  constructor(
    private readonly model: Model,
    private readonly prospect: Prospect,
    private readonly events: RowEvents,
  ) {
    const { destination } = prospect;
    const label = element("label", "choice", this.radio, element("b", "", DESTINATIONS[destination].name), this.status);
    this.element = element("div", "destination", label, this.messages, this.questions);
    this.element.id = destination;
    this.messages.id = `${destination}-messages`;
    this.radio.setAttribute("aria-describedby", this.messages.id);
    this.radio.onchange = () => events.choose(prospect);
  }

  refresh(): void {
    const { errors = [], warnings = [], program = "" } = this.prospect.verdict ?? {};
    const isChosen = this.model.chosen === this.prospect;
    const isOtherSource = program !== "" && program !== this.model.inspection.program;
    const [tone, words] = this.standing();
    this.radio.checked = isChosen;
    this.element.classList.toggle("chosen", isChosen);
    this.status.className = `status ${tone}`;
    this.status.textContent = words;
    this.messages.replaceChildren(
      ...messageLines(isOtherSource ? [texts.otherSource(program)] : []),
      ...errorLines(this.hasFormatAlready() ? [] : errors, isChosen ? "bad" : ""),
      ...messageLines(isChosen ? warnings : [], "warning"),
    );
    this.questions.hidden = !isChosen;
    for (const flag of this.prospect.destination === "paddle3" ? ["--target"] : this.prospect.questions.keys()) {
      this.fieldOf(flag).refresh();
    }
  }

  private fieldOf(flag: string): Field {
    let field = this.fields.get(flag);
    if (!field) {
      field = fieldFor(flag, this.model, this.prospect, (answer) => this.events.answer(this.prospect, flag, answer));
      field.element.dataset.flag = flag;
      this.fields.set(flag, field);
      this.questions.append(field.element);
    }
    return field;
  }

  private hasFormatAlready(): boolean {
    const isAlready = (line: string) => line.includes("is in the legacy format already");
    return this.prospect.destination === "paddle2" && Boolean(this.prospect.verdict?.errors.every(isAlready));
  }

  /** The class and the words of the status. */
  private standing(): [string, string] {
    const { verdict, converts, needsMore, destination } = this.prospect;
    if (!verdict) {
      return ["hint", "…"];
    }
    if (converts) {
      const words = destination === "paddle3" ? texts.worksFor(verdict.releases.join(", ")) : texts.works;
      const count = verdict.warnings.length;
      return count === 0 ? ["good", words] : ["warning", words + texts.withWarnings(count)];
    }
    if (needsMore) {
      return ["warning", texts.needsMore];
    }
    return this.hasFormatAlready() ? ["hint", texts.hasFormat] : ["bad", texts.refused];
  }
}
