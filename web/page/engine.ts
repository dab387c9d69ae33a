import type { Answer, Calls, PlacedFile, Question, Reply, Start } from "../protocol";
import { byId } from "./dom";

export class Cancelled extends Error {}

interface Waiting {
  resolve(answer: unknown): void;
  reject(reason: Error): void;
}

// A worker from a blob inherits the page's Content-Security-Policy. One from a file would not.
const workerUrl = URL.createObjectURL(new Blob([byId("worker-source").textContent ?? ""], { type: "text/javascript" }));

/** The library in a worker. It answers in the order of the questions, and starts again after it was stopped. */
export class Engine {
  private worker?: Worker;
  private waiting: Waiting[] = [];

  constructor(
    private readonly files: PlacedFile[],
    private readonly showProgress: (fraction: number) => void = () => {},
  ) {}

  ask<Call extends keyof Calls>(call: Call, question: Question<Call>): Promise<Answer<Call>> {
    this.worker ??= this.start();
    this.worker.postMessage({ call, question });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(reason: Error = new Cancelled()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) {
      reject(reason);
    }
  }

  private start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = (event: MessageEvent<Reply>) => worker === this.worker && this.take(event.data);
    worker.onerror = (event) => this.stop(new Error(`error: ${event.message}`));
    worker.postMessage({ module: byId("module").textContent ?? "", files: this.files } satisfies Start);
    return worker;
  }

  private take(reply: Reply): void {
    if ("progress" in reply) {
      this.showProgress(reply.progress);
    } else if ("failure" in reply) {
      // The module may have trapped, and its memory cannot be trusted then.
      this.stop(new Error(reply.failure));
    } else {
      this.waiting.shift()?.resolve(reply.answer);
    }
  }
}
