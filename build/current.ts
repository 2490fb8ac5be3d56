import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const repository = join(import.meta.dirname, "..");
const builds = join(repository, ".build");
const sourceFolders = ["adapters", "audit", "build", "cli", "gate", "harness", "reports", "scenarios"];

/** When a file, or anything in a folder, was last written, added or removed. */
function lastChange(path: string): number {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).filter((name) => name !== "node_modules") : [];
  return Math.max(stats.ctimeMs, ...inside.map((name) => lastChange(`${path}/${name}`)));
}

/** A command may still be running from an earlier build, so the last few stay. */
const buildsKept = 10;

async function buildInto(folder: string): Promise<void> {
  mkdirSync(builds, { recursive: true });
  const earlier = readdirSync(builds).filter((name) => !name.includes("-"));
  for (const name of earlier.sort().slice(0, -buildsKept)) rmSync(join(builds, name), { recursive: true, force: true });
  // Several commands may start at once, and none must see half a build.
  const draft = `${folder}-${process.pid}`;
  await (await import("./bundles.ts")).bundle(draft);
  await rename(draft, folder).catch(() => rmSync(draft, { recursive: true }));
}

/** The URL of the command as it is published, bundled from this checkout's source as it stands. */
export async function currentCommand(): Promise<string> {
  const changes = [...sourceFolders, "pnpm-lock.yaml"].map((path) => lastChange(join(repository, path)));
  const folder = join(builds, String(Math.max(...changes)));
  if (!existsSync(folder)) await buildInto(folder);
  return pathToFileURL(join(folder, "command/main.js")).href;
}
