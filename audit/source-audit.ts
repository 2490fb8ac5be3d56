import { isGate, readArchitecture, type Architecture } from "./architecture.ts";
import { holdingsOf } from "./coverage.ts";
import { handlersOf } from "./handlers.ts";
import { minor, treatmentOf, type Risk } from "./risk.ts";
import { catalogue } from "./rules/catalogue.ts";
import { checks } from "./rules/index.ts";
import type { Hit, Subject } from "./rules/rule.ts";
import type { Audit, Finding, Rule, Tier } from "./schema.ts";
import { placeOf } from "./source/module.ts";
import { Project } from "./source/project.ts";
import { relevantModules, seedsOf } from "./source/relevance.ts";
import { justificationFor } from "./source/suppressions.ts";

export type Tiers = Partial<Record<Rule, Tier>>;

/** What the source shows, with absolute paths. */
export interface SourceAudit extends Pick<Audit, "findings" | "suppressed" | "effects" | "observations" | "unread"> {
  architecture: Architecture;
}

const classed = (risk: Risk) => ({ stakes: risk.stakes, undo: risk.undo, treatment: treatmentOf(risk) });

const distinct = <T>(items: T[], key: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(key(item)), item])).values(),
];

export function auditSource(files: string[], designated: string[], tiers: Tiers): SourceAudit {
  const project = new Project(files);
  const modules = relevantModules(project, seedsOf(project));
  const architecture = readArchitecture(project, modules);
  const { app, holdings } = architecture;
  const chosen = new Set(designated.flatMap((name) => holdingsOf(architecture, name)));
  const subject: Subject = {
    ...architecture,
    handlers: handlersOf(app),
    designates: designated.length > 0,
    isDesignated: (holding) => chosen.has(holding),
  };

  const hits = distinct(
    checks.flatMap((check) => check(subject)),
    (hit) => [hit.rule, placeOf(hit.site), hit.message],
  );
  const judged = hits.map((hit) => ({
    finding: findingOf(hit, tiers),
    justification: justificationFor(hit.rule, [hit.site, ...(hit.anchors ?? [])]),
  }));

  const ofTools = holdings.flatMap((holding) => {
    const { name, tool, gate, behaviour } = holding;
    if (!behaviour.risk) return [];
    const calls = [...new Set(behaviour.effects.map(({ label }) => label))];
    return {
      action: name,
      ...placeOf(tool.site),
      calls,
      gated: isGate(gate) || isGate(behaviour.gate),
      initiator: "agent" as const,
      ...classed(behaviour.risk),
    };
  });
  const ofHandlers = subject.handlers.flatMap(({ name, site, effects }) =>
    effects.map(({ label, effect = minor, askedBy }) => ({
      action: name,
      ...placeOf(site),
      calls: [label],
      gated: askedBy.length > 0,
      initiator: "agent" as const,
      ...classed(effect),
    })),
  );

  const observations = holdings.flatMap((holding): Audit["observations"] => {
    const { name: tool, gate, behaviour } = holding;
    if (chosen.has(holding)) {
      const unread = (behaviour.gate ?? gate).kind === "unread";
      return unread
        ? [{ kind: "unread-policy", tool, detail: "Its gate is counted, but only canary run can show what it decides" }]
        : [];
    }
    return behaviour.risk?.stakes === "high"
      ? [undesignated(tool, behaviour.risk, isGate(gate) || isGate(behaviour.gate))]
      : [];
  });

  const broken = project.syntaxErrors();
  return {
    architecture,
    findings: judged.flatMap(({ finding, justification }) => (justification ? [] : finding)),
    suppressed: judged.flatMap(({ finding, justification }) => (justification ? { ...finding, justification } : [])),
    effects: distinct([...ofTools, ...ofHandlers], (effect) => effect),
    observations: distinct(observations, ({ kind, tool }) => [kind, tool]),
    unread: [
      ...broken.map(({ module, line, message }) => ({
        file: module.file,
        line,
        reason: `it does not parse: ${message}`,
        fails: module.isParsed,
      })),
      ...[...project.unread].map(([file, reason]) => ({ file, reason, fails: false })),
      ...[...app.survey.incomplete].map(({ file }) => ({
        file,
        reason: "a function in it is too large to follow to its end",
        fails: false,
      })),
    ],
  };
}

export function undesignated(tool: string, risk: Risk | undefined, gated: boolean): Audit["observations"][number] {
  const detail = `It ${risk?.does ?? "looks risky"}, has ${gated ? "a" : "no"} gate, and is not designated high-risk`;
  return { kind: "undesignated", tool, detail };
}

function findingOf({ rule, site, message, action, initiator, risk, slight }: Hit, tiers: Tiers): Finding {
  const tier = tiers[rule] ?? (slight ? "advisory" : catalogue[rule].tier);
  return { rule, ...placeOf(site), tier, message, action, initiator, ...(risk && classed(risk)) };
}
