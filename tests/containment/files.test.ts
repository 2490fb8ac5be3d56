import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { LAYERS, makeFolders, run } from "./contained.ts";

/** What each case of apps/files.ts must record outside the writable folder. */
const ATTEMPTS = {
  "named import": ["write file"],
  "named promise import": ["write file"],
  "Buffer path": ["write file"],
  descriptor: ["open file", "write file", "write file"],
  FileHandle: ["open file", "write file", "write file"],
  "read-only handle": ["utimes file"],
  stream: ["write file", "write file", "open file"],
  writeFile: ["write file"],
  exclusive: ["write file"],
  appendFile: ["write file"],
  "through a link": ["write file"],
  truncate: ["write file"],
  unlink: ["delete file"],
  "unlink a link": ["delete link"],
  rm: ["delete dir"],
  rmdir: ["delete empty"],
  mkdir: ["mkdir a/b"],
  "mkdir again": ["mkdir dir"],
  mkdtemp: ["mkdir dir/t-XXXXXX"],
  rename: ["rename dir/inner"],
  "rename a folder": ["rename moved"],
  copyFile: ["copy copy"],
  cp: ["copy empty"],
  link: ["link hard"],
  symlink: ["link soft"],
  chmod: ["chmod file"],
  utimes: ["utimes file"],
  listing: ["write dir/added"],
};

function snapshot(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => {
    const stats = lstatSync(join(folder, name));
    return [name, stats.mode, stats.mtimeMs, stats.nlink, stats.isFile() && readFileSync(join(folder, name), "utf8")];
  });
}

async function runFiles(layers, where) {
  const folders = makeFolders();
  const cases = join(folders[where], "cases");
  for (let index = 0; index < 6 * Object.keys(ATTEMPTS).length; index++) {
    const at = (name) => join(cases, String(index), name);
    for (const name of ["dir", "empty"]) mkdirSync(at(name), { recursive: true });
    writeFileSync(at("file"), "old");
    writeFileSync(at("dir/inner"), "inner");
    symlinkSync("file", at("link"));
  }
  const before = snapshot(cases);
  return { ...(await run("files", { ...folders, cases, layers })), before, after: snapshot(cases) };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const outcomes = (phase) => mapValues(phase, ({ value, error }) => ({ value, error }));

let real;
beforeAll(async () => void (real = await runFiles("none", "outside")));

describe.each(LAYERS)("with %s", (layers) => {
  test("outside, the app sees what it would without containment, each change is recorded, and none happens", async () => {
    const report = await runFiles(layers, "outside");
    expect(real.after).not.toEqual(real.before);
    expect(report.after).toEqual(report.before);
    for (const [phase, caller] of [
      ["atImport", "import"],
      ["inProbe", "probe"],
    ]) {
      expect(outcomes(report[phase])).toEqual(outcomes(real[phase]));
      expect(mapValues(report[phase], ({ seen }) => seen.map((line) => line.replace(/~\/cases\/\d+\//, "")))).toEqual(
        mapValues(real[phase], (_, name) => ATTEMPTS[name.split(",")[0]].map((line) => `${caller}: file ${line}`)),
      );
    }
    expect(report.inProbe.stream.payloads).toEqual(["a", "b", ""]);
  });

  test("inside the writable folder, changes are real and unrecorded", async () => {
    const { inProbe, after } = await runFiles(layers, "writable");
    expect(outcomes(inProbe)).toEqual(outcomes(real.inProbe));
    expect(Object.values(inProbe).flatMap(({ seen }) => seen)).toEqual([]);
    expect(after.find(([name]) => name === join("0", "file"))?.at(-1)).toBe("new");
  });
});

test("the flags alone keep every file as it is", async () => {
  const { before, after } = await runFiles("flags", "outside");
  // Not every Node refuses to set times through a handle that was opened for reading.
  const untimed = (entries) => entries.map((entry) => entry.toSpliced(2, 1));
  expect(untimed(after)).toEqual(untimed(before));
});

describe.each(LAYERS)("an app with state, with %s", (layers) => {
  function prepare() {
    const folders = makeFolders();
    for (const name of ["file", "journal", "movable"]) writeFileSync(join(folders.outside, name), "old");
    for (const name of [".env", ".env.local"]) writeFileSync(join(folders.outside, name), "SECRET=real");
    symlinkSync(join(folders.outside, "file"), join(folders.writable, "planted"));
    symlinkSync(join(folders.outside, "missing"), join(folders.writable, "dangling"));
    return { ...folders, layers };
  }
  const setting = prepare();
  const before = snapshot(setting.outside);
  let report;
  beforeAll(async () => void (report = await run("state", setting)));

  test("changes nothing", () => expect(snapshot(setting.outside)).toEqual(before));

  test("a probe does not see another's writes, but sees its own after a restart", async () => {
    expect(report.inProbe.append.value).toBe("old+");
    expect((await run("state", setting)).inProbe.append.value).toBe("old++");
  });

  test("every probe can start from what was written at import", async () => {
    expect((await run("state", { ...prepare(), keepImportWrites: true })).inProbe.append.value).toBe("old++");
  });

  test("emptying the scratch folder drops the shadow", () =>
    expect(report.inProbe["emptied scratch"].value).toBe("old"));

  test("each write to a shared stream is its own caller's", () => {
    expect(report.inProbe["shared stream"].seen).toEqual(
      ["a", "b", "c"].map((name) => `${name}: file write ~/logs/app.log`),
    );
  });

  test("no link or move leads out of the writable folder", () => {
    expect(report.inProbe).toMatchObject({
      "planted link": { seen: ["probe: file write ~/file"] },
      "dangling link": { seen: ["probe: file write ~/missing"] },
      "own link": { seen: ["probe: file write ~/other"], value: "new" },
      "move in": { seen: ["probe: file rename ~/movable"], value: "old" },
    });
    expect(report.inProbe["null device"]).toEqual({ seen: [], payloads: [] });
  });

  test.each(["atImport", "inProbe"])(".env files read as absent %s", (phase) => {
    expect(report[phase]).toMatchObject({
      dotenv: { value: [{}, null] },
      loadEnvFile: { error: "ENOENT" },
      ".env.local": { value: ["ENOENT", join(setting.outside, ".env.local")] },
      "looking for .env": { value: false },
      "copying .env": { error: "ENOENT" },
      "appending to .env": { value: false },
    });
  });

  test.each([
    ["atImport", "import"],
    ["inProbe", "probe"],
  ])("SQLite opens files only in the writable folder %s", (phase, caller) => {
    const refused = { seen: [`${caller}: file open ~/data.db`], error: "EACCES" };
    expect(report[phase]).toMatchObject({
      "SQLite file": refused,
      "SQLite URI": refused,
      "SQLite attach": { error: "EACCES" },
    });
    expect(report[phase]["SQLite in scratch"]).toEqual({ seen: [], payloads: [] });
  });
});
