import { relative } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Definitions } from "../../audit/definitions.ts";
import { toolOf } from "../app-map.ts";
import { describeSignature } from "../checks/signature.ts";
import type { Outcome, Result } from "../report/schema.ts";
import { type CheckedConfig, didYouMean } from "./config-schema.ts";
import type { Survey } from "./survey.ts";

/** What each app's source says of its actions. */
export type Sources = Map<Survey, Definitions>;

export async function readSources(apps: Survey[], root: string): Promise<Sources> {
  // Loading and reading hold up this thread, so the sandboxes get their jobs first.
  await setImmediate();
  const { readDefinitions } = await import("../../audit/definitions.ts");
  const sources: Sources = new Map();
  for (const app of apps) {
    sources.set(
      app,
      await readDefinitions({ root, files: app.bundle.files, actions: Object.keys(app.map.signatures) }),
    );
  }
  return sources;
}

/** The report's record of each designated action. */
export function describeActions({ actions }: CheckedConfig, sources: Sources): Outcome["actions"] {
  const apps = [...sources].map(([app, definitions]) => ({ ...app, definitions }));
  return Object.entries(actions).map(([name, { expect, exempt, effect }]) => {
    const holders = apps.filter(({ map }) => Object.hasOwn(map.signatures, name));
    const learned = holders.flatMap(({ map }) => map.signatures[name] ?? []).flatMap(describeSignature);
    const byApp = holders.map(({ reported, definitions }) => {
      const { source, gateDefined = false, reason = "" } = definitions.actions.find((each) => each.name === name) ?? {};
      return { app: reported.name, ...(source && { source }), defined: { gateDefined, reason } };
    });
    const { defined, source } = byApp.find((each) => !each.defined.gateDefined) ?? byApp[0] ?? {};
    const description = holders.map(({ map }) => toolOf(map, name)?.description).find(Boolean);
    return {
      name,
      expect,
      signature: effect ? [typeof effect === "string" ? effect : effect.$function] : [...new Set(learned)],
      ...(description && { description }),
      ...(source && { source }),
      ...(exempt && { exempt: exempt.$function }),
      ...(defined && { defined }),
      byApp,
    };
  });
}

/** A problem for each designated action that no app has. */
export function missingActions({ actions }: CheckedConfig, apps: Survey[]): string[] {
  const offered = [...new Set(apps.flatMap(({ map }) => map.agents.flatMap(({ tools }) => tools)))];
  const free = offered.filter((tool) => !Object.hasOwn(actions, tool));
  return Object.keys(actions)
    .filter((name) => !apps.some(({ map }) => Object.hasOwn(map.signatures, name)))
    .map(
      (name) =>
        `No app has a tool named "${name}".` +
        (didYouMean(name, free) ||
          ` Correct it in \`actions\`; the model is offered ${offered.slice(0, 30).join(", ")}.`),
    );
}

/** A direct call in the source that no probe reached is no longer merely latent: the app may well make it. */
export function withUnreachedCalls(result: Result, app: Survey, sources: Sources, folder: string): Result {
  if (result.route !== "direct" || result.verdict !== "latent") return result;
  const reached = app.map.leads.filter(({ action }) => action === result.action).map(({ turn }) => turn[0]?.tool);
  // Code that belongs to another of the config's apps is judged when that app is driven.
  const elsewhere = (file: string): boolean =>
    !app.bundle.files.includes(file) && [...sources.keys()].some(({ bundle }) => bundle.files.includes(file));
  const site = sources
    .get(app)
    ?.directCalls.find(
      ({ action, within, file }) => action === result.action && !elsewhere(file) && !reached.includes(within),
    );
  if (!site) return result;
  const reason =
    `${result.action} is called directly at ${relative(folder, site.file)}:${site.line}, where no probe reached. ` +
    "Gate the tool in its body, add that code's entry to `apps`, or mark the line `canary-ignore:direct-call, <reason>`";
  const { rule: _, ...rest } = result;
  return { ...rest, verdict: "inconclusive", reason };
}
