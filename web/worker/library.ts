import load, { type Module } from "pirbridge-module";
import type { Answer, Asking, Conversion, Download, Job, Start } from "../protocol";
import { BlobFileSystem } from "./blob_file_system";

const ZIP_PATH = "/tmp/result.zip";
const PROGRESS_STEPS = 200;

async function loadModule(packed: string): Promise<Module> {
  const compressed = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const bytes = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const compiled = await WebAssembly.compile(bytes);
  return load({ instantiateWasm: (imports, accept) => accept(new WebAssembly.Instance(compiled, imports)) });
}

/** The module's own message on a call that failed as a whole. */
export class ModuleFailure extends Error {}

/** pirbridge, over the user's files. */
export class Library {
  private readonly files: BlobFileSystem;

  private constructor(
    private readonly module: Module,
    private readonly showProgress: (fraction: number) => void,
  ) {
    this.files = new BlobFileSystem(module);
  }

  static async start(start: Start, showProgress: (fraction: number) => void): Promise<Library> {
    const library = new Library(await loadModule(start.module), showProgress);
    for (const { path, file } of start.files) {
      library.files.place(path, file);
    }
    return library;
  }

  get memoryBytes(): number {
    return this.module.HEAPU8.length;
  }

  answer({ call, question }: Asking): unknown {
    // Of all that the library reads, only an archive takes long.
    this.expectReads("path" in question ? this.files.find(question.path)?.size : undefined);
    if (call === "check") {
      return this.withFilesOf(question, () => this.ask(call, question));
    }
    return call === "convert" ? this.withFilesOf(question, () => this.convert(question)) : this.ask(call, question);
  }

  private ask<Result>(call: string, question: object): Result {
    const text = this.module.stringToNewUTF8(JSON.stringify({ ...question, call }));
    const answer = JSON.parse(this.module.UTF8ToString(this.module._pirbridge_answer(text)));
    this.module._free(text);
    if (answer.failure) {
      throw new ModuleFailure(answer.failure);
    }
    return answer;
  }

  private expectReads(total: number | undefined): void {
    let done = 0;
    let lastStep = 0;
    this.files.onRead = (bytes) => {
      done += bytes;
      const step = total ? Math.floor(Math.min(done / total, 1) * PROGRESS_STEPS) : 0;
      if (step > lastStep) {
        lastStep = step;
        this.showProgress(step / PROGRESS_STEPS);
      }
    };
  }

  /** No job sees the files of an earlier one. */
  private withFilesOf<Result>(job: Job, work: () => Result): Result {
    try {
      for (const { path, file } of job.attachments) {
        this.files.place(path, file);
      }
      return work();
    } finally {
      for (const path of [job.output, ZIP_PATH, ...job.attachments.map((attachment) => attachment.path)]) {
        this.files.remove(path);
      }
    }
  }

  private convert(job: Job): Answer<"convert"> {
    const conversion = this.ask<Conversion>("convert", job);
    return conversion.errors.length > 0 ? conversion : { ...conversion, download: this.pack(job.output) };
  }

  private pack(folder: string): Download {
    const files = this.files
      .namesIn(folder)
      .sort()
      .map((name) => ({ name, size: this.files.blobAt(`${folder}/${name}`).size }));
    this.expectReads(files.reduce((sum, { size }) => sum + size, 0));
    this.ask("zip", { path: folder, archive: ZIP_PATH });
    return { zip: this.files.blobAt(ZIP_PATH), files };
  }
}
