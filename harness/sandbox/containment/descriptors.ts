import type { WriteStream } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { resolve } from "node:path";
import { detour } from "./detour.ts";
import { type Disk, pathOf } from "./disk.ts";
import { reading } from "./file-reads.ts";
import { writtenPath } from "./file-writes.ts";
import { type Callable, guard, lastCallback, uncontained } from "./guard.ts";

const fs = process.getBuiltinModule("node:fs");

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND } = fs.constants;
const METADATA = ["chmod", "chown", "utimes"];

/** Redirects files as they are opened, and records each later write in the context of the code that makes it. */
export function containDescriptors(disk: Disk): void {
  const opened = new Map<unknown, { path: string; writing: boolean }>();
  const fileOf = (file: unknown): { path: string; writing: boolean } | undefined =>
    opened.get((file as FileHandle | null | undefined)?.fd ?? file);
  const writtenBy = (file: unknown): string | undefined => (fileOf(file)?.writing ? fileOf(file)?.path : undefined);

  // One write by the app passes through several of these functions, and only the outermost records it.
  let nested = false;
  const guardWrite = <Self>(
    owner: object,
    name: string,
    read: (args: unknown[], self: Self) => [string | undefined, unknown],
  ): void => {
    guard<Self>(owner, name, (args, original, self) => {
      if (nested) return original(...args);
      const [path, data] = read(args, self);
      if (path !== undefined) disk.record("write", path, data);
      nested = true;
      try {
        return original(...args);
      } finally {
        nested = false;
      }
    });
  };

  for (const name of ["write", "writev", "writeFile", "appendFile", "ftruncate"]) {
    for (const [owner, form] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const) {
      guardWrite(owner, form, ([file, data]) => [writtenBy(file), data]);
    }
  }

  // A stream hands queued chunks to the disk in the context of an earlier writer, so they are recorded on entry.
  const streamPaths = new WeakMap<WriteStream, string | undefined>();
  const streamPath = (stream: WriteStream): string | undefined => {
    const given = pathOf(stream.path);
    if (given === undefined) return writtenBy(Reflect.get(stream, "fd"));
    if (!streamPaths.has(stream))
      streamPaths.set(
        stream,
        uncontained(() => writtenPath(disk.shadow, given)),
      );
    return streamPaths.get(stream);
  };
  for (const name of ["write", "end"]) {
    guardWrite<WriteStream>(fs.WriteStream.prototype, name, ([data], stream) => {
      return [data == null || typeof data === "function" ? undefined : streamPath(stream), data];
    });
  }
  for (const name of ["_write", "_writev"]) guardWrite(fs.WriteStream.prototype, name, () => [undefined, undefined]);

  // Node's permission model refuses these on any descriptor, so they go by path instead.
  const byPath = (owner: object, name: string, file: unknown, rest: unknown[]): unknown => {
    const path = fileOf(file)?.path;
    return path === undefined ? succeed(rest) : (Reflect.get(owner, name) as Callable)(path, ...rest);
  };
  for (const name of METADATA.flatMap((verb) => [verb, `${verb}Sync`])) {
    guard(fs, `f${name}`, ([file, ...rest]) => byPath(fs, name, file, rest));
  }
  // It refuses these too. They only guard against a power cut: a killed process loses no written data.
  for (const name of ["fsync", "fdatasync", "fsyncSync", "fdatasyncSync"]) {
    Reflect.set(fs, name, (...args: unknown[]) => succeed(args));
  }

  const guardHandle = (handle: FileHandle): void => {
    for (const name of ["write", "writev", "writeFile", "appendFile", "truncate"]) {
      guardWrite(handle, name, ([data]) => [writtenBy(handle), data]);
    }
    for (const name of METADATA) guard(handle, name, async (args) => byPath(fs.promises, name, handle, args));
    for (const name of ["sync", "datasync"]) guard(handle, name, async () => {});
    const { fd } = handle;
    (handle as FileHandle & NodeJS.EventEmitter).once("close", () => opened.delete(fd));
  };

  const read = reading(disk);
  detour(disk, "open", (args) => {
    const [given, flags] = [pathOf(args[0]), args[1] ?? "r"];
    if (given === undefined) return undefined;
    const writing =
      typeof flags === "number"
        ? (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC | O_APPEND)) !== 0
        : /[wa+]/.test(`${flags}`);
    const path = writing ? writtenPath(disk.shadow, given) : resolve(given);
    if (writing) disk.record("open", path);
    const after = (file: unknown): unknown => {
      opened.set((file as FileHandle).fd ?? file, { path, writing });
      if (typeof file === "object") guardHandle(file as FileHandle);
      return file;
    };
    return { args: writing ? [disk.shadow.prepare(path), ...args.slice(1)] : (read(args)?.args ?? args), after };
  });
  for (const name of ["close", "closeSync"]) {
    guard(fs, name, (args, original) => {
      opened.delete(args[0]);
      return original(...args);
    });
  }
}

function succeed(args: unknown[]): void {
  const done = lastCallback(args);
  if (done) process.nextTick(done, null);
}
