import { byId } from "./dom";
import { texts } from "./texts";

export type Kind = "reading" | "checking" | "converting";

/** The work that is going on, with its progress bar and its Cancel button. */
export class Activity {
  private readonly running: { kind: Kind }[] = [];

  get isConverting(): boolean {
    return this.running.some(({ kind }) => kind === "converting");
  }

  /** Gives the function that ends it, and tells a screen reader how. */
  begin(kind: Kind): (announcement: string) => void {
    const entry = { kind };
    this.running.push(entry);
    byId("progress").removeAttribute("value");
    byId("announcement").textContent = texts[kind];
    return (announcement) => {
      this.running.splice(this.running.indexOf(entry), 1);
      byId("announcement").textContent = announcement;
    };
  }

  showProgress(fraction: number): void {
    byId<HTMLProgressElement>("progress").value = fraction;
  }

  refresh(): void {
    const latest = this.running.at(-1);
    byId("activity").hidden = !latest;
    byId("activity-text").textContent = latest ? texts[latest.kind] : "";
  }
}
