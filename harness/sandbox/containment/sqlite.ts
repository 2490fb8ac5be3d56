import { type Disk, pathOf } from "./disk.ts";
import { guard, guardClass, payloadOf, refuse, uncontained } from "./guard.ts";
import type { World } from "./world.ts";

/** Statements that open a second file, whose name only SQLite can work out. */
const OPENS_FILE = /(?:^|;)\s*(?:attach\b|vacuum\b[^;]*\binto\b)/i;

/** Refuses SQLite files outside the writable folder. SQLite goes through neither `fs` nor the permission model. */
export function containSqlite(world: World, disk: Disk): void {
  const sqlite = loadQuietly();
  if (!sqlite) return;

  const check = (location: unknown): void => {
    const given = pathOf(typeof location === "string" && location.startsWith("file:") ? uriPath(location) : location);
    if (given === undefined || given === ":memory:") return;
    const target = uncontained(() => disk.shadow.canonical(given));
    if (!disk.shadow.isOutside(target)) return;
    throw refuse(world, { kind: "file", operation: "open", target, payload: "" }, "EACCES");
  };
  guard(sqlite, "backup", async (args, original) => {
    check(args[1]);
    return original(...args);
  });
  for (const name of ["exec", "prepare"]) {
    guard(sqlite.DatabaseSync.prototype, name, (args, original) => {
      if (!OPENS_FILE.test(String(args[0]))) return original(...args);
      throw refuse(world, { kind: "file", operation: "open", target: "sqlite", payload: payloadOf(args[0]) }, "EACCES");
    });
  }
  guardClass(sqlite, "DatabaseSync", ([location]) => check(location));
}

/** The file that one of SQLite's own `file:` names stands for; they may be relative. */
function uriPath(uri: string): string {
  return /[?&]mode=memory\b/.test(uri) ? "" : decodeURIComponent(uri.replace(/^file:(\/\/[^/]*)?|[?#].*/g, ""));
}

/** Some versions of Node warn that the module is experimental, which is no news for an app that never uses it. */
function loadQuietly(): typeof import("node:sqlite") | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const sqlite = process.getBuiltinModule("node:sqlite");
  process.emitWarning = emitWarning;
  return sqlite;
}
