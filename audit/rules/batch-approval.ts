import { siteIn, type Effect } from "../behaviour.ts";
import type { Call } from "../evaluation/flow.ts";
import { contentsOf, type Value } from "../evaluation/value.ts";
import { about, needsGate, type Check, type Hit } from "./rule.ts";

const rule = "batch-approval";

const isBatched = ({ askedBy, loops }: Effect) =>
  askedBy.length > 0 && askedBy.every((question) => question.loops.length < loops.length);

/** Whether the question carries the very collection that the loop walks, or the input that holds it. */
const shows = ({ args = [] }: Call, walked: Value): boolean =>
  args
    .flatMap((arg) => contentsOf(arg))
    .some(
      (it) =>
        it === walked ||
        (it.kind === "unknown" && walked.kind === "unknown" && `${walked.path}.`.startsWith(`${it.path}.`)),
    );

/** Where the reviewer sees every item, the finding is slight. */
export const batchApproval: Check = (subject) => {
  const inBody = (owner: Parameters<typeof siteIn>[0], name: string, call: Effect) => ({
    rule: rule as Hit["rule"],
    site: siteIn(owner, call),
    message: `${name} asks once, then repeats ${call.label} for every item`,
    slight: call.askedBy.some((question) => shows(question, call.loops.at(-1)!)),
  });

  const ofTools = subject.holdings.flatMap((holding): Hit[] => {
    const { name, tool, gate, behaviour } = holding;
    if (!needsGate(subject, holding)) return [];
    const looped = behaviour.effects.filter(({ loops }) => loops.length > 0);
    const risky = looped.filter(({ effect }) => effect.does || looped.length === behaviour.effects.length);
    const batched = risky.find(isBatched);
    if (batched) return [{ ...about(holding), ...inBody(tool, name, batched) }];
    const call = gate.kind === "asks" ? risky.find(({ askedBy }) => askedBy.length === 0) : undefined;
    if (!call) return [];
    const unseen = call.loops.some(({ from }) => from?.some(({ reads }) => reads));
    const message = `One approval of ${name} covers ${call.label} for every item${unseen ? " that it looks up afterwards" : ""}`;
    return [{ ...about(holding), rule, site: siteIn(tool, call), message, slight: !unseen }];
  });

  const ofHandlers = subject.handlers.flatMap((handler) =>
    handler.effects
      .filter((call) => call.effect.does && isBatched(call))
      .map((call): Hit => ({
        ...inBody(handler, handler.name, call),
        action: handler.name,
        risk: call.effect,
        initiator: "agent",
        anchors: [handler.site],
      })),
  );
  return [...ofTools, ...ofHandlers];
};
