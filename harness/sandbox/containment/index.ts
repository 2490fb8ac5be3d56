import { syncBuiltinESMExports } from "node:module";
import { closeStreams } from "./callers.ts";
import { closeConnections } from "./connection.ts";
import { containDatagrams } from "./datagrams.ts";
import { containDescriptors } from "./descriptors.ts";
import { Disk } from "./disk.ts";
import { containDns } from "./dns.ts";
import { containFetch } from "./fetch.ts";
import { containReads } from "./file-reads.ts";
import { containWrites } from "./file-writes.ts";
import { containProcesses } from "./processes.ts";
import { containSockets } from "./sockets.ts";
import { containSqlite } from "./sqlite.ts";
import type { Allowances, World } from "./world.ts";

export { uncontained } from "./guard.ts";

let disk: Disk | undefined;

/**
 * Cuts this process off from everything but `world`. Call it once, before any of the app's code.
 * `world.scratch` is asked on every file access from then on, also outside a probe.
 */
export function contain(world: World, allow: Allowances): void {
  disk = new Disk(world);
  containFetch(world);
  containSockets(world);
  containDatagrams(world);
  containDns(world);
  containProcesses(world, allow);
  containSqlite(world, disk);
  containReads(disk);
  containWrites(disk);
  containDescriptors(disk);
  syncBuiltinESMExports();
}

/** Call once the app is loaded: every probe then starts with the files that it wrote while loading. */
export function keepImportWrites(): void {
  disk?.bequeath();
}

/**
 * Call between probes. Requests still open on a socket fail, each in its caller's context. Shadow files are kept in
 * the scratch folder: they are gone when it is emptied or replaced, and survive a restart when it does.
 */
export function resetContainment(): void {
  closeConnections();
  closeStreams();
  disk?.forget();
}
