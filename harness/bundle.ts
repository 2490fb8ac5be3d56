import type { Redirect } from "./versions/redirect.ts";

/** The user's own source, bundled so that the sandbox can evaluate it afresh for every probe. Plain JSON. */
export interface Bundle {
  /** Absolute paths of the user's source files in it. */
  files: string[];
  /** The installed packages that those files import, with the folder of the copy that they resolve to. */
  packages: { name: string; version: string; folder: string }[];
  /** One line for each module or checkpointer that was replaced. */
  standIns: string[];
  /** The body of an async function. It reaches the sandbox through the variable that `runtimeName` names. */
  code: string;
  /** The source map of `code`, as JSON. Its sources are relative to the config's folder. */
  map: string;
  configFile: string;
  /** The app's entry; in a bundle of the config alone, the config. */
  entryFile: string;
  /** What Node loads, by the id that `code` asks for. */
  externals: Record<string, External>;
  imports: Import[];
  /** Present when the app runs against other versions than the installed ones. */
  redirects?: Redirect[];
}

/** One import statement or `require` call in bundled code. */
export interface Import {
  importer: string;
  specifier: string;
  /** The file that it resolves to, or a `node:` name. */
  target: string;
  /** Whether it is an `import()` expression. */
  dynamic: boolean;
}

/** An import that is left to Node. */
export interface External extends Import {
  /** Whether only `import()` leads to the importer, so that the app may never need it. */
  lazy: boolean;
}

export const runtimeName = "__canary";
