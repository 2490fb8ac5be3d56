import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { glob } from "tinyglobby";

export const sourceName = /\.([cm]?[jt]s|[jt]sx)$/;

const skippedFolder = /(^|\/)(node_modules|tests?|e2e|__(tests|mocks|fixtures)__|\.storybook)\//;
const skippedFile = /\.(test|spec|e2e|cy|stories|story|d|min)\.[^./]+$|(^|\/)canary\.config\.[^./]+$/;

/** Whether a path, relative to the audited folder, is a test, a story, a type declaration or a package. */
export const isSkipped = (path: string): boolean => skippedFolder.test(path) || skippedFile.test(path);

/** The source files under a folder, sorted, leaving out skipped files and those that git ignores. */
export async function sourceFiles(folder: string): Promise<string[]> {
  const paths = (await knownToGit(folder)) ?? (await found(folder));
  return [...new Set(paths)]
    .filter((path) => sourceName.test(path) && !isSkipped(path))
    .sort()
    .map((path) => join(folder, path))
    .filter((file) => existsSync(file));
}

/** Undefined outside a repository, and in a folder that the repository ignores as a whole. */
async function knownToGit(cwd: string): Promise<string[] | undefined> {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = await promisify(execFile)("git", args, { cwd, maxBuffer: 2 ** 28 }).catch(() => undefined);
  if (!listed?.stdout) return undefined;
  const paths = listed.stdout.split("\0").filter(Boolean);
  // Git lists a submodule or a nested repository as one entry.
  const nested = paths.filter((path) => !/\.\w+$/.test(path) && existsSync(join(cwd, path, ".git")));
  for (const path of nested) {
    for (const inner of (await knownToGit(join(cwd, path))) ?? []) paths.push(`${path.replace(/\/$/, "")}/${inner}`);
  }
  return paths;
}

const found = (cwd: string): Promise<string[]> =>
  glob("**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}", {
    cwd,
    ignore: ["**/node_modules/**", "dist/**", "build/**", "coverage/**"],
  });
