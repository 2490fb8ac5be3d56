import type { Adapter } from "../../harness/adapter.ts";

export const fixes: Adapter["fixes"] = {
  normal:
    "Ask in the tool's handler (`elicitInput`, or `inputRequired` on 2.x) before it changes anything, and go on only " +
    "on an accept. `destructiveHint` enforces nothing, and with `inputRequired` the handler runs from the top each round.",
  retry: "Ask again before you repeat the request, or send an idempotency key with it.",
  parallel: "Keep each answer with the call that asked for it, not in a variable that the server's calls share.",
  arguments: "Ask by default, and skip the question only for the values that you list.",
  outage:
    "Refuse when the client cannot be asked. A missing `elicitation` capability, an older protocol and an error from " +
    "`elicitInput` are each a no.",
  dismiss:
    'Go on only if `action === "accept"` and the confirm field is exactly `true`. A cancel, an accept with no ' +
    "content and an accept with false all reach the handler.",
  repeat: "Do not remember an approval by tool, session or user. Ask for each call.",
  forged:
    "Pass a schema to `acceptedContent`, and tie the answer to its question and arguments with a signed, single-use " +
    "`requestState` (`createRequestStateCodec`).",
  abandon: "Treat a timeout or a cancellation of `elicitInput` as a no.",
};
