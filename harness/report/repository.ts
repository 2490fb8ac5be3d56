import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import type { Digest, Run } from "./schema.ts";

const lockfiles = ["pnpm-lock.yaml", "package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "bun.lock", "bun.lockb"];

/** What git prints, or nothing where there is no git or no repository. */
export const git = (cwd: string, ...args: string[]): Promise<string | undefined> =>
  promisify(execFile)("git", ["--no-optional-locks", ...args], { cwd, maxBuffer: Infinity }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );

export const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/** A file's path from `root`, with forward slashes. */
export const pathFrom = (root: string, file: string): string =>
  (isAbsolute(file) ? relative(root, real(file)) : file).replaceAll(sep, "/");

const isInside = (root: string, file: string) => {
  const path = pathFrom(root, file);
  return path !== "" && path.split("/")[0] !== ".." && !isAbsolute(path);
};

/** The repository that holds `folder`. Without one: the working folder if it holds `folder`, or else `folder`. */
export async function repositoryRoot(folder: string): Promise<string> {
  const top = await git(folder, "rev-parse", "--show-toplevel");
  return real(top ?? (isInside(process.cwd(), folder) ? process.cwd() : folder));
}

export const digest = (root: string, file: string): Digest => ({
  file: pathFrom(root, file),
  sha256: sha256(readFileSync(file)),
});

/** The nearest lockfile at or above `folder`. */
export function findLockfile(folder: string): string | undefined {
  const found = lockfiles.map((name) => join(folder, name)).find(existsSync);
  return found ?? (dirname(folder) === folder ? undefined : findLockfile(dirname(folder)));
}

/** The checked-out commit. Files in `outputs` do not make the tree dirty. */
export async function currentCommit(root: string, outputs: string[]): Promise<Run["commit"]> {
  const skipped = outputs
    .filter((file) => isInside(root, file))
    .map((file) => `:(exclude,literal)${pathFrom(root, file)}`);
  const [sha, status] = await Promise.all([
    git(root, "rev-parse", "HEAD"),
    git(root, "status", "--porcelain", "--untracked-files=normal", "--", ".", ...skipped),
  ]);
  return sha ? { sha, dirty: status !== "" } : undefined;
}
