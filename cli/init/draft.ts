import { SetupError } from "../../harness/setup-error.ts";
import type { Draft, DraftApp } from "./config-text.ts";
import { findCandidates } from "./entries.ts";
import { answersHint, hintsFor, ownGate } from "./hints.ts";
import { proposeActions } from "./proposals.ts";
import type { Questions } from "./questions.ts";
import { searchApps, type Tried } from "./search.ts";
import { proposeVariables } from "./variables.ts";

/** The failed entries that belong in the config all the same, since leaving one out would pass a part for the whole. */
function worthMending(tried: Tried[]): Tried[] {
  const failed = tried.filter(({ failure }) => failure !== undefined);
  const served = failed.filter(({ candidate }) => candidate.declared || candidate.handler);
  return served.length > 0 || failed.length < tried.length ? served : failed.slice(0, 1);
}

function nameApps(apps: Tried[]): string[] {
  const names: string[] = [];
  for (const { candidate } of apps) {
    const base = apps.length === 1 ? "main" : candidate.label.replace(/[^\p{L}\p{N}_.-]+/gu, "-") || "app";
    let name = base;
    for (let serial = 2; names.includes(name); serial++) name = `${base}-${serial}`;
    names.push(name);
  }
  return names;
}

/** Finds a project's apps, drives them, and drafts a config. `passedOver` holds the entries that it leaves out. */
export async function draftConfig(
  root: string,
  entries: string[],
  questions: Questions,
  onTry: (entry: string) => void,
): Promise<Draft & { passedOver: Tried[] }> {
  const candidates = await findCandidates(root, entries);
  if (candidates.length === 0) {
    throw new SetupError(
      `No file under ${root} exports an agent, a graph, an MCP server, or a function or handler that runs one. ` +
        "Run `canary init` in the app's folder, or name the entry: canary init --entry ./src/agent.ts#agent",
    );
  }
  const { tried, demanded } = await searchApps(root, candidates, onTry);
  const found = [...tried.filter(({ survey }) => survey), ...worthMending(tried)];
  const chosen = await questions.apps(found);
  const proposals = await questions.actions(proposeActions(chosen.flatMap(({ survey }) => survey ?? [])));

  const names = nameApps(chosen);
  const apps: DraftApp[] = [];
  for (const [index, app] of chosen.entries()) {
    const gate = ownGate(root, app);
    const answers = gate && (await questions.answers(gate));
    apps.push({
      name: names[index]!,
      entry: app.candidate.entry,
      settings: [...app.settings, ...(answers ? [answers] : [])],
      notes: [...(gate && !answers ? [answersHint(gate)] : []), ...hintsFor(app)],
    });
  }
  const variables = proposeVariables(
    chosen.flatMap(({ candidate }) => candidate.modules),
    demanded,
  );
  return { apps, proposals, variables, passedOver: tried.filter((each) => !found.includes(each)) };
}
