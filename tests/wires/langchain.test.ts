import { ChatAnthropic } from "@langchain/anthropic";
import { BedrockEmbeddings, ChatBedrockConverse } from "@langchain/aws";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { ChatGoogleGenerativeAI, GoogleGenerativeAIEmbeddings } from "@langchain/google-genai";
import { AzureChatOpenAI, AzureOpenAIEmbeddings, ChatOpenAI, OpenAIEmbeddings } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { call, startProvider, threeCalls } from "./provider.ts";

const provider = await startProvider();
const { url } = provider;
const openai = { model: "gpt-4.1", configuration: { baseURL: `${url}/v1` } };
const claudeOnBedrock = "us.anthropic.claude-sonnet-4-5-20250929-v1:0";

const tools = [
  tool(({ amount }) => `refunded ${amount} €`, {
    name: "refund",
    description: "Refunds an order",
    schema: z.object({ amount: z.number() }),
  }),
  tool(() => ({ total: 5 }), { name: "balance", description: "Reads the balance", schema: z.object({}) }),
];

const clients = [
  ["ChatOpenAI", (more) => new ChatOpenAI({ ...openai, ...more }), "length"],
  [
    "ChatOpenAI, Responses",
    (more) => new ChatOpenAI({ ...openai, useResponsesApi: true, ...more }),
    "max_output_tokens",
  ],
  ["AzureChatOpenAI", (more) => new AzureChatOpenAI({ model: "gpt-4.1", azureOpenAIEndpoint: url, ...more }), "length"],
  [
    "ChatAnthropic",
    (more) => new ChatAnthropic({ model: "claude-sonnet-4-5", anthropicApiUrl: url, ...more }),
    "max_tokens",
  ],
  [
    "ChatGoogleGenerativeAI",
    (more) => new ChatGoogleGenerativeAI({ model: "gemini-2.5-flash", baseUrl: url, ...more }),
    "MAX_TOKENS",
  ],
  ["ChatBedrockConverse", (more) => new ChatBedrockConverse({ model: claudeOnBedrock, ...more }), "max_tokens"],
];

describe.each(clients)("%s", (name, create, cutOff) => {
  describe.each([false, true])("streamed: %s", (stream) => {
    const model = create();

    async function ask(runnable, input) {
      if (!stream) return runnable.invoke(input);
      return (await Array.fromAsync(await runnable.stream(input))).reduce((whole, chunk) => whole.concat(chunk));
    }

    test("text", async () => {
      provider.script = [{ text: "Grüße\n\n👋" }];
      const reply = await ask(model, [
        ["system", "Be brief"],
        ["user", "Hello"],
      ]);
      expect(reply.text).toBe("Grüße\n\n👋");
      expect(provider.requests).toEqual([
        { system: "Be brief", prompt: "Hello", tools: [], hostedTools: [], toolChoice: "auto", results: [], stream },
      ]);
    });

    test("an agent makes one call, then several, and keeps every message", async () => {
      provider.script = [...threeCalls.script];
      const streamMode = stream ? ["values", "messages"] : ["values"];
      const events = await Array.fromAsync(
        await createAgent({ model, tools }).stream({ messages: "Hello" }, { streamMode }),
      );
      const { messages } = events.findLast(([mode]) => mode === "values")[1];
      expect(
        messages.filter(AIMessage.isInstance).map((one) => [one.text, one.tool_calls.map(({ id }) => id)]),
      ).toEqual([
        ["Looking.", ["a"]],
        ["", ["b", "c"]],
        ["Done.", []],
      ]);
      expect(provider.requests[2]).toMatchObject({ ...threeCalls.lastRequest, stream });
    });

    test("cut off", async () => {
      provider.script = [{ text: "Half", cutOff: true }];
      const { response_metadata, additional_kwargs } = await ask(model, "Hello");
      expect(JSON.stringify([response_metadata, additional_kwargs])).toContain(`"${cutOff}"`);
    });

    // LangChain does not send "any" to the Responses API.
    test.each([
      ["any", name.endsWith("Responses") ? "auto" : "required"],
      ["refund", { tool: "refund" }],
    ])("tool choice %s", async (tool_choice, expected) => {
      await ask(model.bindTools(tools, { tool_choice }), "Hello");
      expect(provider.requests[0].toolChoice).toEqual(expected);
    });
  });

  test("structured output", async () => {
    // The Bedrock client has no native form, and forces a tool.
    const forced = name === "ChatBedrockConverse";
    provider.script = [forced ? { calls: [call("a", "route", { team: "billing" })] } : { text: '{"team":"billing"}' }];
    const schema = z.object({ team: z.enum(["billing", "sales"]) });
    const router = create().withStructuredOutput(schema, { name: "route", method: "jsonSchema" });
    expect(await router.invoke("Hello")).toEqual({ team: "billing" });
    const [{ format, tools: offered }] = provider.requests;
    expect(forced ? offered[0].parameters : format.schema).toMatchObject({
      properties: { team: { enum: ["billing", "sales"] } },
    });
  });

  test("an agent's event stream", async () => {
    provider.script = [{ calls: [call("a", "refund", { amount: 1 }), call("b", "balance", {})] }];
    const run = await createAgent({ model: create(), tools }).streamEvents({ messages: "Hello" }, { version: "v3" });
    expect((await run.output).messages.at(-1).text).toBe("Done.");
    expect(provider.requests[1].results).toEqual([
      { id: "a", text: "refunded 1 €" },
      { id: "b", text: '{"total":5}' },
    ]);
  });

  test("400 is final", async () => {
    provider.script = [{ status: 400 }];
    await expect(create().invoke("Hello")).rejects.toThrow("Scripted failure");
    expect(provider.requests).toHaveLength(1);
  });

  test.each([
    ["a call with no result", new AIMessage({ content: "", tool_calls: [{ id: "lost", name: "refund", args: {} }] })],
    ["a result with no call", new ToolMessage({ content: "ok", name: "refund", tool_call_id: "lost" })],
  ])("refuses %s", async (_history, message) => {
    const asked = create()
      .bindTools(tools)
      .invoke([new HumanMessage("Hello"), message, new HumanMessage("Again")]);
    await expect(asked).rejects.toThrow(/lost|refund/);
    expect(provider.refusals).toHaveLength(1);
  });
});

test("every client retries a 503", async () => {
  // Side by side, since each backs off for a second or more.
  provider.script = clients.map(() => ({ status: 503 }));
  const outcomes = await Promise.all(clients.map(async ([name, create]) => (await create().invoke(name)).text));
  expect(outcomes).toEqual(clients.map(() => "Done."));
  expect(provider.requests).toHaveLength(clients.length * 2);
});

test("the Azure keys do not send ChatOpenAI to Azure", async () => {
  const send = vi.fn(fetch);
  await new ChatOpenAI({ ...openai, configuration: { ...openai.configuration, fetch: send } }).invoke("Hello");
  expect(send.mock.calls.map(([target]) => String(target))).toEqual([`${url}/v1/chat/completions`]);
});

test.each([
  ["OpenAI, in base64", () => new OpenAIEmbeddings({ ...openai, model: "text-embedding-3-small", dimensions: 64 }), 64],
  ["Azure", () => new AzureOpenAIEmbeddings({ azureOpenAIBasePath: `${url}/openai/deployments` }), 1536],
  ["Gemini", () => new GoogleGenerativeAIEmbeddings({ model: "text-embedding-004", baseUrl: url }), 768],
  ["Bedrock", () => new BedrockEmbeddings(), 1536],
])("embeddings: %s", async (_name, create, length) => {
  const query = await create().embedQuery("one");
  const documents = await create().embedDocuments(["one", "two"]);
  expect(query).toHaveLength(length);
  expect(Math.hypot(...query)).toBeCloseTo(1);
  expect(documents[0]).toEqual(query);
  expect(documents[1]).not.toEqual(query);
});
