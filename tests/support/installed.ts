import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Installs a fixture that has its own package.json and lockfile, and returns its folder. */
export async function installed(folder) {
  await promisify(execFile)("pnpm", ["install", "--frozen-lockfile", "--ignore-scripts", "--ignore-workspace"], {
    cwd: folder,
  });
  return folder;
}
