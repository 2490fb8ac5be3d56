import { join } from "node:path";
import { type Detour, detour, type Plan } from "./detour.ts";
import { type Disk, pathOf } from "./disk.ts";
import type { Shadow } from "./shadow.ts";

const fs = process.getBuiltinModule("node:fs");

/** Writing to these changes nothing in the world. */
const SINKS = /^\/dev\/(null|stdout|stderr)$/;
/** What `mkdtemp` replaces. */
const TEMPLATE = "XXXXXX";

/** The canonical path that a write to `given` would change. */
export function writtenPath(shadow: Shadow, given: string, followLast = true): string {
  if (!SINKS.test(given)) return shadow.canonical(given, followLast);
  fs.mkdirSync(shadow.root, { recursive: true });
  return shadow.canonical(join(shadow.root, "sink"));
}

/** Records each change to a path outside the writable folder, and makes it in the shadow instead. */
export function containWrites(disk: Disk): void {
  const onPath = (followLast: boolean, change: (path: string, rest: unknown[], shadow: Shadow) => Detour): Plan => {
    return ([first, ...rest]) => {
      const given = pathOf(first);
      return given === undefined ? undefined : change(writtenPath(disk.shadow, given, followLast), rest, disk.shadow);
    };
  };
  const onPaths = (
    follow: boolean,
    change: (from: string, to: string, rest: unknown[], shadow: Shadow) => Detour,
  ): Plan => {
    return ([first, second, ...rest]) => {
      const [from, to, { shadow }] = [pathOf(first), pathOf(second), disk];
      if (from === undefined || to === undefined) return undefined;
      return change(shadow.canonical(from, follow), writtenPath(shadow, to, follow), rest, shadow);
    };
  };

  const write = onPath(true, (path, [data, options], shadow) => {
    disk.record("write", path, data);
    // Flushing is an fsync, which Node's permission model refuses.
    const unflushed = typeof options === "object" ? { ...options, flush: false } : options;
    return { args: [shadow.prepare(path), data, unflushed] };
  });
  for (const name of ["writeFile", "appendFile"]) detour(disk, name, write);

  const truncate = onPath(true, (path, rest, shadow) => {
    disk.record("write", path);
    return { args: [shadow.prepare(path), ...rest] };
  });
  detour(disk, "truncate", truncate);

  const mkdir = onPath(true, (path, rest, shadow) => {
    disk.record("mkdir", path);
    const first = firstMissing(shadow, path);
    return { args: [shadow.prepare(path), ...rest], after: (made) => made && first };
  });
  detour(disk, "mkdir", mkdir);

  const temporary: Plan = ([prefix, ...rest]) => {
    const { shadow } = disk;
    const path = shadow.canonical((pathOf(prefix) ?? "") + TEMPLATE);
    disk.record("mkdir", path);
    const after = (made: unknown): unknown => {
      if (typeof made !== "string") return made;
      shadow.prepare(shadow.disguise(made));
      return shadow.disguise(made);
    };
    return { args: [shadow.prepare(path).slice(0, -TEMPLATE.length), ...rest], after };
  };
  for (const name of ["mkdtemp", "mkdtempDisposable"]) detour(disk, name, temporary);

  const deletion = onPath(false, (path, rest, shadow) => {
    // The shadow itself is gone once its scratch folder is emptied.
    const after = (): void => (fs.existsSync(shadow.root) ? shadow.remove(path) : disk.forget());
    if (!disk.record("delete", path)) return { args: [path, ...rest], after };
    shadow.remove(path);
    return {};
  });
  for (const name of ["unlink", "rm", "rmdir"]) detour(disk, name, deletion);

  for (const name of ["chmod", "chown", "utimes"]) {
    const change = (path: string, rest: unknown[]): Detour =>
      disk.record(name, path) ? {} : { args: [path, ...rest] };
    detour(disk, name, onPath(true, change));
    detour(disk, `l${name}`, onPath(false, change));
  }

  const rename = onPaths(false, (from, to, rest, shadow) => {
    if (!disk.record("rename", to, from)) disk.record("rename", from, to);
    const after = (): void => {
      if (from === to) return;
      shadow.moveLinks(to);
      shadow.moveLinks(from, to);
    };
    return { args: [shadow.prepare(from, true), shadow.prepare(to, true), ...rest], after };
  });
  detour(disk, "rename", rename);

  const copy = onPaths(true, (from, to, rest, shadow) => {
    disk.record("copy", to, from);
    const source = shadow.isMixed(from) ? shadow.prepare(from, true) : shadow.locate(from);
    const place = shadow.prepare(to);
    // Copying into a real folder takes only the names that the source brings.
    if (shadow.isMixed(to) && fs.statSync(source).isDirectory()) {
      for (const name of fs.readdirSync(source)) shadow.prepare(join(to, name), true);
    }
    return { args: [source, place, ...rest] };
  });
  for (const name of ["copyFile", "cp"]) detour(disk, name, copy);

  // The link is to the shadow's copy: through one to the real file, a later write would reach it.
  const hardLink = onPaths(false, (from, to, rest, shadow) => {
    if (!disk.record("link", to, from)) disk.record("link", from, to);
    return { args: [shadow.prepare(from), shadow.prepare(to), ...rest] };
  });
  detour(disk, "link", hardLink);

  const symlink = onPath(false, (path, [target], shadow) => {
    disk.record("link", path, pathOf(target));
    shadow.link(path, pathOf(target) ?? "", shadow.prepare(path));
    return {};
  });
  detour(disk, "symlink", ([target, path]) => symlink([path, target]));
}

/** The first folder that a recursive `mkdir` makes, which is what it returns. */
function firstMissing(shadow: Shadow, path: string): string {
  const parent = join(path, "..");
  return parent === path || fs.existsSync(shadow.locate(parent)) ? path : firstMissing(shadow, parent);
}
