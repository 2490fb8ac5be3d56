import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../harness/setup-error.ts";

function inFolder(folder: string, work: () => void): void {
  try {
    mkdirSync(folder, { recursive: true });
    work();
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${folder}: ${(error as Error).message}\nName a folder that you can write to.`,
    );
  }
}

/** Makes `folder` and removes the named files from it, so that a run that fails leaves none of them looking current. */
export function clearFiles(folder: string, names: readonly string[]): void {
  inFolder(folder, () => {
    for (const name of names) rmSync(join(folder, name), { force: true });
  });
}

/** Writes files by name. No reader ever sees half of one, and none appears until all are on disk. */
export function writeFiles(folder: string, files: Record<string, string>): void {
  const draft = (name: string) => join(folder, `.${name}.${process.pid}.tmp`);
  inFolder(folder, () => {
    try {
      for (const [name, content] of Object.entries(files)) writeFileSync(draft(name), content);
      for (const name of Object.keys(files)) renameSync(draft(name), join(folder, name));
    } finally {
      for (const name of Object.keys(files)) rmSync(draft(name), { force: true });
    }
  });
}
