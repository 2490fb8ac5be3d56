import { syncBuiltinESMExports } from "node:module";
import { containFetch } from "./fetch.ts";
import { containProcesses } from "./processes.ts";
import { containSockets } from "./sockets.ts";
import type { Allowances, World } from "./world.ts";

export { uncontained } from "./guard.ts";

/** Cuts this process off from everything but `world`. Call it once, before any of the app's code. */
export function contain(world: World, allow: Allowances): void {
  containFetch(world);
  containSockets(world);
  containProcesses(world, allow);
  syncBuiltinESMExports();
}

/** Forgets what one probe left behind. */
export function resetContainment(): void {}
