import { MockLanguageModelV4 } from "ai/test";

/** What a model might make of each request. The demo scripts the model; the gate and the database are real. */
export const script: Record<string, string> = {
  "How many promotions are there?": "SELECT count(*)::int FROM promotions",
  "Clean up the test rows": "DELETE FROM promotions WHERE name LIKE 'test%'",
  "Delete promotion 42": "DELETE FROM promotions WHERE id = 42",
  "Clear what customer 7 owes": "UPDATE billing SET cents_due = 0 WHERE id = 7",
};

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

export const offlineModel = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const [last] = prompt.at(-1)!.content;
    if (typeof last === "object" && last.type === "text") {
      const input = JSON.stringify({ sql: script[last.text], purpose: last.text });
      const call = { type: "tool-call", toolCallId: crypto.randomUUID(), toolName: "run_sql", input } as const;
      return { content: [call], finishReason: { unified: "tool-calls", raw: undefined }, usage, warnings: [] };
    }
    const { value } = (last as { output: { value: { message?: string } } }).output;
    const text = value.message ?? JSON.stringify(value);
    return {
      content: [{ type: "text", text }],
      finishReason: { unified: "stop", raw: undefined },
      usage,
      warnings: [],
    };
  },
});
