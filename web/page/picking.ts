// Turns what the user drops or picks into the files and the MODEL argument of a command.

import type { PlacedFile } from "../protocol";
import type { Texts } from "./texts";

/** docs/web.md states this. */
const MOST_FILES = 20_000;
const LOOSE_FOLDER = "model";

export interface Picked {
  files: PlacedFile[];
  /** The one file or folder that holds them all. */
  root: string;
  /** The user gave several files, and `root` is a folder of ours. */
  isLoose: boolean;
}

/** Its words follow the page's language. */
export class PickingError extends Error {
  constructor(readonly words: (texts: Texts) => string) {
    super();
  }
}

function requireFew(count: number): void {
  if (count > MOST_FILES) {
    throw new PickingError((texts) => texts.tooManyFiles(MOST_FILES));
  }
}

/** The results of a search may hold such files. */
function requireUnique(names: string[]): void {
  const twin = names.sort().find((name, index) => name === names[index + 1]);
  if (twin !== undefined) {
    throw new PickingError((texts) => texts.sameName(JSON.stringify(twin)));
  }
}

function gather(files: PlacedFile[]): Picked {
  requireFew(files.length);
  requireUnique(files.map(({ path }) => path));
  const [root, ...others] = new Set(files.map(({ path }) => path.replace(/\/.*/s, "")));
  if (root === undefined) {
    throw new PickingError((texts) => texts.noFiles);
  }
  if (others.length === 0) {
    return { files, root, isLoose: false };
  }
  const moved = files.map(({ path, file }) => ({ path: `${LOOSE_FOLDER}/${path}`, file }));
  return { files: moved, root: LOOSE_FOLDER, isLoose: true };
}

async function addFilesBelow(entry: FileSystemEntry, files: PlacedFile[], signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    requireFew(files.push({ path: entry.fullPath.slice(1), file }));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    await Promise.all(batch.map((child) => addFilesBelow(child, files, signal)));
  }
}

export async function fromDrop(transfer: DataTransfer, signal: AbortSignal): Promise<Picked> {
  // The items are gone after the first wait.
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const files: PlacedFile[] = [];
  try {
    await Promise.all(entries.map((entry) => addFilesBelow(entry, files, signal)));
  } catch (failure) {
    throw failure instanceof DOMException ? new PickingError((texts) => texts.unreadable(failure.message)) : failure;
  }
  return gather(files);
}

export async function fromInput(input: HTMLInputElement): Promise<Picked> {
  const files = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  // Else the same choice would raise no event again.
  input.value = "";
  return gather(files);
}
