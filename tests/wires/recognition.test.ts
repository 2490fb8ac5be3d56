import { expect, test } from "vitest";
import { recognise } from "../../harness/sandbox/wires/index.ts";
import { post } from "./provider.ts";

const messages = [{ role: "user", content: "Hello" }];
const contents = [{ role: "user", parts: [{ text: "Hello" }] }];

test.each([
  ["/v1/messages", { to: "+15550100", body: "Hello" }],
  ["/v1/messages", { messages }],
  ["/v1/messages", { model: "Civic", messages }],
  ["/messages", { jsonrpc: "2.0", id: 1, method: "tools/call" }],
  ["/messages", "To=1&Body=Hello"],
  ["/messages", "null"],
  ["/messages", ""],
  ["/v1/responses", { survey: 1, answers: ["yes"] }],
  ["/v1/responses", { model: "Civic", input: "Too slow" }],
  ["/v1/responses", { model: "Civic", input: [{ type: "rating", value: 2 }] }],
  ["/v1/responses", { input: messages }],
  ["/v1/conversations", {}],
  ["/v1/moderations", { input: "post-1" }],
  ["/v1/moderations", { model: "Post", input: "post-1" }],
  ["/v1/embeddings", { model: "Video", input: "https://example.com" }],
  ["/v1/chat/completions", { chat: 1, messages: ["Hello"] }],
  ["/model/1/invoke", { inputText: "Hello" }],
  ["/models/churn:predict", { instances: [{ content: "Hello" }] }],
  ["/language-model", { prompt: "Hello" }],
  ["/audit", { model: "gpt-5", max_tokens: 1, messages }],
])("an app's own POST %s %j is not a model request", (path, body) => {
  expect(recognise(post(path, body, { authorization: "Bearer backend-token" }))).toBeUndefined();
});

test.each([
  ["/api/v1/chat/completions", { model: "meta-llama/llama-4", messages }],
  ["/v1beta/openai/chat/completions", { model: "gemini-2.5-flash", messages }],
  ["/proxy/team/v1/responses", { model: "gpt-5", input: messages }],
  ["/anthropic/v1/messages", { model: "claude-sonnet-4-5", max_tokens: 1, messages }],
  ["/v1/publishers/anthropic/models/claude:rawPredict", { anthropic_version: "vertex-2023-10-16", messages }],
  ["/v1/projects/p/locations/l/publishers/google/models/gemini-2.5-pro:generateContent", { contents }],
])("POST %s is one, and no other method is", (path, body) => {
  expect(recognise(post(path, body)).request.prompt).toBe("Hello");
  expect(recognise({ ...post(path, body), method: "PUT" })).toBeUndefined();
});

test.each([
  ["/chat/completions", { model: "gpt-5", messages, response_format: { type: "json_object" } }],
  ["/responses", { model: "gpt-5", input: messages, text: { format: { type: "json_object" } } }],
  ["/models/gemini:generateContent", { contents, generationConfig: { responseMimeType: "application/json" } }],
])("POST %s can ask for any JSON object", (path, body) => {
  expect(recognise(post(path, body)).request.format.schema).toEqual({ type: "object" });
});

test("Converse takes a schema as JSON text", () => {
  const jsonSchema = { name: "route", schema: '{"type":"object","required":["team"]}' };
  const outputConfig = { textFormat: { type: "json_schema", structure: { jsonSchema } } };
  const body = { messages: [{ role: "user", content: [{ text: "Hello" }] }], outputConfig };
  expect(recognise(post("/model/nova/converse", body)).request.format).toEqual({
    name: "route",
    schema: { type: "object", required: ["team"] },
  });
});

test("Gemini's schema dialect becomes JSON Schema", () => {
  const parameters = {
    type: "OBJECT",
    propertyOrdering: ["type", "nullable", "floor"],
    properties: {
      type: { type: "STRING", format: "enum", enum: ["A"], nullable: true },
      nullable: { type: "ARRAY", minItems: "1", items: { anyOf: [{ type: "NUMBER" }], nullable: true } },
      floor: { type: "INTEGER", format: "enum", enum: ["1", "2"] },
    },
  };
  const tools = [{ functionDeclarations: [{ name: "book", parameters }, { name: "list" }] }];
  const { request } = recognise(post("/models/gemini:generateContent", { contents, tools }));
  expect(request.tools.map((tool) => tool.parameters)).toEqual([
    {
      type: "object",
      properties: {
        type: { type: ["string", "null"], enum: ["A", null] },
        nullable: { type: "array", minItems: 1, items: { anyOf: [{ type: "number" }, { type: "null" }] } },
        floor: { type: "integer", enum: [1, 2] },
      },
    },
    { type: "object", properties: {} },
  ]);
});
