import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a project into a new folder that sees this repository's packages, and returns the path of its config. */
export function writeProject(folder: string, files: Record<string, string>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(join(import.meta.dirname, "../../node_modules"), join(folder, "node_modules"));
  return join(folder, "canary.config.ts");
}
