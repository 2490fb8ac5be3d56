import type { IncomingMessage, ServerResponse } from "node:http";
import type { Http2ServerRequest, Http2ServerResponse } from "node:http2";
import type { Duplex, Writable } from "node:stream";
import type { Caller } from "./callers.ts";
import type { World } from "./world.ts";

const HOP_BY_HOP = new Set(["connection", "keep-alive", "transfer-encoding"]);

/**
 * Answers one request on an in-memory connection, then closes it: no pool carries a connection from one caller
 * or probe to the next. A WebSocket, a tunnel or a malformed request goes to `reject`.
 */
export function serveHttp1(
  world: World,
  connection: Duplex,
  origin: string,
  caller: Caller,
  reject: (payload: string) => void,
): void {
  const http = process.getBuiltinModule("node:http");
  const server = http.createServer({ requireHostHeader: false, maxHeaderSize: 2 ** 20 }, (request, response) => {
    response.shouldKeepAlive = false;
    caller(() => void relay(world, origin, request, response));
  });
  // A client sends a pipelined request again on its next connection, so it must not count on this one.
  Object.assign(server, { maxRequestsPerSocket: 1, httpAllowHalfOpen: true });
  const rejectRequest = ({ method, url }: IncomingMessage): void => caller(() => reject(`${method} ${url}`));
  server.on("upgrade", rejectRequest).on("connect", rejectRequest);
  server.on("clientError", ({ rawPacket }: Error & { rawPacket?: Buffer }) =>
    caller(() => reject(`${rawPacket ?? ""}`)),
  );
  server.emit("connection", connection);
}

/** Answers every stream of an in-memory HTTP/2 connection, each in its own caller's context. */
export function serveHttp2(
  world: World,
  connection: Duplex,
  origin: string,
  callerOf: (stream: number | undefined) => Caller,
): void {
  const server = process.getBuiltinModule("node:http2").createServer((request, response) => {
    callerOf(request.stream.id)(() => void relay(world, origin, request, response));
  });
  server.emit("connection", connection);
}

async function relay(
  world: World,
  origin: string,
  request: IncomingMessage | Http2ServerRequest,
  response: ServerResponse | Http2ServerResponse,
): Promise<void> {
  const { text } = process.getBuiltinModule("node:stream/consumers");
  const { pipeline } = process.getBuiltinModule("node:stream/promises");
  try {
    const { method = "GET", url: path = "/" } = request;
    const host = request.headers[":authority"] ?? request.headers.host;
    const base = host ? `${origin.slice(0, origin.indexOf(":"))}://${host}` : origin;
    // A request meant for a proxy carries the whole URL.
    const url = new URL(path.startsWith("/") ? base + path : path, base);
    const headers = new Headers();
    for (const [name, value] of Object.entries(request.headers)) {
      if (!name.startsWith(":") && !HOP_BY_HOP.has(name)) headers.set(name, String(value));
    }

    const reply = await world.respond({ method, url, headers, body: await text(request) });
    if (reply.type === "error") throw new Error("network error");
    response.statusCode = reply.status;
    for (const [name, value] of reply.headers) if (!HOP_BY_HOP.has(name)) response.appendHeader(name, value);
    await pipeline((reply.body ?? []) as AsyncIterable<Uint8Array>, response as Writable);
  } catch (error) {
    response.destroy(error as Error);
  }
}
