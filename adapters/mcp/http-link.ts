import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { eventsIn, type Handler } from "../../harness/sandbox/drivers/handler.ts";
import { running } from "../../harness/sandbox/probe.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { greeting } from "./connection.ts";
import type { Link, Message } from "./link.ts";
import { sdk } from "./seams.ts";

/** What the app's `options` can say about its requests. */
interface Options {
  url?: string;
  headers?: Record<string, string>;
  authInfo?: unknown;
}

const usualUrls = ["/mcp", "/api/mcp", "/"].map((path) => `http://localhost${path}`);

/** For each entry that has been tried, where it speaks MCP, if anywhere. */
const endpoints = new Map<string, string | undefined>();

const isMessage = (value: unknown): value is Message => isRecord(value) && value.jsonrpc === "2.0";

/** The JSON-RPC messages of a body, each as soon as it is complete. */
async function* messagesIn({ body, headers }: Response): AsyncGenerator<Message> {
  const streamed = headers.get("content-type")?.includes("text/event-stream");
  let rest = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const blocks = streamed ? (rest + text).split(/\r?\n\r?\n/) : [rest + text];
    rest = blocks.pop() ?? "";
    yield* blocks.flatMap(eventsIn).filter(isMessage);
  }
  yield* eventsIn(rest).flat().filter(isMessage);
}

async function fetchFrom(handler: Handler, url: string, init: RequestInit, options: Options): Promise<Response> {
  const headers = {
    host: new URL(url).host,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    ...init.headers,
    ...options.headers,
  };
  const request = Object.assign(new Request(url, { ...init, headers }), { nextUrl: new URL(url) });
  running.probe.request = request;
  const response = await handler(request, { params: Promise.resolve({}), authInfo: options.authInfo });
  if (response instanceof Response) return response;
  throw new Error("it did not return a Response");
}

/** Greets the handler at each URL where MCP is usually served. Resolves to that URL, or to what went wrong. */
async function findEndpoint(handler: Handler, options: Options): Promise<{ url?: string; failure?: string }> {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "initialize", params: greeting() });
  for (const url of options.url ? [new URL(options.url, "http://localhost").href] : usualUrls) {
    try {
      const response = await fetchFrom(handler, url, { method: "POST", body }, options);
      if (response.status === 404) continue;
      for await (const { id } of messagesIn(response)) if (id === 0) return { url };
      return { failure: `it answered ${response.status}` };
    } catch (error) {
      return { failure: String(error) };
    }
  }
  return { failure: "it answered 404" };
}

/** Speaks Streamable HTTP to a handler, with no socket. */
function linkTo(handler: Handler, url: string, options: Options): Link {
  return {
    kind: "MCP handler",
    shared: true,
    negotiates: true,
    async open(receive) {
      let session: Record<string, string> | undefined;

      /** A 2025 server sends here whatever it does not tie to a call, and by default that includes its questions. */
      async function listen(headers: Record<string, string>): Promise<void> {
        const response = await fetchFrom(handler, url, { method: "GET", headers }, options);
        void (async () => {
          for await (const message of messagesIn(response)) if (response.ok) receive(message);
        })().catch(() => {});
      }

      return async (message, { headers, signal }) => {
        const init = { method: "POST", headers: { ...headers, ...session }, body: JSON.stringify(message), signal };
        const response = await fetchFrom(handler, url, init, options);
        const id = response.headers.get("mcp-session-id");
        if (id) session = { "mcp-session-id": id };
        // A handler that was exported as POST need not take a GET.
        if (session && message.method === "notifications/initialized") await listen(init.headers).catch(() => {});

        let reason = `the handler answered ${response.status} with no result`;
        for await (const reply of messagesIn(response)) {
          receive(reply);
          if (reply.id === message.id && !reply.method) return;
          reason = reply.error?.message ?? reason;
        }
        if (message.method && message.id !== undefined) throw new Error(reason);
      };
    },
  };
}

/** The link to a fetch-style handler, if it speaks MCP. It is asked once, and only if an MCP SDK has been loaded. */
export async function handlerLink(handler: Handler, app: AppConfig): Promise<Link | undefined> {
  const declared = app.kind === "mcp";
  if (!declared && (!sdk.loaded || app.request || app.pending)) return undefined;

  const options: Options = app.options ?? {};
  const key = JSON.stringify([app.entry, app.kind, options.url]);
  if (!endpoints.has(key)) {
    const { url, failure } = await findEndpoint(handler, options);
    if (declared && !url) {
      throw new SetupError(
        `${app.entry} did not answer an MCP \`initialize\` request: ${failure}. ` +
          'Give its path or credentials as `options: { url, headers }`, or set `kind: "factory"` if it makes a server.',
      );
    }
    endpoints.set(key, url);
  }
  const url = endpoints.get(key);
  return url === undefined ? undefined : linkTo(handler, url, options);
}
