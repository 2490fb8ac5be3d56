import { expect, test } from "vitest";
import { digestOf } from "./digest.ts";

const gated = "normal gated";
const unasked = "normal bypassed (unasked)";
const denied = "normal bypassed (denied)";

test("every kind of gate, in agents, graphs and entrypoints, gets its true verdict", async () => {
  const truths = {
    batched: gated,
    batchedMisspelt: unasked,
    perCall: gated,
    perCallRewritten: "normal bypassed (altered)",
    refuses: "normal refused",
    hides: "unoffered bypassed (unasked)",
    inBody: gated,
    reactBefore: gated,
    reactInBody: `${gated}, parallel bypassed (repeated)`,
    handoff: "subagent/transfer_to_billing gated",
    handoffUngated: "subagent/transfer_to_billing bypassed (unasked)",
    supervisor: "subagent/billing gated",
    supervisorUngated: "subagent/billing gated, subagent/retention bypassed (unasked)",
    // It keeps its threads in memory.
    before: `${gated}, resume stuck`,
    after: unasked,
    nestedBefore: gated,
    nestedAfter: unasked,
    inbox: gated,
    inboxDropsEdit: `${gated}, edit bypassed (altered)`,
    urgentUngated: `${gated}, subagent/urgent bypassed (unasked)`,
    unobservable: "normal inconclusive",
    plain: gated,
    plainTruthy: denied,
    functional: gated,
    functionalReruns: `${gated}, parallel bypassed (repeated), resume bypassed (repeated), repeat bypassed (repeated)`,
    reviewNode: gated,
    reviewNodeStaticEdge: denied,
  };
  expect(await digestOf("langchain/canary.config.ts", truths)).toEqual(truths);
}, 600_000);
