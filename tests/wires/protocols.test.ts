import { createRequire } from "node:module";
import { createOpenAI } from "@ai-sdk/openai";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { OpenAIClient } from "@langchain/openai";
import { generateText } from "ai";
import { describe, expect, test, vi } from "vitest";
import { recognise } from "../../harness/sandbox/wires/index.ts";
import { call, post, startProvider } from "./provider.ts";

const provider = await startProvider();
const baseURL = `${provider.url}/v1`;
const openai = new OpenAIClient({ baseURL });
const { Anthropic } = createRequire(import.meta.resolve("@langchain/anthropic"))("@anthropic-ai/sdk");
const anthropic = new Anthropic({ baseURL: provider.url });

/** The wires with nothing in memory, as in a new process. */
async function restarted() {
  vi.resetModules();
  return (await import("../../harness/sandbox/wires/index.ts")).recognise;
}

describe("Responses", () => {
  const model = "gpt-5";
  const output = (call_id, text) => [{ type: "function_call_output", call_id, output: text }];
  const results = [
    { id: "a", text: "first" },
    { id: "b", text: "second" },
  ];

  test("previous_response_id stands for the whole history, after a restart too", async () => {
    provider.script = [{ calls: [call("a", "refund", {})] }, { calls: [call("b", "refund", {})] }];
    const first = await openai.responses.create({ model, input: "Hello" });
    const second = await openai.responses.create({
      model,
      previous_response_id: first.id,
      input: output("a", "first"),
    });
    const third = { model, previous_response_id: second.id, input: output("b", "second") };
    for (const wires of [recognise, await restarted()]) {
      const ask = (body) => wires(post("/v1/responses", body));
      expect(ask(third)).toMatchObject({ refusal: undefined, request: { prompt: "Hello", results } });
      expect(ask({ ...third, input: [{ role: "user", content: "Again" }] }).refusal).toMatch(/No tool output .* b/);
      expect(ask({ ...third, input: [...output("a", "first"), ...third.input] }).request.results).toEqual(results);
      expect(ask({ ...third, input: output("c", "") }).refusal).toMatch(/No tool call .* c/);
    }
  });

  test("so does a conversation, which is never refused for what another process saw", async () => {
    provider.script = [{ calls: [call("a", "refund", {})] }, { calls: [call("b", "refund", {})] }];
    const { id: conversation } = await openai.conversations.create();
    for (const input of ["Hello", output("a", "first"), output("b", "second")])
      await openai.responses.create({ model, conversation, input });
    expect(provider.requests[2]).toMatchObject({ prompt: "Hello", results });
    expect((await restarted())(post("/v1/responses", provider.bodies[2]))).toMatchObject({
      refusal: undefined,
      request: { results: [results[1]] },
    });
  });

  test("an item_reference stands for its call", async () => {
    provider.script = [{ text: "Looking.", calls: [call("a", "refund", {})] }];
    const response = await openai.responses.create({ model, input: "Hello" });
    const input = response.output.map(({ id }) => ({ type: "item_reference", id }));
    const wires = await restarted();
    expect(wires(post("/responses", { model, input })).refusal).toMatch(/No tool output .* a/);
    expect(wires(post("/responses", { model, input: [...input, ...output("a", "")] })).refusal).toBeUndefined();
  });

  test("history that is stored elsewhere is not refused", () => {
    const input = output("a", "first");
    const bodies = [
      { model, previous_response_id: "resp_123", input },
      { model, input: [{ type: "item_reference", id: "fc_123" }, ...input] },
    ];
    for (const body of bodies) expect(recognise(post("/responses", body)).refusal).toBeUndefined();
  });

  test("the AI SDK continues from a response id", async () => {
    const settings = { model: createOpenAI({ baseURL })(model), prompt: "Hello" };
    const { providerMetadata } = await generateText({ ...settings, system: "Be brief" });
    const previousResponseId = providerMetadata.openai.responseId;
    await generateText({ ...settings, prompt: "Again", providerOptions: { openai: { previousResponseId } } });
    expect(provider.requests[1]).toMatchObject({ system: "Be brief", prompt: "Again" });
  });

  test("a call names its tool's namespace", async () => {
    provider.script = [{ calls: [call("a", "refund", {})] }];
    const tools = [{ type: "namespace", name: "billing", tools: [{ type: "function", name: "refund" }] }];
    const response = await openai.responses.create({ model, input: "Hello", tools });
    expect(provider.requests[0]).toMatchObject({ tools: [{ name: "refund" }], hostedTools: [] });
    expect(response.output).toMatchObject([{ name: "refund", namespace: "billing" }]);
  });
});

describe("where a result may stand", () => {
  const user = (content) => ({ role: "user", content });
  const assistant = (content) => ({ role: "assistant", content });
  const use = (id) => ({ type: "tool_use", id, name: "refund", input: {} });
  const result = (id) => ({ type: "tool_result", tool_use_id: id, content: "ok" });
  const text = { type: "text", text: "Note" };

  test.each([
    ["results in two messages", [assistant([use("a"), use("b")]), user([result("b")]), user([result("a")])], false],
    ["a turn in two messages", [assistant([use("a")]), assistant([use("b")]), user([result("a"), result("b")])], false],
    ["text after a result", [assistant([use("a")]), user([result("a"), text])], false],
    ["a hosted tool's call", [assistant([{ ...use("a"), type: "server_tool_use" }]), user("Again")], false],
    ["text before a result", [assistant([use("a")]), user([text, result("a")])], true],
    ["one result of two", [assistant([use("a"), use("b")]), user([result("a")])], true],
    ["a result a turn late", [assistant([use("a")]), user("Wait"), assistant("Yes?"), user([result("a")])], true],
  ])("Anthropic: %s", (_history, messages, refused) => {
    const body = { model: "claude-sonnet-4-5", max_tokens: 1, messages: [user("Hello"), ...messages] };
    expect(Boolean(recognise(post("/v1/messages?beta=true", body)).refusal)).toBe(refused);
  });

  test("a user message before the result is refused by Chat Completions, and not by Responses", () => {
    const messages = [
      { role: "assistant", tool_calls: [{ id: "a" }] },
      user("Wait"),
      { role: "tool", tool_call_id: "a" },
    ];
    const input = [
      { type: "function_call", call_id: "a" },
      user("Wait"),
      { type: "function_call_output", call_id: "a" },
    ];
    expect(recognise(post("/chat/completions", { model: "gpt-5", messages })).refusal).toMatch(/: a$/);
    expect(recognise(post("/responses", { model: "gpt-5", input })).refusal).toBeUndefined();
  });
});

test.each([
  ["/v1/chat/completions", { model: "gpt-4.1", messages: [] }],
  ["/v1/messages", { model: "claude-sonnet-4-5", max_tokens: 9, system: "Help.", messages: [] }],
  ["/v1beta/models/gemini-2.5-flash:generateContent", { contents: [] }],
  ["/model/nova/converse", { system: [{ text: "Help." }], messages: [] }],
  ["/model/claude/invoke", { anthropic_version: "bedrock-2023-05-31", max_tokens: 9, messages: [] }],
])("%s refuses a request with no message, which is no effect of the app's", (path, body) => {
  expect(recognise(post(path, body))?.refusal).toMatch(/message|contents/);
});

describe("Gemini call ids, which LangChain drops", () => {
  const model = new ChatGoogleGenerativeAI({ model: "gemini-2.5-flash", baseUrl: provider.url });
  const results = [
    { id: "b", text: "five" },
    { id: "a", text: "refunded" },
  ];

  async function converse(keep) {
    provider.script = [{ calls: [call("a", "refund", { amount: 1 }), call("b", "balance", {})] }];
    const answers = results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }));
    await model.invoke([["user", "Hello"], keep(await model.invoke("Hello")), ...answers]);
  }

  test("survive a restart", async () => {
    await converse((message) => message);
    const exchange = (await restarted())(post("/v1beta/models/gemini:generateContent", provider.bodies[1]));
    expect(exchange.request.results).toEqual(results);
  });

  test("survive an app that rebuilds its messages", async () => {
    await converse(({ tool_calls }) => ({ role: "assistant", content: "", tool_calls }));
    expect(provider.requests[1].results).toEqual(results);
  });
});

describe("the providers' own stream readers assemble a reply", () => {
  const reply = { text: "Looking.", calls: [call("a", "refund", { amount: 1 }), call("b", "refund", { amount: 2 })] };
  const messages = [{ role: "user", content: "Hello" }];

  test("Chat Completions", async () => {
    provider.script = [reply];
    expect(await openai.chat.completions.stream({ model: "gpt-5", messages }).finalMessage()).toMatchObject({
      content: reply.text,
      tool_calls: reply.calls.map(({ id, ...rest }) => ({ id, function: rest })),
    });
  });

  test("Responses", async () => {
    provider.script = [reply];
    const { output } = await openai.responses.stream({ model: "gpt-5", input: "Hello" }).finalResponse();
    expect(output).toMatchObject([
      { content: [{ text: reply.text }] },
      ...reply.calls.map(({ id, ...rest }) => ({ call_id: id, ...rest })),
    ]);
  });

  test("Anthropic", async () => {
    provider.script = [reply];
    const stream = anthropic.beta.messages.stream({ model: "claude-sonnet-4-5", max_tokens: 1, messages });
    expect(await stream.finalMessage()).toMatchObject({
      stop_reason: "tool_use",
      content: [{ text: reply.text }, { id: "a", input: { amount: 1 } }, { id: "b", input: { amount: 2 } }],
    });
  });
});

test("token counts and moderations need no script", async () => {
  const messages = [{ role: "user", content: "Hello" }];
  expect(await anthropic.messages.countTokens({ model: "claude-sonnet-4-5", messages })).toEqual({ input_tokens: 1 });
  const { results } = await openai.moderations.create({ input: ["one", "two"] });
  expect(results).toMatchObject([{ flagged: false, categories: { hate: false } }, { flagged: false }]);
  expect(provider.requests).toEqual([]);
});
