// The parts of Emscripten's loader and file system that the worker uses.

declare module "pirbridge-module" {
  export interface Attributes {
    size?: number;
  }

  export interface FileNode {
    mode: number;
    /** A folder's entries. */
    contents: Record<string, FileNode> | null;
    node_ops: NodeOperations;
    stream_ops: object;
  }

  export interface NodeOperations {
    getattr(node: FileNode): Attributes;
    setattr(node: FileNode, attributes: Attributes): void;
    mknod(folder: FileNode, name: string, mode: number, device: number): FileNode;
  }

  export interface Stream {
    node: FileNode;
    position: number;
  }

  export interface FileSystem {
    ErrnoError: new (code: number) => Error;
    lookupPath(path: string): { node: FileNode };
    analyzePath(path: string): { exists: boolean; object: FileNode };
    create(path: string): FileNode;
    mkdir(path: string): FileNode;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    unlink(path: string): void;
    rmdir(path: string): void;
    chdir(path: string): void;
    isDir(mode: number): boolean;
  }

  export interface Module {
    FS: FileSystem;
    ERRNO_CODES: { EIO: number };
    HEAPU8: Uint8Array;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _pirbridge_answer(question: number): number;
    _free(address: number): void;
  }

  export default function load(settings: {
    instantiateWasm(imports: WebAssembly.Imports, accept: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Module>;
}
