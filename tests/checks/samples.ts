import { describeSignature, learnSignature } from "../../harness/checks/signature.ts";
import { A, answer, B, call, entry, question } from "./histories.ts";

export const approved = [question(1, A), answer(1, "approve")];
export const within = (id, effects) => effects.map((each) => ({ ...each, entry: id }));
export const ofRefund = (...events) => ({ tool: "refund", history: [call("a", A), ...events.flat(Infinity)] });
/** An approved call whose body has these effects. */
export const control = (...effects) => ofRefund(approved, entry(10, A), within(10, effects));
export const other = (tool, ...effects) => ({
  tool,
  history: [call("x", B, { tool }), entry(10, B, { tool }), ...within(10, effects)],
});

export const learn = (samples, more) =>
  learnSignature(
    {
      action: "refund",
      schema: '{"enum":["partial"]}',
      configured: false,
      watched: true,
      designated: new Set(["refund", "close_account"]),
      gateHandlers: [3],
      ...more,
    },
    samples,
  );
export const short = (text) => text.replace("https://shop.test", "");
export const learned = (...samples) => describeSignature(learn(samples)).map(short);
