import type { Answer, Inspection, Job, Verdict } from "../protocol";
import { ALL_DESTINATIONS, type Answers, type Destination, isKit, jobFor, KIT_FLAGS } from "./destinations";
import type { Engine } from "./engine";

/** What is known of one destination for the model. */
export class Prospect {
  readonly answers: Answers = new Map();
  /** The flags that a kit has asked for so far, with the values that it offered. */
  readonly questions = new Map<string, Set<string>>();
  /** None while the answers are newer than the last check. */
  verdict?: Verdict;

  constructor(readonly destination: Destination) {}

  get converts(): boolean {
    return this.verdict?.errors.length === 0;
  }

  /** Whether the user can still change a refusal. */
  get needsMore(): boolean {
    return !this.converts && this.questions.size > 0;
  }

  /** An empty answer takes an earlier one back. */
  answer(flag: string, answer: string | File): void {
    if (answer === "") {
      this.answers.delete(flag);
    } else {
      this.answers.set(flag, answer);
    }
    this.verdict = undefined;
  }

  take(verdict: Verdict): void {
    this.verdict = verdict;
    for (const { flag, value } of isKit(this.destination) ? verdict.mentions : []) {
      if (KIT_FLAGS.includes(flag)) {
        this.questions.set(flag, (this.questions.get(flag) ?? new Set<string>()).add(value));
      }
    }
  }
}

export interface Result {
  destination: Destination;
  job: Job;
  conversion: Answer<"convert">;
}

/** A model that the library could read, and the user's choices for it. */
export class Model {
  readonly prospects = ALL_DESTINATIONS.map((destination) => new Prospect(destination));
  /** Whether it converts for each release of Paddle 3. */
  readonly releases = new Map<string, boolean>();
  chosen?: Prospect;
  result?: Result;

  constructor(
    private readonly engine: Engine,
    readonly path: string,
    readonly inspection: Inspection,
  ) {}

  async checkAll(): Promise<void> {
    for (const prospect of this.prospects) {
      await this.check(prospect);
    }
    for (const release of (await this.engine.ask("about", {})).releases) {
      const verdict = await this.engine.ask("check", jobFor(this.path, "paddle3", new Map([["--target", release]])));
      this.releases.set(release, verdict.errors.length === 0);
    }
    this.chosen = this.prospects.find((prospect) => prospect.converts);
  }

  async check(prospect: Prospect): Promise<void> {
    prospect.take(await this.engine.ask("check", jobFor(this.path, prospect.destination, prospect.answers)));
  }

  choose(prospect: Prospect): void {
    this.chosen = prospect;
    this.result = undefined;
  }

  async convert({ destination, answers }: Prospect): Promise<void> {
    const job = jobFor(this.path, destination, answers);
    this.result = { destination, job, conversion: await this.engine.ask("convert", job) };
  }
}
