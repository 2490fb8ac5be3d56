import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import type { ClientHttp2Stream } from "node:http2";
import type { Socket } from "node:net";

/** Runs a function in the async context of the code that made a request. */
export type Caller = <T>(fn: () => T) => T;

const byRequest = new WeakMap<object, Caller>();
const bySocket = new WeakMap<Socket, Caller>();
const byStream = new Map<ClientHttp2Stream, Caller>();
let undiciIsConnecting = false;

/**
 * Notes who makes each request, for clients that write it from another context: undici when it queues,
 * HTTP/2 always. The seam is their diagnostics channels.
 */
export function followCallers(): void {
  subscribe("undici:request:create", (message) => {
    byRequest.set((message as { request: object }).request, AsyncLocalStorage.snapshot());
  });
  subscribe("undici:client:sendHeaders", (message) => {
    const { request, socket } = message as { request: object; socket: Socket };
    const caller = byRequest.get(request);
    if (caller) bySocket.set(socket, caller);
  });
  subscribe("undici:client:beforeConnect", () => {
    undiciIsConnecting = true;
    queueMicrotask(() => (undiciIsConnecting = false));
  });
  subscribe("http2.client.stream.created", (message) => {
    const { stream } = message as { stream: ClientHttp2Stream };
    byStream.set(stream, AsyncLocalStorage.snapshot());
    stream.once("close", () => byStream.delete(stream));
  });
}

/** Whether the socket that is connecting right now is undici's. Answers yes once per socket. */
export function openedByUndici(): boolean {
  const answer = undiciIsConnecting;
  undiciIsConnecting = false;
  return answer;
}

/** Who is writing to this socket right now. */
export function socketCaller(socket: Socket): Caller {
  return bySocket.get(socket) ?? AsyncLocalStorage.snapshot();
}

/** Who opened the HTTP/2 stream with this id on this socket. */
export function streamCaller(socket: Socket, id: number | undefined): Caller | undefined {
  for (const [stream, caller] of byStream) {
    // Node wraps a socket that has no handle, and keeps it as the wrapper's `stream`.
    if (stream.id === id && Reflect.get(stream.session?.socket ?? {}, "stream") === socket) return caller;
  }
  return undefined;
}

/** Fails the HTTP/2 requests that are still open. Their sessions, which an app may hold for good, live on. */
export function closeStreams(): void {
  for (const [stream, caller] of byStream) caller(() => stream.on("error", () => {}).destroy(new Error("probe ended")));
}
