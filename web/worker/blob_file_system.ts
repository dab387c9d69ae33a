import type { Attributes, FileNode, FileSystem, Module, Stream } from "pirbridge-module";
import { BlobFile } from "./blob_file";

const FROM_POSITION = 1;
const FROM_END = 2;

/** The module's files. Emscripten keeps the folders and links, and each regular file is a BlobFile. */
export class BlobFileSystem {
  /** Gets the size of each read. */
  onRead: (bytes: number) => void = () => {};
  private readonly fs: FileSystem;
  private readonly files = new WeakMap<FileNode, BlobFile>();

  constructor(private readonly module: Module) {
    this.fs = module.FS;
    this.adoptFolder(this.fs.lookupPath("/tmp").node);
    this.adoptFolder(this.fs.mkdir("/files"));
    this.fs.chdir("/files");
  }

  place(path: string, blob: Blob): void {
    this.fs.mkdirTree(`/files/${path}`.replace(/\/[^/]*$/, ""));
    this.fileOf(this.fs.create(path)).append(blob);
  }

  /** Nothing for a folder, or if there is no such file. */
  find(path: string): BlobFile | undefined {
    const { exists, object } = this.fs.analyzePath(path);
    return exists ? this.files.get(object) : undefined;
  }

  blobAt(path: string): Blob {
    return this.fileOf(this.fs.lookupPath(path).node).blob();
  }

  namesIn(folder: string): string[] {
    return this.fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  remove(path: string): void {
    if (this.find(path)) {
      this.fs.unlink(path);
    } else if (this.fs.analyzePath(path).exists) {
      for (const name of this.namesIn(path)) {
        this.remove(`${path}/${name}`);
      }
      this.fs.rmdir(path);
    }
  }

  private fileOf(node: FileNode): BlobFile {
    const file = this.files.get(node);
    if (!file) {
      throw new this.fs.ErrnoError(this.module.ERRNO_CODES.EIO);
    }
    return file;
  }

  private adoptFolder(folder: FileNode): void {
    const inherited = folder.node_ops;
    // A plain object would lose an entry with the name `__proto__`.
    folder.contents = Object.create(null);
    folder.node_ops = {
      ...inherited,
      mknod: (parent, name, mode, device) => {
        const node = inherited.mknod(parent, name, mode, device);
        if (this.fs.isDir(mode)) {
          this.adoptFolder(node);
        } else {
          this.adoptFile(node);
        }
        return node;
      },
    };
  }

  private adoptFile(node: FileNode): void {
    const file = new BlobFile();
    const inherited = node.node_ops;
    this.files.set(node, file);
    node.node_ops = {
      ...inherited,
      getattr: () => ({ ...inherited.getattr(node), size: file.size }),
      setattr: (_node, { size, ...others }: Attributes) => {
        file.resize(size ?? file.size);
        inherited.setattr(node, others);
      },
    };
    node.stream_ops = {
      read: (_stream: Stream, memory: Int8Array, address: number, size: number, offset: number) =>
        this.read(file, offset, memory.subarray(address, address + size)),
      write: (_stream: Stream, memory: Int8Array, address: number, size: number, offset: number) => {
        file.write(offset, new Uint8Array(memory.subarray(address, address + size)));
        return size;
      },
      llseek: (stream: Stream, offset: number, origin: number) =>
        offset + (origin === FROM_POSITION ? stream.position : 0) + (origin === FROM_END ? file.size : 0),
      close: () => file.flush(),
      // platform::Handle::copyFrom() calls this.
      appendSlice: (stream: Stream, source: Stream, offset: number, size: number) => {
        const whole = this.fileOf(source.node).blob();
        file.append(whole.slice(offset, offset + size));
        stream.position = file.size;
        return true;
      },
    };
  }

  private read(file: BlobFile, offset: number, into: Int8Array): number {
    try {
      const bytes = file.read(offset, into.length);
      into.set(bytes);
      this.onRead(bytes.length);
      return bytes.length;
    } catch {
      // The user's file has changed or is gone, or the browser had no room for an unpacked one.
      throw new this.fs.ErrnoError(this.module.ERRNO_CODES.EIO);
    }
  }
}
