import type { Dirent, Stats } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Detour, detour, detourCallback, detourPromise, detourSync, type Plan } from "./detour.ts";
import { type Disk, pathOf } from "./disk.ts";
import { guard } from "./guard.ts";
import { DOTENV, type Shadow } from "./shadow.ts";

const fs = process.getBuiltinModule("node:fs");

type Refinement = (shadow: Shadow, path: string, args: unknown[]) => Detour | undefined;

/** The plan for a function that reads the path in its first argument. */
export function reading(disk: Disk, followLast = true, refine?: Refinement): Plan {
  return (args) => {
    const given = pathOf(args[0]);
    if (given === undefined) return undefined;
    const { shadow } = disk;
    // Module loading comes this way, and touches the disk no more than without containment.
    if (shadow.isEmpty && !DOTENV.test(given)) return undefined;
    const path = shadow.canonical(given, followLast);
    const place = shadow.locate(path);
    const moved = [place === resolve(given) ? args[0] : place, ...args.slice(1)];
    return { args: moved, ...refine?.(shadow, path, args) };
  };
}

/** Shows the app its own writes, and hides `.env` files. */
export function containReads(disk: Disk): void {
  const read = reading(disk);
  for (const name of ["readFile", "stat", "statfs", "access", "opendir"]) detour(disk, name, read);
  detourSync(disk, fs, "existsSync", read);
  detourPromise(disk, fs, "openAsBlob", read);
  detourSync(disk, process, "loadEnvFile", ([path]) => read([path ?? ".env"]));

  const realpath = reading(disk, true, (shadow, path) => (shadow.isTaken(path) ? { after: () => path } : undefined));
  detour(disk, "realpath", realpath);
  detourSync(disk, fs.realpathSync, "native", realpath);
  detourCallback(disk, fs.realpath, "native", realpath);

  detour(disk, "readdir", reading(disk, true, listing));
  detour(disk, "readlink", reading(disk, false, linkTarget));
  detour(disk, "lstat", reading(disk, false, linkStats));

  // A watcher would keep the event loop alive, and the process would never look idle.
  for (const name of ["watch", "watchFile"]) {
    guard(fs, name, (args, original) => (original(...args) as { unref(): unknown }).unref());
  }
}

function linkTarget(shadow: Shadow, path: string): Detour | undefined {
  const target = shadow.linkAt(path);
  return target === undefined ? undefined : { args: undefined, after: () => target };
}

function linkStats(shadow: Shadow, path: string): Detour | undefined {
  if (shadow.linkAt(path) === undefined) return undefined;
  return { after: (stats) => Object.assign(stats as Stats, { isSymbolicLink: () => true, isFile: () => false }) };
}

/** Lists a folder from both layers, each entry from the one that holds it. */
function listing(shadow: Shadow, folder: string, [given, options]: unknown[]): Detour {
  type Entry = string | Buffer | Dirent;
  const isDirent = (entry: Entry): entry is Dirent => entry instanceof fs.Dirent;
  const pathTo = (entry: Entry, listed: string): string =>
    isDirent(entry) ? join(folder, relative(listed, entry.parentPath), `${entry.name}`) : join(folder, `${entry}`);

  const after = (result: unknown): Entry[] => {
    const found = (result as Entry[]).map((entry) => ({ entry, path: pathTo(entry, shadow.locate(folder)) }));
    const twin = shadow.twin(folder);
    const added = shadow.isMixed(folder) ? (fs.readdirSync(twin, options as undefined) as Entry[]) : [];
    return [
      ...found.filter(({ path }) => shadow.isTaken(folder) || !shadow.isTaken(path)),
      ...added.map((entry) => ({ entry, path: pathTo(entry, twin) })).filter(({ path }) => shadow.isTaken(path)),
    ]
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ entry, path }) => {
        return isDirent(entry)
          ? Object.assign(entry, { parentPath: join(pathOf(given)!, relative(folder, path), "..") })
          : entry;
      });
  };
  return { after };
}
