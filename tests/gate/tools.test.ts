import { StructuredTool, tool as langChainTool } from "@langchain/core/tools";
import { generateText, simulateReadableStream, stepCountIs, streamText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createAgent, FakeToolCallingModel } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { regenerateWith } from "../../gate/index.ts";
import { APPROVE, HIGH, LOW, TURN, usePostgres } from "./fixture.ts";

const { app } = usePostgres();
const schema = z.object({ amount: z.number() });
const byAmount = { impact: ({ amount }: any) => (amount > 100 ? HIGH : LOW) };

/** Calls `pay` with each amount in turn, one a step. */
function paying(...amounts) {
  const usage = { inputTokens: {}, outputTokens: {} };
  const next = (): any => {
    const amount = amounts.shift();
    const content = amount
      ? [{ type: "tool-call", toolCallId: `c${amount}`, toolName: "pay", input: JSON.stringify({ amount }) }]
      : [];
    return { content, finishReason: { unified: amount ? "tool-calls" : "stop" }, usage, warnings: [] };
  };
  return new MockLanguageModelV4({
    doGenerate: async () => next(),
    async doStream() {
      const { content, finishReason } = next();
      return { stream: simulateReadableStream({ chunks: [...content, { type: "finish", finishReason, usage }] }) };
    },
  });
}

test.each(["generate", "stream", "subagent"])(
  "AI SDK, %s: the turn reaches each step, and only the large call waits",
  async (route) => {
    const { gate, pay, ran } = await app(byAmount);
    const settings = { model: paying(1, 900, 2), tools: { pay }, prompt: "Pay", stopWhen: stepCountIs(5) };
    const delegate = tool({ inputSchema: schema, execute: async () => (await generateText(settings)).text });
    // A server reads the stream after the turn's callback has returned.
    if (route === "stream")
      await gate
        .turn(TURN, () => streamText(settings))
        .toUIMessageStreamResponse()
        .text();
    else
      await gate.turn(TURN, () =>
        generateText(route === "generate" ? settings : { ...settings, model: paying(3), tools: { pay: delegate } }),
      );
    expect(ran).toEqual([
      { amount: 1, for: "user" },
      { amount: 2, for: "user" },
    ]);
    expect(await gate.pending()).toMatchObject([{ args: { amount: 900 }, requester: "user" }]);
  },
);

test("AI SDK: a streaming body runs to its end, and toModelOutput never sees a notice", async () => {
  const { gate } = await app(byAmount);
  const original = tool({
    inputSchema: schema,
    async *execute() {
      yield { text: "started" };
      yield { text: "finished" };
    },
    toModelOutput: ({ output }) => ({ type: "text", value: output.text.toUpperCase() }),
  });
  gate.aiTool("stream", original, byAmount);
  const model = paying(1, 900);
  await gate.turn(TURN, () =>
    generateText({ model, tools: { pay: original }, prompt: "Pay", stopWhen: stepCountIs(5) }),
  );
  expect(JSON.stringify(model.doGenerateCalls.at(-1)!.prompt)).toMatch(/FINISHED.*held for review/);
});

test("AI SDK: an aborted call does not run", async () => {
  const { gate, pay, ran } = await app(byAmount);
  await expect(gate.turn(TURN, () => pay.execute({ amount: 1 }, { abortSignal: AbortSignal.abort() }))).rejects.toThrow(
    "aborted",
  );
  expect(ran).toEqual([]);
});

test("regenerateWith asks the model again and runs nothing", async () => {
  const regenerate = regenerateWith({ model: paying(5, 6), name: "pay", inputSchema: schema });
  const { call, ran, notified } = await app({ impact: LOW, regenerate });
  await call({ amount: 5 });
  expect([ran.length, notified[0].assessment.signals.agreement.value]).toEqual([1, 0.5]);
});

test("a tool with no body, or a name used twice, is refused", async () => {
  const { gate, pay } = await app(byAmount);
  expect(() => gate.aiTool("bare", tool({ inputSchema: schema }), byAmount)).toThrow("has no execute");
  expect(() => gate.aiTool("pay", pay, byAmount)).toThrow("already has a tool named pay");
});

const makers = {
  "tool()": (body) => langChainTool(body, { name: "send", schema }),
  "a JSON schema": (body) => langChainTool(body, { name: "send", schema: z.toJSONSchema(schema) as any }),
  "an artifact": (body) =>
    langChainTool((args) => [body(args), {}], { name: "send", schema, responseFormat: "content_and_artifact" }),
  "a subclass": (body) =>
    new (class extends StructuredTool {
      name = "send";
      description = "";
      schema = schema;
      #body = body;
      async _call(args) {
        return this.#body(args);
      }
    })(),
};

test.each(Object.keys(makers))(
  "LangChain, %s: held in an agent and when called directly, then run as edited",
  async (kind) => {
    const { gate } = await app(byAmount);
    const sent = [];
    const send = makers[kind](({ amount }) => `sent ${sent.push(amount)}`);
    gate.langChainTool(send, byAmount);
    const calls = [1, 900].map((amount) => ({ id: `c${amount}`, name: "send", args: { amount } }));
    const agent = createAgent({ model: new FakeToolCallingModel({ toolCalls: [calls, []] }), tools: [send] });

    const { messages } = await gate.turn(TURN, () => agent.invoke({ messages: "Send" }));
    expect(messages.filter(({ type }) => type === "tool").map(({ content }) => content)).toEqual([
      "sent 1",
      expect.stringContaining("held for review"),
    ]);
    await send.invoke({ amount: 901 });
    await (send.func ?? send._call)({ amount: 902 });
    expect(sent).toEqual([1]);

    const [first, second, third] = await gate
      .pending()
      .then((tickets) => tickets.sort((a: any, b: any) => a.args.amount - b.args.amount));
    await gate.decide(first, APPROVE);
    await gate.decide(second, { verdict: "edit", by: "reviewer", args: { amount: 7 } });
    await gate.decide(third, { verdict: "edit", by: "reviewer", args: { amount: "8" } });
    expect(sent).toEqual([1, 900, 7]);
  },
);
