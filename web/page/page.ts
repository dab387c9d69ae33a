import type { Outcome } from "../protocol";
import { Activity, type Kind } from "./activity";
import { DestinationRow, type RowEvents } from "./destination_row";
import { asArgument } from "./destinations";
import { allMessages, byId, errorLines } from "./dom";
import { Cancelled, Engine } from "./engine";
import { Model, type Prospect } from "./model";
import { showChoices, showFacts } from "./model_view";
import { type Picked, PickingError } from "./picking";
import { hideResult, showResult } from "./result_view";
import { texts } from "./texts";

/** Leads the user from a model to its download. */
export class Page implements RowEvents {
  private readonly activity = new Activity();
  private picking = new AbortController();
  private engine = new Engine([]);
  private picked?: Picked;
  private model?: Model;
  private rows: DestinationRow[] = [];
  /** What the library said when it read the model. */
  private inspection?: Outcome;
  private failure?: Error;

  open(pick: (signal: AbortSignal) => Promise<Picked>): Promise<void> {
    this.cancel();
    this.setModel(undefined);
    showChoices([]);
    const { signal } = this.picking;
    return this.run("reading", async () => {
      const picked = await pick(signal);
      signal.throwIfAborted();
      this.picked = picked;
      this.engine = new Engine(picked.files, (fraction) => this.activity.showProgress(fraction));
      const root = asArgument(picked.root);
      const { paths } = await this.engine.ask("choices", { path: root });
      showChoices(paths);
      await this.read(paths[0] ?? root);
    });
  }

  openChoice(path: string): Promise<void> {
    this.cancel();
    this.setModel(undefined);
    return this.run("reading", () => this.read(path));
  }

  choose(prospect: Prospect): void {
    const { model } = this;
    // The result would be for another choice.
    if (this.activity.isConverting) {
      this.cancel();
    }
    model?.choose(prospect);
    if (model && !prospect.verdict) {
      this.run("checking", () => model.check(prospect));
    }
    this.refresh();
  }

  answer(prospect: Prospect, flag: string, answer: string | File): void {
    prospect.answer(flag, answer);
    this.choose(prospect);
  }

  async convert(): Promise<void> {
    const { model } = this;
    const chosen = model?.chosen;
    if (!model || !chosen || !this.canConvert()) {
      return;
    }
    await this.run("converting", () => model.convert(chosen));
    if (model === this.model && model.result) {
      byId("result-heading").focus();
      byId("result-step").scrollIntoView();
      document.getElementById("download")?.click();
    }
  }

  cancel(): void {
    this.picking.abort(new Cancelled());
    this.picking = new AbortController();
    this.engine.stop();
  }

  /** Shows everything again, as after a change of language. */
  refreshAll(): void {
    showFacts(this.model?.inspection);
    byId("model-messages").replaceChildren(...(this.inspection ? allMessages(this.inspection) : []));
    this.refresh();
  }

  private canConvert(): boolean {
    const chosen = this.model?.chosen;
    // It need not wait for a check, since a conversion has its own messages.
    return chosen !== undefined && (chosen.converts || !chosen.verdict) && !this.activity.isConverting;
  }

  private async read(path: string): Promise<void> {
    const inspection = await this.engine.ask("inspect", { path });
    const model = inspection.errors.length === 0 ? new Model(this.engine, path, inspection) : undefined;
    await model?.checkAll();
    this.setModel(model, inspection);
  }

  private setModel(model: Model | undefined, inspection?: Outcome): void {
    this.model = model;
    this.inspection = inspection;
    this.rows = model?.prospects.map((prospect) => new DestinationRow(model, prospect, this)) ?? [];
    byId("destinations").replaceChildren(...this.rows.map((row) => row.element));
    this.refreshAll();
  }

  private async run(kind: Kind, work: () => Promise<void>): Promise<void> {
    const end = this.activity.begin(kind);
    this.failure = undefined;
    this.refresh();
    try {
      await work();
      end(texts.done);
    } catch (failure) {
      this.failure = failure instanceof Cancelled ? undefined : (failure as Error);
      end(this.failure ? "" : texts.cancelled);
    }
    this.refresh();
  }

  private refresh(): void {
    const { model } = this;
    for (const row of this.rows) {
      row.refresh();
    }
    byId("destination-step").hidden = !model;
    byId("convert").ariaDisabled = String(!this.canConvert());
    if (model?.result && this.picked) {
      showResult(model.result, model.inspection, this.picked);
    } else {
      hideResult();
    }
    const words = this.failure instanceof PickingError ? this.failure.words(texts) : this.failure?.message;
    byId("failure").replaceChildren(...errorLines(words ? [words] : []));
    this.activity.refresh();
  }
}
