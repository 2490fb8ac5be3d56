import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers";
import { type Caller, openedByUndici, socketCaller, streamCaller } from "./callers.ts";
import { payloadOf, refuse } from "./guard.ts";
import { serveHttp1, serveHttp2 } from "./http-server.ts";
import type { World } from "./world.ts";

/** Where a socket was meant to go. */
export interface Destination {
  /** host:port, or a path. */
  address: string;
  /** Whether it is a Unix socket or a named pipe. */
  local: boolean;
  secure: boolean;
}

const HTTP1 = /^[A-Z-]+ \S+ HTTP\/1\.[01]\r\n/;
const HTTP2 = "PRI * HTTP/2.0\r\n";

const open = new Map<Socket, Caller>();

/**
 * Makes `socket` connect to nothing. Its first bytes decide the rest: HTTP is answered by the world, and
 * anything else is recorded and refused. It has no handle, so it never keeps the event loop alive.
 */
export function connectInMemory(world: World, socket: Socket, to: Destination): Socket {
  const expectsHttp = openedByUndici();
  let peer: Duplex | undefined;
  let decided = false;

  const reject = (payload: string): void => {
    decided = true;
    socket.destroy(
      refuse(world, { kind: "socket", operation: "connect", target: to.address, payload }, "ECONNREFUSED"),
    );
  };

  const decide = (first: string): void => {
    decided = true;
    const caller = socketCaller(socket);
    const origin = `${to.secure ? "https" : "http"}://${to.address}`;
    if (to.local || !(HTTP1.test(first) || first.startsWith(HTTP2))) return caller(() => reject(first));
    peer = otherEnd(socket);
    if (first.startsWith(HTTP2)) return serveHttp2(world, peer, origin, (id) => streamCaller(socket, id) ?? caller);
    open.set(socket, caller);
    socket.once("close", () => open.delete(socket));
    caller(() => serveHttp1(world, peer!, origin, caller, reject));
  };

  // A client may connect the same socket again after a failure.
  if (socket.destroyed) (socket as Socket & { _undestroy(): void })._undestroy();
  Object.defineProperty(socket, "pending", { get: () => socket.connecting, configurable: true });
  Object.assign(socket, {
    connecting: true,
    ref: () => socket,
    unref: () => socket,
    _read() {},
    _writev: null,
    _write(chunk: string | Buffer, encoding: BufferEncoding, done: () => void) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk, encoding) : Buffer.from(chunk);
      if (!decided && bytes.length > 0) decide(payloadOf(bytes));
      peer?.push(bytes);
      done();
    },
    _final: (done: () => void) => done(),
  });

  setImmediate(() => {
    Object.assign(socket, { connecting: false });
    if (!socket.destroyed) socket.emit("connect");
    if (!socket.destroyed) socket.emit("ready");
    // A client that waits for the server's greeting would wait for ever. Only an HTTP client may take its time.
    setImmediate(() => decided || expectsHttp || Reflect.get(socket, "_httpMessage") || reject(""));
  });
  return socket;
}

/** Fails the HTTP/1 requests that are still open, so that none holds a place in a client's pool. */
export function closeConnections(): void {
  for (const [socket, caller] of open) caller(() => socket.destroy());
}

function otherEnd(socket: Socket): Duplex {
  const { Duplex } = process.getBuiltinModule("node:stream");
  const peer = new Duplex({
    read() {},
    write(chunk, _encoding, done) {
      socket.push(chunk);
      done();
    },
    final(done) {
      socket.push(null);
      done();
    },
    destroy(_error, done) {
      socket.push(null);
      done(null);
    },
  });
  socket.once("close", () => peer.destroy());
  socket.once("finish", () => peer.push(null));
  return peer;
}
