// What the page and its worker say to each other. web/module/ writes the library's answers.

/** One of the user's files, and its path below the folder that the command would run in. */
export interface PlacedFile {
  path: string;
  file: Blob;
}

/** The command's messages, each as one line. */
export interface Outcome {
  errors: string[];
  warnings: string[];
  notes: string[];
  /** The flags that the messages name. `value` may be empty. */
  mentions: { flag: string; value: string }[];
}

export interface Variable {
  name: string;
  type: string;
}

export interface Inspection extends Outcome {
  program: string;
  format: "legacy" | "pir";
  writer: string;
  inputs: Variable[];
  outputs: Variable[];
  parameterCount: number;
  parameterBytes: number;
  ops: { name: string; count: number }[];
  trains: boolean;
}

export interface Verdict extends Outcome {
  releases: string[];
  /** The program that would be converted. Where both formats are present, the destination decides. */
  program: string;
}

export interface Conversion extends Outcome {
  programs: string[];
  weights: string[];
  /** The Python call that opens a kit's folder, which it names FOLDER. */
  kitCall: string;
}

/** The arguments of `pirbridge convert`, and the files that they name beside the model's own. */
export interface Job {
  path: string;
  flags: string[];
  attachments: PlacedFile[];
  /** The folder that `-o` names. */
  output: string;
}

export interface Download {
  zip: Blob;
  files: { name: string; size: number }[];
}

export interface Calls {
  about(question: object): { version: string; releases: string[] };
  /** The models and archives below a folder. */
  choices(question: { path: string }): { paths: string[] };
  inspect(question: { path: string }): Inspection;
  check(question: Job): Verdict;
  convert(question: Job): Conversion & { download?: Download };
}

export type Question<Call extends keyof Calls> = Parameters<Calls[Call]>[0];
export type Answer<Call extends keyof Calls> = ReturnType<Calls[Call]>;

/** The worker's first message. */
export interface Start {
  /** The WebAssembly module, compressed with gzip and written in Base64. */
  module: string;
  files: PlacedFile[];
}

export type Asking = { [Call in keyof Calls]: { call: Call; question: Question<Call> } }[keyof Calls];

/** Each Asking gets any number of `progress` replies, and then one of the others. */
export type Reply = { progress: number } | { answer: unknown; moduleBytes: number } | { failure: string };
