import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { bundleApp } from "../../harness/controller/bundle/index.ts";

export const repo = join(import.meta.dirname, "../..");

/** Writes a throwaway project. A value is a file's text, JSON, or `{ link }` for a symbolic link. */
export function project(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "canary loading ")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ "canary.config.ts": "export default {};", ...files })) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, file);
    else writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

/** Links packages that this repository has installed into a project. */
export function linked(...names) {
  return Object.fromEntries(names.map((name) => [`node_modules/${name}`, { link: join(repo, "node_modules", name) }]));
}

export function bundle(folder, { entry = "app.ts", modules = {} } = {}) {
  const absolute = Object.entries(modules).map(([key, it]) => [key, typeof it === "string" ? join(folder, it) : it]);
  return bundleApp({
    configFile: join(folder, "canary.config.ts"),
    entryFile: join(folder, entry),
    modules: Object.fromEntries(absolute),
  });
}

/** Evaluates a bundle in a process of its own, under the sandbox's permissions. See child.ts for the result. */
export async function evaluate(folder, built, { times = 1, argument = "" } = {}) {
  const file = join(folder, "bundle.json");
  writeFileSync(file, JSON.stringify(built));
  const flags = ["--permission", "--allow-fs-read=*", `--allow-fs-write=${folder}`, "--expose-gc"];
  const args = [...flags, join(import.meta.dirname, "child.ts"), file, String(times), argument];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: {} });
  return JSON.parse(stdout);
}

export async function load(files, options = {}) {
  const folder = project(files);
  const built = await bundle(folder, options);
  return { folder, bundle: built, ...(await evaluate(folder, built, options)) };
}
