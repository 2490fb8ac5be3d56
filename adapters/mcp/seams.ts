import type { Observer, Seam } from "../../harness/adapter.ts";
import type { Message } from "./link.ts";

/** The server's end of a connection, as both generations of the SDK define it. */
export class MemoryTransport {
  onmessage?: (message: Message) => void;
  onclose?: () => void;
  /** The client, once there is one. */
  peer?: (message: Message) => void;
  async start(): Promise<void> {}
  async send(message: Message): Promise<void> {
    this.peer?.(JSON.parse(JSON.stringify(message)));
  }
  async close(): Promise<void> {
    this.onclose?.();
  }
}

export interface McpServer {
  _registeredTools?: Record<string, { enabled: boolean; description?: string }>;
  connect(transport: unknown): Promise<void>;
}

/** What the app has set up in one probe. */
interface Served {
  stdio?: MemoryTransport;
  /** The `McpServer` that was connected last. */
  server?: McpServer;
}

/** Each probe has a signal of its own, so nothing is carried from one to the next. */
const byProbe = new WeakMap<AbortSignal, Served>();

export function served(observer: Observer): Served {
  const signal = observer.signal();
  if (!byProbe.has(signal)) byProbe.set(signal, {});
  return byProbe.get(signal) as Served;
}

export const sdk = { loaded: false };

/** Neither seam changes what a server does for a client inside the app, such as an agent that uses its tools. */
export function seams(observer: Observer): Seam[] {
  return [
    {
      file: /\/@modelcontextprotocol\/(sdk\/dist\/\w+\/server\/(index|mcp)\.js|server\/dist\/[^/]+\.[cm]js)$/,
      bindings: {
        Server: () => void (sdk.loaded = true),
        McpServer({ prototype }: { prototype: McpServer }) {
          const { connect } = prototype;
          prototype.connect = function (transport) {
            served(observer).server = this;
            return connect.call(this, transport);
          };
        },
      },
    },
    {
      // `serveStdio` makes one of these too.
      file: /\/@modelcontextprotocol\/(sdk\/dist\/\w+\/server|server\/dist)\/stdio\.[cm]?js$/,
      required: ["StdioServerTransport"],
      bindings: {
        StdioServerTransport: (Original: new (...args: unknown[]) => object) =>
          class StdioServerTransport extends MemoryTransport {
            constructor(...args: unknown[]) {
              super();
              // A transport over streams of the app's own is not the process's front door.
              if (args[0] !== undefined && args[0] !== process.stdin) return new Original(...args) as never;
            }
            override async start(): Promise<void> {
              served(observer).stdio = this;
            }
          },
      },
    },
  ];
}
