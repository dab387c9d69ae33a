const PAGE_SIZE = 16 << 10;
const MOST_PAGES = 4096;
const MOST_PENDING_BYTES = 16 << 20;
const ZEROS_SIZE = 4 << 20;

const reader = new FileReaderSync();
/** Each read of a blob waits for the browser's own process, and every check reads the same headers again. */
const pages = new Map<string, Uint8Array>();
let lastVersion = 0;

function bytesOf(blob: Blob): Uint8Array {
  return new Uint8Array(reader.readAsArrayBuffer(blob));
}

function zeros(size: number): Blob {
  const block = new Blob([new Uint8Array(Math.min(size, ZEROS_SIZE))]);
  return new Blob(Array(Math.ceil(size / ZEROS_SIZE)).fill(block)).slice(0, size);
}

/** A file whose bytes the browser keeps: on the disk if they are the user's, and never in the module's memory. */
export class BlobFile {
  size = 0;
  private parts: Blob[] = [];
  /** They come after `parts`. */
  private pending: Uint8Array<ArrayBuffer>[] = [];
  private pendingBytes = 0;
  /** Names this content among the cached pages. */
  private version = 0;

  blob(): Blob {
    this.flush();
    const whole = this.parts.length === 1 && this.parts[0] ? this.parts[0] : new Blob(this.parts);
    this.parts = [whole];
    return whole;
  }

  /** It may give fewer bytes than the file has there. */
  read(offset: number, size: number): Uint8Array {
    if (size > PAGE_SIZE) {
      return bytesOf(this.blob().slice(offset, offset + size));
    }
    const start = offset % PAGE_SIZE;
    return this.pageAt(offset - start).subarray(start, start + size);
  }

  write(offset: number, bytes: Uint8Array<ArrayBuffer>): void {
    const rest = offset + bytes.length < this.size ? this.blob().slice(offset + bytes.length) : undefined;
    this.resize(offset);
    this.pending.push(bytes);
    this.pendingBytes += bytes.length;
    this.grow(bytes.length);
    if (rest) {
      this.append(rest);
    } else if (this.pendingBytes >= MOST_PENDING_BYTES) {
      this.flush();
    }
  }

  append(blob: Blob): void {
    this.flush();
    this.parts.push(blob);
    this.grow(blob.size);
  }

  resize(size: number): void {
    if (size > this.size) {
      this.append(zeros(size - this.size));
    } else if (size < this.size) {
      this.parts = [this.blob().slice(0, size)];
      this.grow(size - this.size);
    }
  }

  flush(): void {
    if (this.pending.length > 0) {
      this.parts.push(new Blob(this.pending));
      this.pending = [];
      this.pendingBytes = 0;
    }
  }

  private grow(bytes: number): void {
    this.size += bytes;
    this.version = ++lastVersion;
  }

  private pageAt(offset: number): Uint8Array {
    const key = `${this.version}:${offset}`;
    const page = pages.get(key) ?? bytesOf(this.blob().slice(offset, offset + PAGE_SIZE));
    if (pages.size >= MOST_PAGES) {
      pages.clear();
    }
    pages.set(key, page);
    return page;
  }
}
