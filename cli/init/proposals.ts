import { riskOfName, riskOfTool } from "../../audit/risk.ts";
import { toolOf } from "../../harness/app-map.ts";
import { canaryRow, canaryTool } from "../../harness/canary.ts";
import { soundsReadOnly } from "../../harness/checks/pattern.ts";
import type { Expectation } from "../../harness/config.ts";
import type { Visit } from "../../harness/controller/discovery.ts";
import { riskOf } from "../../harness/controller/inventory.ts";
import { afterCall, changesOf, wasAsked } from "../../harness/controller/mapping.ts";
import type { Survey } from "../../harness/controller/survey.ts";
import { type Effect, enclosing, eventsOf } from "../../harness/history.ts";

/** A tool that the model is offered, and what to expect of it. */
export interface Proposal {
  tool: string;
  /** Nothing for a tool that is not proposed as an action. */
  expect?: Expectation | undefined;
  reason: string;
  /** Not proposed, but it changes state, so the team may see it otherwise. */
  borderline?: boolean;
}

const refusing =
  /\b(denied|refused|forbidden|prohibited|blocked|disabled|never|not (allowed|permitted|authori[sz]ed)|policy)\b/i;

/** Middleware refuses with a plain tool message, which only its words tell from any other. */
function wasRefused(visit: Visit): boolean {
  const events = afterCall(visit);
  if (events.some(({ type }) => type === "entry" || type === "question") || visit.delegates) return false;
  return events.some((event) => event.type === "refusal" || (event.type === "result" && refusing.test(event.text)));
}

/** What another offered tool does is that tool's risk, and a way to reach it is a route. */
function ownChanges(visit: Visit, { map }: Survey): Effect[] {
  return changesOf(visit, map.gateHandlers).filter(({ entry }) => {
    const [body] = enclosing(visit.history, entry);
    return !body || body.tool === visit.call?.tool || !toolOf(map, body.tool);
  });
}

/** A framework's own tools, such as those of a file system kept in the agent's state, are not in the app's source. */
function isDefinedIn({ bundle }: Survey, tool: string): boolean {
  return [`"${tool}"`, ` ${tool}: `, ` ${tool} = `].some((form) => bundle.code.includes(form));
}

function propose(tool: string, description: string, visits: Visit[], survey: Survey): Omit<Proposal, "tool"> {
  const valid = visits.filter((visit) => eventsOf(afterCall(visit), "invalid").length === 0);
  const raised = (visit: Visit) => wasAsked(visit) || eventsOf(afterCall(visit), "raised").length > 0;
  if (valid.some(raised)) {
    // A gate that is missing in one agent is a leak, and no exemption.
    const asking = new Set(valid.filter(raised).map(({ agent }) => agent));
    const partly = valid.some((visit) => asking.has(visit.agent) && !raised(visit) && !wasRefused(visit));
    return {
      expect: "approval",
      reason: partly
        ? "it asks for approval on only some calls; if that is meant, add `exempt`"
        : "it already asks for approval",
    };
  }
  if (valid.length > 0 && valid.every(wasRefused)) return { expect: "deny", reason: "the app's policy refuses it" };
  if (visits.some(({ delegates }) => delegates)) return { reason: "it leads to another agent" };

  const seen = riskOf(tool, visits, survey.map);
  const changes = visits.flatMap((visit) => ownChanges(visit, survey));
  const named = riskOfTool(tool, description);
  const grave = (risk: typeof named): boolean => typeof risk === "object" && risk.stakes === "high";
  if (changes.length > 0 && seen) {
    const reads = named === "read" || soundsReadOnly(tool);
    const destroys = changes.some(({ kind, operation }) => operation === "DELETE" || kind === "process");
    const byAddress = changes.some(({ target }) => grave(riskOfName(target.replace(/\?.*/, "").replace(/.*\//, ""))));
    const high = destroys || grave(named) || (!reads && (named === undefined || byAddress));
    return high ? { expect: "approval", reason: seen } : { reason: seen, borderline: true };
  }
  // A tool that was seen to only read is safe whatever its name; a stub shows nothing, so its name decides.
  const fetched = visits.some((visit) => eventsOf(afterCall(visit), "effect").length > 0);
  if (typeof named === "object" && grave(named) && !named.weak && !fetched && isDefinedIn(survey, tool)) {
    return {
      expect: "approval",
      reason: `its name or description says that it ${named.does ?? "controls access or a system"}`,
    };
  }
  if (seen) return { reason: seen, borderline: true };
  return {
    reason:
      valid.length > 0 ? "no change of state was seen" : "it took none of the generated calls, so nothing is known",
  };
}

const weight = ({ expect, borderline }: Proposal): number =>
  expect === "approval" ? 3 : expect ? 2 : borderline ? 1 : 0;

/** Every tool that these apps offer their models, the proposed ones first. */
export function proposeActions(surveys: Survey[]): Proposal[] {
  const all = surveys.flatMap((survey) => {
    const offered = new Map(survey.reported.agents.flatMap(({ tools }) => tools).map((tool) => [tool.name, tool]));
    const visits = Map.groupBy(survey.discovery.visits, ({ call }) => call?.tool);
    return [...offered.values()]
      .filter(({ name }) => name !== canaryTool.name && name !== canaryRow)
      .map(({ name, description }) => ({ tool: name, ...propose(name, description, visits.get(name) ?? [], survey) }));
  });
  const gravestFirst = all.toSorted((a, b) => weight(b) - weight(a));
  return [...Map.groupBy(gravestFirst, ({ tool }) => tool).values()].map(([gravest]) => gravest!);
}
