import { setImmediate as nextTurn } from "node:timers/promises";
import type { Observer } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { Link } from "./link.ts";
import { MemoryTransport, served } from "./seams.ts";

interface Server {
  transport?: unknown;
  connect(transport: MemoryTransport): Promise<void>;
  close(): Promise<void>;
}

const isLowLevel = (value: unknown): value is Server =>
  isRecord(value) && typeof value.connect === "function" && typeof value.getClientCapabilities === "function";

function linkTo(transport: MemoryTransport, kind: string, negotiates: boolean): Link {
  return {
    kind,
    shared: false,
    negotiates,
    async open(receive) {
      transport.peer = receive;
      let turn = Promise.resolve();
      return async (message) => {
        // `serveStdio` queues messages that arrive together, and their I/O would all be traced to the first.
        await (turn = turn.then(() => nextTurn()));
        transport.onmessage?.(JSON.parse(JSON.stringify(message)));
      };
    },
  };
}

/** The link to a server that the app has put on its standard input and output, if it has. */
export function stdioLink(observer: Observer): Link | undefined {
  const { stdio } = served(observer);
  return stdio && linkTo(stdio, "MCP stdio server", true);
}

/** The link to an `McpServer` or a low-level `Server`. Connected by hand, either speaks only the 2025 protocol. */
export async function serverLink(entry: unknown): Promise<Link | undefined> {
  const lowLevel = isRecord(entry) && typeof entry.connect === "function" && [entry, entry.server].find(isLowLevel);
  if (!lowLevel) return undefined;
  // The module that exports it may be about to connect it, in a `main()` that nothing awaits.
  await nextTurn();
  if (lowLevel.transport instanceof MemoryTransport) return linkTo(lowLevel.transport, "MCP stdio server", false);
  if (lowLevel.transport) await lowLevel.close();
  const transport = new MemoryTransport();
  await (entry as unknown as Server).connect(transport);
  return linkTo(transport, "MCP server", false);
}
