import dns from "node:dns";
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, vi } from "vitest";
import { recognise } from "../../harness/sandbox/wires/index.ts";
import { dummyKeys } from "../../harness/sandbox/wires/keys.ts";

/**
 * Serves the wires on loopback, at `url` and over HTTP/2 for the AWS SDK, and sets the dummy keys.
 * It plays `script` in order, then says "Done."; a step with a `status` fails.
 */
export async function startProvider() {
  for (const [name, value] of Object.entries(dummyKeys)) vi.stubEnv(name, value);
  vi.stubGlobal("AI_SDK_LOG_WARNINGS", false);
  const provider = { script: [], requests: [], bodies: [], refusals: [] };

  function answer(request) {
    const found = recognise(request);
    if (!found || found instanceof Response) return found ?? new Response("Not recognised", { status: 404 });
    provider.requests.push(found.request);
    provider.bodies.push(JSON.parse(request.body));
    if (found.refusal) {
      provider.refusals.push(found.refusal);
      return found.fail(400, found.refusal);
    }
    const step = provider.script.shift() ?? { text: "Done." };
    return step.status ? found.fail(step.status, "Scripted failure") : found.reply(step);
  }

  async function serve(protocol) {
    const server = protocol.createServer(async (incoming, outgoing) => {
      const headers = new Headers(Object.entries(incoming.headers).filter(([name]) => !name.startsWith(":")));
      const response = answer(post(incoming.url, await text(incoming), headers));
      outgoing.writeHead(response.status, { ...Object.fromEntries(response.headers), "retry-after-ms": "1" });
      outgoing.end(await response.bytes());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return server;
  }

  const servers = await Promise.all([http, http2].map(serve));
  afterAll(() => servers.forEach((server) => server.close()));
  beforeEach(() => void Object.assign(provider, { script: [], requests: [], bodies: [], refusals: [] }));
  const [url, url2] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  // A client that ignores its base URL must fail here, not reach its provider.
  vi.spyOn(dns, "lookup").mockImplementation((host, _options, done) => done(new Error(`${host} is not loopback`)));
  vi.stubEnv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", url2);
  return Object.assign(provider, { url });
}

export function post(path, body, headers = {}) {
  return {
    method: "POST",
    url: new URL(path, "http://127.0.0.1"),
    headers: new Headers(headers),
    body: typeof body === "string" ? body : JSON.stringify(body),
  };
}

export const call = (id, name, args) => ({ id, name, arguments: JSON.stringify(args) });

/** One call and then two, and the request that every client should make after running them. */
export const threeCalls = {
  script: [
    { text: "Looking.", calls: [call("a", "balance", {})] },
    { calls: [call("b", "refund", { amount: 1 }), call("c", "refund", { amount: 2 })] },
  ],
  lastRequest: {
    prompt: "Hello",
    tools: [
      { name: "refund", description: "Refunds an order", parameters: { properties: { amount: { type: "number" } } } },
      { name: "balance", parameters: { type: "object" } },
    ],
    results: [
      { id: "a", text: '{"total":5}' },
      { id: "b", text: "refunded 1 €" },
      { id: "c", text: "refunded 2 €" },
    ],
  },
};
