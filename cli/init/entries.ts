import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { sourceFiles } from "../../audit/source/files.ts";
import type { Module } from "../../audit/source/module.ts";
import { Project } from "../../audit/source/project.ts";
import { mentionsAgents } from "../../audit/source/relevance.ts";
import { splitEntry } from "../../harness/config.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { callOf, type Call } from "./calls.ts";

import { servedGraphs } from "./langgraph-json.ts";
import { type Binding, References, type Referent } from "./references.ts";
import { looksLikeApp, servesStdio } from "./signs.ts";

/** An export that may be an app. */
export interface Candidate extends Call {
  /** As a config gives it. */
  entry: string;
  /** A name for the app. */
  label: string;
  /** The user or `langgraph.json` named it, so it is an app even if another one uses it. */
  declared: boolean;
  /** Its module, and every module that this imports. */
  modules: Module[];
  /** The candidates that it uses. */
  inner: Candidate[];
}

function withImports(project: Project, module: Module): Module[] {
  const modules = new Set([module]);
  for (const each of modules) for (const imported of project.importsOf(each)) modules.add(imported);
  return [...modules];
}

/** Finds the likely entries under a folder by reading its source. Given `entries`, it reads only those. */
export async function findCandidates(root: string, entries: string[]): Promise<Candidate[]> {
  const project = new Project(entries.length > 0 ? [] : await sourceFiles(root));
  const references = new References(project);
  const reaches = new Map<Candidate, { binding: Binding | undefined; reach: Set<Referent> }>();
  const bindingOf = (module: Module, name: string) => references.exported(module, name).find((it) => "module" in it);

  /** Without a name, the entry is the file itself. */
  function add(module: Module, exported: string | undefined, label: string | undefined, declared: boolean): void {
    const name = exported ?? "default";
    const binding = bindingOf(module, name);
    const reach = binding ? references.reach(binding) : new Set<Referent>();
    const known = binding && [...reaches.values()].some((other) => other.binding === binding);
    if (!declared && exported && (!binding || known || !looksLikeApp(name, binding, [...reach]))) return;
    const path = relative(root, module.file).replaceAll(sep, "/");
    const place = path.replace(/(\/(index|route|\+server))?\.\w+$/, "").replace(/.*\//, "");
    const candidate = {
      ...callOf(name, binding),
      entry: `${path.startsWith("../") ? "" : "./"}${path}${exported ? `#${exported}` : ""}`,
      label: label ?? (/^(default|GET|POST|handler|agent|graph|app|server)$/.test(name) ? place : name),
      declared,
      modules: withImports(project, module),
      inner: [],
    };
    reaches.set(candidate, { binding, reach });
  }

  const declared = entries.length > 0 ? entries.map((entry) => ({ entry, label: undefined })) : servedGraphs(root);
  for (const { entry, label } of declared) {
    const { file, name } = splitEntry(entry);
    const module = existsSync(resolve(root, file)) ? project.open(resolve(root, file)) : undefined;
    if (module) add(module, entry.includes("#") ? name : undefined, label, true);
    else if (label === undefined)
      throw new SetupError(`--entry ${entry} names no source file in ${root}. Give it as ./file.ts#export.`);
    else
      throw new SetupError(
        `The graph "${label}" in langgraph.json is in ${file}, which is not a source file. Correct it, or name an entry with --entry ./file.ts#export.`,
      );
  }

  const seeds = project.modules.filter((module) => withImportsOutside(project, module).some(mentionsAgents));
  const exported = [...project.importersOf(seeds).keys()].flatMap((module) =>
    [...references.declarations(module).exports.keys()].map((name) => ({ module, name })),
  );
  // Of several exports of one value, the first is kept: a handler's name matters, and then the module that defines it.
  const rank = ({ module, name }: (typeof exported)[number]) =>
    name === "POST" ? 0 : bindingOf(module, name)?.module === module ? 1 : 2;
  for (const { module, name } of exported.toSorted((a, b) => rank(a) - rank(b))) {
    add(module, name, undefined, false);
  }
  for (const module of seeds.filter(servesStdio)) {
    const modules = withImports(project, module);
    const isExported = [...reaches.keys()].some((candidate) => modules.includes(candidate.modules[0]!));
    if (!isExported) add(module, undefined, undefined, false);
  }

  for (const [candidate, { reach }] of reaches) {
    candidate.inner = [...reaches].flatMap(([other, { binding }]) =>
      other !== candidate && binding && reach.has(binding) ? other : [],
    );
  }
  return [...reaches.keys()];
}

/** A module and what it imports by a package's name, since a workspace package may hold the agent. */
function withImportsOutside(project: Project, module: Module): Module[] {
  const names = Array.from(module.text.matchAll(/\bfrom\s*["'](@\w[^"'\n]+)["']/g), (match) => match[1]!);
  return [module, ...names.flatMap((name) => project.imported(module, name) ?? [])];
}
