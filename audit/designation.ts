import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { SetupError } from "../harness/setup-error.ts";
import { App } from "./app.ts";
import { nothing, optionsOf, stated, stringsOf } from "./evaluation/value.ts";
import { merged } from "./frameworks/policy.ts";
import { Project } from "./source/project.ts";

/** The nearest canary.config.ts at or above a path, looking no higher than `cwd`. */
export function configFor(path: string, cwd: string): string | undefined {
  for (let folder = statSync(path).isDirectory() ? path : dirname(path); ; folder = dirname(folder)) {
    const file = join(folder, "canary.config.ts");
    if (existsSync(file)) return file;
    if (/^($|\.\.)/.test(relative(cwd, folder)) || folder === dirname(folder)) return undefined;
  }
}

/** A config's actions and entry files, read without running it. */
export function readDesignation(file: string): { actions: string[]; entries: string[] } {
  const config = new App(new Project([]), []).defaultExport(file) ?? nothing;
  const actions = stated(config, "actions");
  if (!optionsOf(actions).every((it) => it.kind === "struct" && !it.open)) {
    throw new SetupError(`The actions in ${file} cannot be read without running it.\nName them with --high-risk a,b.`);
  }
  const entries = [...merged(stated(config, "apps")).props.values()].flatMap((app) => stringsOf(stated(app, "entry")));
  return {
    actions: [...merged(actions).props.keys()],
    entries: entries.map((entry) => resolve(dirname(file), entry.split("#")[0]!)).filter((entry) => existsSync(entry)),
  };
}
