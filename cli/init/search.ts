import type { Module } from "../../audit/source/module.ts";
import { canaryRow } from "../../harness/canary.ts";
import { configText } from "./config-text.ts";
import type { Candidate } from "./entries.ts";
import { noAction, type Trial, withTrials } from "./trial.ts";
import { proposeVariables } from "./variables.ts";

/** A candidate that was loaded, with the settings that took it furthest. */
export type Tried = Trial & { candidate: Candidate; settings: string[] };

/** How often the apps are loaded again with the variables that a failure asked for. */
const mostRounds = 5;

/** Faults often sit in the code around an agent, so outer entries go first. Those that are hard to call go last. */
function inOrder(candidates: Candidate[]): Candidate[] {
  const isLate = ({ unusual, declared }: Candidate) => Number(unusual && !declared);
  return candidates.toSorted((a, b) => isLate(a) - isLate(b) || b.inner.length - a.inner.length);
}

const toolName = /(?:[tT]ool\(\s*|\b(?:name|id):\s*)["']([\w.-]+)["']|(\w+)\s*[:=]\s*(?:\w*T|t)ool\(/g;

/** Discovery looks up only designated names with a tool search, so an app that has one gets the names in its source. */
function deferredTools(modules: Module[]): string[] {
  if (!modules.some(({ text }) => /tool_?search|search_?tools|defer_?loading/i.test(text))) return [];
  const names = modules.flatMap(({ text }) => Array.from(text.matchAll(toolName), (match) => match[1] ?? match[2]!));
  return names.filter((name) => name !== canaryRow);
}

function tryAll(root: string, candidates: Candidate[], demanded: Set<string>, onTry: (entry: string) => void) {
  const apps = candidates.flatMap(({ entry, settings }, index) =>
    settings.map((lines, variant) => ({ name: `${index}.${variant}`, entry, settings: lines, notes: [] })),
  );
  const modules = [...new Set(candidates.flatMap((candidate) => candidate.modules))];
  const variables = proposeVariables(modules, demanded);
  const sought = [...new Set([noAction, ...deferredTools(modules)])];
  const proposals = sought.map((tool) => ({ tool, expect: "approval" as const, reason: "" }));
  const config = configText({ apps, variables, proposals });

  return withTrials(root, config, async (attempt) => {
    const tried: Tried[] = [];
    for (const [index, candidate] of candidates.entries()) {
      const isCovered = tried.some(
        ({ candidate: other, survey }) =>
          survey && (other.inner.includes(candidate) || (candidate.unusual && candidate.inner.includes(other))),
      );
      if (isCovered && !candidate.declared) continue;
      onTry(candidate.entry);
      let best: Tried | undefined;
      for (const [variant, settings] of candidate.settings.entries()) {
        const trial = await attempt(`${index}.${variant}`);
        if (!best || trial.survey) best = { ...trial, candidate, settings };
        if (trial.survey) break;
      }
      if (best) tried.push(best);
    }
    return tried;
  });
}

/** Loads each candidate that no other one covers. `demanded` holds the variables that their failures asked for. */
export async function searchApps(
  root: string,
  candidates: Candidate[],
  onTry: (entry: string) => void,
): Promise<{ tried: Tried[]; demanded: Set<string> }> {
  const demanded = new Set<string>();
  for (let round = 1; ; round++) {
    const tried = await tryAll(root, inOrder(candidates), demanded, round === 1 ? onTry : () => {});
    const lines = tried.flatMap(({ failure }) => failure?.match(/^ {2}env: \{.*/gm) ?? []);
    const wanted = lines.flatMap((line) => line.match(/\w+(?=: ")/g) ?? []).filter((name) => !demanded.has(name));
    if (wanted.length === 0 || round === mostRounds) return { tried, demanded };
    for (const name of wanted) demanded.add(name);
  }
}
