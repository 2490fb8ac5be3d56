import { existsSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

const manifest = findPackageJSON(import.meta.url)!;
const isCheckout = existsSync(join(dirname(manifest), "index.ts"));

/** Where route-canary's own modules lie one by one, also when this code runs from a bundle. */
export const ownModules = isCheckout
  ? { folder: dirname(manifest), extension: ".ts" }
  : { folder: join(dirname(manifest), "dist"), extension: ".js" };

export const ownVersion = (): string => (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version;
