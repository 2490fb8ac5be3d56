import { eventsOf } from "../history.ts";
import { Controls, type Learning } from "./controls.ts";
import { isBookkeeping, namedAfter } from "./incidental.ts";
import { describePattern, type Pattern } from "./pattern.ts";
import { isNotice, minorOf, type Sample, sift } from "./sharing.ts";

/** What counts as an action having run. */
export interface Signature {
  /** `unknown`: the gate is inside a body that has no I/O, so nothing tells a run from a question. */
  by: "configured" | "effects" | "entry" | "unknown";
  patterns: Pattern[];
  /** I/O of its body that is not the action: logging, or what harmless work shares. */
  ignored: Pattern[];
  /** The patterns that only ever come with a weightier one, as a lock comes with a payment. */
  minor?: Pattern[];
  /** It was seen to run. */
  control: boolean;
  /** Its body was entered before the reviewer was asked. */
  gateInBody: boolean;
  /** Some call of it paused for a reviewer, so its policy does not simply refuse it. */
  pauses?: boolean;
  /** Its body changed something, but nothing fitted the configured `effect`, which may then be mistaken. */
  strays?: boolean;
  /** A run would be seen even without a control. */
  watched: boolean;
}

/** Learns an action's signature from its controls, and from what every other tool does. */
export function learnSignature(learning: Learning, samples: Sample[]): Signature {
  const { action, designated } = learning;
  const histories = samples.filter(({ tool }) => tool === action).map(({ history }) => history);
  const controls = new Controls(learning, histories);
  const { entered, gateInBody, pauses } = controls;
  const base = { gateInBody, ...(pauses && { pauses }), watched: learning.watched || learning.configured };

  const others = samples.filter(({ tool }) => !designated.has(tool ?? ""));
  const ignored: Pattern[] = [];
  const own = (candidates: Pattern[]): Pattern[] => {
    const sifted = sift(candidates, controls, others);
    ignored.push(...sifted.ignored);
    return sifted.kept;
  };
  let patterns = own(controls.inBody);

  if (learning.configured) {
    const control = histories.some((history) => eventsOf(history, "effect").some(({ fits }) => fits?.includes(action)));
    const strays = !control && patterns.some((each) => !isBookkeeping(each) && !isNotice(each, controls));
    return { ...base, by: "configured", patterns: [], ignored: [], control, ...(strays && { strays }) };
  }

  if (patterns.length === 0) {
    const incidental = (pattern: Pattern): boolean => isBookkeeping(pattern) || isNotice(pattern, controls);
    patterns = own(controls.inHook).filter((pattern) => !incidental(pattern) || namedAfter(pattern, action));
  }
  if (patterns.length === 0) {
    const unshared = own(controls.outside).filter((pattern) => !isBookkeeping(pattern));
    // With no approval, nothing is the record of one, so what another tool's body does too is the action's work.
    const isToolsWork = (pattern: Pattern): boolean =>
      !pauses &&
      others.some(({ history }) => controls.fitting(history, pattern).some(({ entry }) => entry !== undefined));
    patterns = unshared.filter(
      (pattern) => !entered || gateInBody || namedAfter(pattern, action) || isToolsWork(pattern),
    );
  }
  // Where the hook is the only body that there is, as with MCP, even a message may be all that the action does.
  if (patterns.length === 0 && !entered && (gateInBody || !pauses)) {
    patterns = own(controls.inHook).filter((pattern) => !isBookkeeping(pattern));
  }
  if (patterns.length === 0) {
    return { ...base, by: gateInBody ? "unknown" : "entry", patterns, ignored, control: entered && !gateInBody };
  }
  const minor = minorOf(patterns, controls);
  return { ...base, by: "effects", patterns, ignored, ...(minor.length > 0 && { minor }), control: true };
}

export function describeSignature({ by, patterns, control }: Signature): string[] {
  if (by === "effects") return [...new Set(patterns.map(describePattern))];
  if (by === "entry") return [control ? "entering its body" : "any change of state by its body, or entering it"];
  return [];
}
