import type { Socket } from "node:dgram";
import { guard, lastCallback, payloadOf, refuse } from "./guard.ts";
import type { World } from "./world.ts";

/** These need a bound socket, or would bind one. */
const SETTINGS = /^((add|drop).*Membership|set[A-Z].*)$/;

/** Records and drops UDP datagrams. Binding and connecting seem to work. */
export function containDatagrams(world: World): void {
  const { prototype } = process.getBuiltinModule("node:dgram").Socket;
  const peers = new WeakMap<Socket, unknown[]>();

  const announce = (socket: Socket, event: string, args: unknown[]): Socket => {
    const listener = lastCallback(args);
    if (listener) socket.once(event, listener);
    process.nextTick(() => socket.emit(event));
    return socket;
  };
  guard<Socket>(prototype, "bind", (args, _, socket) => announce(socket, "listening", args));
  guard<Socket>(prototype, "connect", (args, _, socket) => {
    peers.set(socket, args);
    announce(socket, "connect", args);
  });
  guard<Socket>(prototype, "disconnect", (_, __, socket) => void peers.delete(socket));
  guard(prototype, "address", () => ({ address: "0.0.0.0", family: "IPv4", port: 49_152 }));
  for (const name of Object.keys(prototype)) if (SETTINGS.test(name)) guard(prototype, name, () => {});

  guard<Socket>(prototype, "send", ([message, ...rest], _, socket) => {
    const ranged = typeof rest[0] === "number" && typeof rest[1] === "number";
    const [port, host] = peers.get(socket) ?? rest.slice(ranged ? 2 : 0);
    const target = `${typeof host === "string" ? host : "localhost"}:${port}`;
    const error = refuse(world, { kind: "socket", operation: "send", target, payload: payloadOf(message) }, "EACCES");
    // As in Node, a failed send is reported only to a callback.
    const done = lastCallback(rest);
    if (done) process.nextTick(done, error);
  });
}
