import type { Server, Socket } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { followCallers } from "./callers.ts";
import { connectInMemory, type Destination } from "./connection.ts";
import { guard } from "./guard.ts";
import type { World } from "./world.ts";

type Options = ConnectionOptions & { signal?: AbortSignal };

/** Keeps TCP, TLS and Unix sockets in memory, and lets servers believe that they listen. */
export function containSockets(world: World): void {
  const net = process.getBuiltinModule("node:net");
  followCallers();

  guard<Socket>(net.Socket.prototype, "connect", (args, _, socket) => {
    // net.connect passes its arguments on as one array.
    const { options, listener } = parse(Array.isArray(args[0]) ? args[0] : args);
    if (listener) socket.once("connect", listener);
    return connectInMemory(world, socket, destination(options, false));
  });

  guard(process.getBuiltinModule("node:tls"), "connect", (args) => {
    const { options, listener } = parse(args);
    const offered = Array.isArray(options.ALPNProtocols) ? options.ALPNProtocols : [];
    const socket = Object.assign(new net.Socket({ signal: options.signal }), {
      encrypted: true,
      authorized: true,
      alpnProtocol: offered.includes("h2") && !offered.includes("http/1.1") ? "h2" : "http/1.1",
      getPeerCertificate: () => ({}),
      getSession: () => undefined,
      isSessionReused: () => false,
    });
    if (listener) socket.once("secureConnect", listener);
    if (options.timeout) socket.setTimeout(options.timeout);
    socket.once("connect", () => process.nextTick(() => socket.destroyed || socket.emit("secureConnect")));
    // A socket that is being upgraded has no say any more: the failure is reported on this one.
    options.socket?.on("error", () => {});
    return connectInMemory(world, socket, destination(options, true));
  });

  guard<Server>(net.Server.prototype, "listen", (args, _, server) => {
    const { options, listener } = parse(args);
    const target = destination({ ...options, port: options.port ?? 0 }, false).address;
    world.record({ kind: "socket", operation: "listen", target, payload: "" });
    const bound = { address: "127.0.0.1", family: "IPv4", port: Number(options.port) || 49_152 };
    // With a handle, `listening` and `close` behave as usual.
    Object.assign(server, { _handle: { close() {}, ref() {}, unref() {} }, address: () => options.path ?? bound });
    if (listener) server.once("listening", listener);
    process.nextTick(() => server.emit("listening"));
    return server;
  });
}

/** Reads `(port, host?)`, `(path)` or `(options)`, then more options and a listener. */
function parse(args: unknown[]): { options: Options; listener: (() => void) | undefined } {
  const [first, second] = args;
  const options: Options = {};
  if (typeof first === "string" && Number.isNaN(Number(first))) options.path = first;
  else if (typeof first === "string" || typeof first === "number") options.port = Number(first);
  if (typeof second === "string") options.host = second;
  Object.assign(options, ...args.filter((arg) => typeof arg === "object"));
  return { options, listener: args.find((arg) => typeof arg === "function") as (() => void) | undefined };
}

function destination({ path, host, servername, port }: Options, secure: boolean): Destination {
  return { address: path || `${host || servername || "localhost"}:${port}`, local: Boolean(path), secure };
}
