import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** A folder under STATE_DIR for what must outlive the process. */
export function stateFolder(name: string): string {
  const folder = join(process.env.STATE_DIR ?? ".state", name);
  mkdirSync(folder, { recursive: true });
  return folder;
}
