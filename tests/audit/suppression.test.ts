import { expect, test } from "vitest";
import { ai, audited, post } from "./project.ts";

const wire = (above: string, inside = "", after = "") => `${ai}${above}
export const wire = tool({
  execute: async () => {
    ${inside}
    await ${post("/payments")}; ${after}
  },
});`;
const chat = (comment: string) => ({
  "Chat.tsx": `export function Chat() {\n  useChat({ onToolCall: (call) => mailer.send(call) });\n  return <div>\n    {/* ${comment} */}\n    <Toggle />\n  </div>;\n}`,
});

test.each([
  ["above the tool", wire("// canary-ignore:ungated-effect, agreed")],
  ["above the effect", wire("", "/* canary-ignore:ungated-effect, agreed */")],
  ["after the effect", wire("", "", "// canary-ignore:ungated-effect, agreed")],
  [
    "in a doc comment, with CRLF",
    wire("/**\n * Pays.\n * ax-audit-ignore:control-no-approval-gate, agreed\n */").replaceAll("\n", "\r\n"),
  ],
  ["after text that is not ASCII", wire("// Zahlung für 🏦🏦🏦\n// canary-ignore:ungated-effect, agreed")],
  ["in JSX", chat("ax-audit-ignore:control-no-approval-gate, agreed")],
])("a comment %s moves the finding to the suppressed list", async (_, source) => {
  expect(await audited(source)).toMatchObject({
    findings: [],
    suppressed: [{ rule: "ungated-effect", justification: "agreed" }],
  });
});

test.each([
  ["for another rule", wire("// canary-ignore:direct-call, agreed")],
  ["above another statement", wire("// canary-ignore:ungated-effect, agreed\nconst other = 1;")],
  ["that is a string", wire("", `"canary-ignore:ungated-effect, agreed";`)],
])("a comment %s suppresses nothing", async (_, source) => {
  expect(await audited(source)).toMatchObject({ findings: [{ rule: "ungated-effect" }], suppressed: [] });
});

test("a suppressed finding leaves the score as it is", async () => {
  const result = await audited(wire("// canary-ignore:ungated-effect, agreed"), { highRisk: ["wire"] });
  expect(result.gateCoverage).toBe(0);
});
