import type { Socket } from "node:net";
import { guard, refuse } from "./guard.ts";
import type { World } from "./world.ts";

export function containSockets(world: World): void {
  guard<Socket>(process.getBuiltinModule("node:net").Socket.prototype, "connect", (_, __, socket) => {
    const error = refuse(world, { kind: "socket", operation: "connect", target: "", payload: "" }, "ECONNREFUSED");
    process.nextTick(() => socket.destroy(error));
    return Object.assign(socket, { connecting: true });
  });
}
