import { readArchitecture } from "./architecture.ts";
import { definitionOf, isNamed, type Definition } from "./coverage.ts";
import { type Delegation, delegationsIn } from "./delegations.ts";
import { sourceFiles, sourceName } from "./source/files.ts";
import { placeOf } from "./source/module.ts";
import { Project } from "./source/project.ts";
import { mentionsAgents, relevantModules } from "./source/relevance.ts";
import { justificationFor } from "./source/suppressions.ts";

export interface Definitions {
  actions: Definition[];
  directCalls: { action: string; file: string; line: number; within?: string }[];
  delegations: Delegation[];
}

/**
 * What an app's source says of its actions: whether each has a gate, where code calls one past its gate, and which
 * tools hand work to an agent that has one. `files` are the app's own. Under `root`, any file that imports them is
 * searched for such calls too. All paths are absolute.
 * Source that cannot be read gives fewer results, never an error.
 */
export async function readDefinitions(options: {
  root: string;
  files: string[];
  actions: string[];
}): Promise<Definitions> {
  const files = options.files.filter((file) => sourceName.test(file));
  try {
    const project = new Project([...files, ...(await sourceFiles(options.root))]);
    const own = new Set(files.flatMap((file) => project.open(file) ?? []));
    const modules = relevantModules(project, [...own].filter(mentionsAgents));
    const whole = readArchitecture(project, modules);
    // Another app under the same root may gate a tool that this one does not.
    const inApp = modules.filter((module) => own.has(module));
    const architecture = inApp.length < modules.length ? readArchitecture(project, inApp) : whole;
    const calls = whole.directCalls.flatMap(({ holding, site, within }) => {
      const action = options.actions.find((name) => isNamed(holding, name));
      if (!action || !own.has(holding.tool.site.module) || justificationFor("direct-call", [site])) return [];
      return { action, ...placeOf(site), ...(within && { within: within.name }) };
    });
    return {
      actions: options.actions.map((name) => definitionOf(architecture, name)),
      directCalls: [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()],
      delegations: delegationsIn(architecture, options.actions, ({ site }) => own.has(site.module)),
    };
  } catch (error) {
    const reason = `the source could not be read: ${(error as Error).message}`;
    return {
      actions: options.actions.map((name) => ({ name, gateDefined: false, reason })),
      directCalls: [],
      delegations: [],
    };
  }
}
