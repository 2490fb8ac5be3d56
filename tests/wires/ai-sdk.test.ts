import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createBedrockAnthropic } from "@ai-sdk/amazon-bedrock/anthropic";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createAzure } from "@ai-sdk/azure";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import * as ai7 from "ai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { installed } from "../support/installed.ts";
import { call, startProvider, threeCalls } from "./provider.ts";

const ai6 = await import(`${await installed(`${import.meta.dirname}/ai6`)}/sdk.ts`);
const provider = await startProvider();
const baseURL = `${provider.url}/v1`;
const openai = createOpenAI({ baseURL });
const anthropic = createAnthropic({ baseURL });
const google = createGoogleGenerativeAI({ baseURL });
const bedrock = createAmazonBedrock({ baseURL });
const azure = createAzure({ baseURL: `${provider.url}/openai` });
const deployments = createAzure({ baseURL: `${provider.url}/openai`, useDeploymentBasedUrls: true });
const gateway7 = ai7.createGateway({ baseURL });
const gateway6 = ai6.createGateway({ baseURL });

const tools = {
  refund: ai7.tool({
    description: "Refunds an order",
    inputSchema: z.object({ amount: z.number() }),
    execute: ({ amount }) => `refunded ${amount} €`,
  }),
  balance: ai7.tool({ description: "Reads the balance", inputSchema: z.object({}), execute: () => ({ total: 5 }) }),
};

describe.each([
  ["OpenAI Chat Completions", ai7, openai.chat("gpt-4.1")],
  ["OpenAI Responses", ai7, openai("gpt-5")],
  ["Azure Responses", ai7, azure("production")],
  ["Azure deployment", ai7, deployments.chat("production")],
  ["Anthropic", ai7, anthropic("claude-sonnet-4-5")],
  ["Anthropic with no native JSON", ai7, anthropic("claude-3-haiku-20240307")],
  ["Gemini 2", ai7, google("gemini-2.5-flash")],
  ["Gemini 3", ai7, google("gemini-3-pro-preview")],
  ["Bedrock Converse, Nova", ai7, bedrock("amazon.nova-pro-v1:0")],
  ["Bedrock Converse, Claude", ai7, bedrock("us.anthropic.claude-sonnet-4-5-20250929-v1:0")],
  ["Bedrock InvokeModel", ai7, createBedrockAnthropic({ baseURL })("us.anthropic.claude-sonnet-4-5-20250929-v1:0")],
  ["AI Gateway on ai 7", ai7, gateway7("openai/gpt-5")],
  ["AI Gateway on ai 6", ai6, gateway6("openai/gpt-5")],
])("%s", (_name, ai, model) => {
  describe.each([false, true])("streamed: %s", (stream) => {
    async function run(options = {}) {
      const settings = { model, prompt: "Hello", stopWhen: ai.stepCountIs(5), ...options };
      if (!stream) return ai.generateText(settings);
      const result = ai.streamText({ ...settings, onError() {} });
      for await (const part of result.fullStream) if (part.type === "error") throw part.error;
      const fields = ["text", "steps", "finishReason", ...(options.output ? ["output"] : [])];
      return Object.fromEntries(await Promise.all(fields.map(async (field) => [field, await result[field]])));
    }

    test("text", async () => {
      provider.script = [{ text: "Grüße\n\n👋" }];
      const { text, finishReason } = await run({ system: "Be brief" });
      expect([text, finishReason]).toEqual(["Grüße\n\n👋", "stop"]);
      expect(provider.requests).toEqual([
        { system: "Be brief", prompt: "Hello", tools: [], hostedTools: [], toolChoice: "auto", results: [], stream },
      ]);
    });

    test("one call, then several, and their results", async () => {
      provider.script = [...threeCalls.script];
      const { steps } = await run({ tools });
      expect(steps.map((step) => [step.text, step.finishReason, step.toolCalls.map((one) => one.toolCallId)])).toEqual([
        ["Looking.", "tool-calls", ["a"]],
        ["", "tool-calls", ["b", "c"]],
        ["Done.", "stop", []],
      ]);
      expect(new Set(steps.map((step) => step.response.id)).size).toBe(3);
      expect(provider.requests[2]).toMatchObject({ ...threeCalls.lastRequest, stream });
    });

    test("a denied call", async () => {
      provider.script = [{ calls: [call("a", "refund", { amount: 1 })] }];
      const gated = { refund: { ...tools.refund, needsApproval: true } };
      const [{ content, response }] = (await run({ tools: gated })).steps;
      const { approvalId } = content.find((part) => part.type === "tool-approval-request");
      const denial = { type: "tool-approval-response", approvalId, approved: false, reason: "Not today" };
      await run({
        tools: gated,
        prompt: [{ role: "user", content: "Hello" }, ...response.messages, { role: "tool", content: [denial] }],
      });
      expect(provider.requests[1].results).toEqual([{ id: "a", text: "Not today" }]);
    });

    test("malformed arguments come back as an error", async () => {
      provider.script = [{ calls: [{ id: "a", name: "refund", arguments: '{"amount":' }] }];
      await run({ tools });
      expect(provider.requests[1].results).toEqual([{ id: "a", text: expect.stringMatching(/invalid/i) }]);
    });

    test("cut off", async () => {
      provider.script = [{ text: "Half", cutOff: true }];
      expect((await run()).finishReason).toBe("length");
    });

    test.each([
      ["required", "required"],
      [{ type: "tool", toolName: "refund" }, { tool: "refund" }],
    ])("tool choice %j", async (toolChoice, expected) => {
      provider.script = [{ calls: [call("a", "refund", { amount: 1 })] }];
      await run({ tools, toolChoice, stopWhen: ai.stepCountIs(1) });
      expect(provider.requests[0].toolChoice).toEqual(expected);
    });

    test("structured output", async () => {
      provider.script = [{ text: '{"team":"billing"}' }];
      const schema = z.object({ team: z.enum(["billing", "sales"]) });
      expect((await run({ output: ai.Output.object({ schema }) })).output).toEqual({ team: "billing" });
      expect(provider.requests[0]).toMatchObject({
        tools: [],
        toolChoice: "auto",
        format: { schema: { properties: { team: { enum: ["billing", "sales"] } } } },
      });
    });

    test("400 is final, and 503 is retried", async () => {
      provider.script = [{ status: 400 }];
      await expect(run()).rejects.toMatchObject({
        statusCode: 400,
        message: expect.stringMatching(/Scripted failure$/),
      });
      provider.script = [{ status: 503 }];
      expect((await run()).text).toBe("Done.");
      expect(provider.requests).toHaveLength(3);
    });
  });

  const user = { role: "user", content: [{ type: "text", text: "Hello" }] };
  const ids = { toolCallId: "lost", toolName: "refund" };
  test.each([
    ["a call with no result", [user, { role: "assistant", content: [{ type: "tool-call", ...ids, input: {} }] }, user]],
    [
      "a result with no call",
      [user, { role: "tool", content: [{ type: "tool-result", ...ids, output: { type: "text", value: "ok" } }] }],
    ],
  ])("refuses %s", async (_history, prompt) => {
    const offered = [{ type: "function", name: "refund", inputSchema: { type: "object" } }];
    await expect(model.doGenerate({ prompt, tools: offered })).rejects.toMatchObject({ statusCode: 400 });
    expect(provider.refusals).toEqual([expect.stringContaining("lost")]);
  });
});

test.each([
  ["OpenAI", ai7, openai.embedding("text-embedding-3-small"), 1536],
  ["OpenAI, large", ai7, openai.embedding("text-embedding-3-large"), 3072],
  ["Azure", ai7, deployments.embedding("production"), 1536],
  ["Gemini", ai7, google.embedding("gemini-embedding-001"), 3072],
  ["Titan", ai7, bedrock.embedding("amazon.titan-embed-text-v2:0"), 1024],
  ["Cohere", ai7, bedrock.embedding("cohere.embed-english-v3"), 1024],
  ["Nova", ai7, bedrock.embedding("amazon.nova-2-multimodal-embeddings-v1:0"), 1024],
  ["AI Gateway on ai 7", ai7, gateway7.embeddingModel("openai/text-embedding-3-small"), 1536],
  ["AI Gateway on ai 6", ai6, gateway6.embeddingModel("openai/text-embedding-3-small"), 1536],
])("embeddings: %s", async (_name, ai, model, length) => {
  const { embedding } = await ai.embed({ model, value: "one" });
  const { embeddings } = await ai.embedMany({ model, values: ["one", "two"] });
  expect(embedding).toHaveLength(length);
  expect(Math.hypot(...embedding)).toBeCloseTo(1);
  expect(embeddings[0]).toEqual(embedding);
  expect(embeddings[1]).not.toEqual(embedding);
});

test.each([
  ["OpenAI", openai("gpt-5"), { web_search: openai.tools.webSearch() }, "web_search"],
  ["Anthropic", anthropic("claude-sonnet-4-5"), { web_search: anthropic.tools.webSearch_20250305() }, "web_search"],
  ["Gemini", google("gemini-3-pro-preview"), { google_search: google.tools.googleSearch({}) }, "googleSearch"],
  ["AI Gateway", gateway7("openai/gpt-5"), { web_search: openai.tools.webSearch() }, "web_search"],
])("a hosted tool is not offered: %s", async (_name, model, hosted, name) => {
  await ai7.generateText({ model, prompt: "Hello", tools: { ...hosted, refund: tools.refund } });
  expect(provider.requests[0]).toMatchObject({ tools: [{ name: "refund" }], hostedTools: [name] });
});

test.each([
  ["OpenAI", openai("gpt-5.4")],
  ["Anthropic", anthropic("claude-sonnet-4-5")],
  ["AI Gateway", gateway7("anthropic/claude-sonnet-4.5")],
])("a deferred tool is offered and marked: %s", async (_name, model) => {
  const providerOptions = { openai: { deferLoading: true }, anthropic: { deferLoading: true } };
  await ai7.generateText({ model, prompt: "Hello", tools: { ...tools, refund: { ...tools.refund, providerOptions } } });
  expect(provider.requests[0].tools.map((tool) => [tool.name, tool.deferred])).toEqual([
    ["refund", true],
    ["balance", undefined],
  ]);
});

const shellOutput = { output: [{ stdout: "ran", stderr: "", outcome: { type: "exit", exitCode: 0 } }] };
const commands = { action: { commands: ["ls"] } };
const patch = { operation: { type: "create_file", path: "a", diff: "+a" } };

describe.each([false, true])("a tool that the provider defines and the app runs, streamed: %s", (stream) => {
  test.each([
    ["bash", anthropic("claude-sonnet-4-5"), anthropic.tools.bash_20250124, { command: "ls" }, "ran"],
    ["shell", openai("gpt-5.1"), openai.tools.shell, commands, shellOutput],
    ["apply_patch", openai("gpt-5.1"), openai.tools.applyPatch, patch, { status: "completed", output: "ran" }],
    ["sql", openai("gpt-5.1"), openai.tools.customTool, { input: "select 1" }, "ran"],
  ])("%s", async (name, model, define, args, output) => {
    provider.script = [{ calls: [call("a", name, args)] }];
    const inputs = [];
    const execute = (input) => (inputs.push(input), output);
    const settings = { model, prompt: "Hello", tools: { [name]: define({ execute }) }, stopWhen: ai7.stepCountIs(2) };
    await (stream ? ai7.streamText(settings).text : ai7.generateText(settings));
    expect(inputs).toMatchObject([args.input ?? args]);
    expect(provider.refusals).toEqual([]);
    expect(provider.requests[1]).toMatchObject({
      tools: [{ name, parameters: { required: Object.keys(args) } }],
      hostedTools: [],
      results: [{ id: "a", text: expect.stringContaining("ran") }],
    });
  });
});
