import type { Asking, Reply, Start } from "../protocol";
import { Library, ModuleFailure } from "./library";

function reply(message: Reply): void {
  postMessage(message);
}

async function answer(starting: Promise<Library>, asking: Asking): Promise<void> {
  try {
    const library = await starting;
    reply({ answer: library.answer(asking), moduleBytes: library.memoryBytes });
  } catch (failure) {
    reply({ failure: failure instanceof ModuleFailure ? failure.message : `error: ${String(failure)}` });
  }
}

self.onmessage = (first: MessageEvent<Start>) => {
  const starting = Library.start(first.data, (progress) => reply({ progress }));
  self.onmessage = (event: MessageEvent<Asking>) => answer(starting, event.data);
};
