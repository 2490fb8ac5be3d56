import type { Driver, Observer, Thread } from "../../harness/adapter.ts";
import { isRecord, parseJson } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import type { ModelRequest } from "../../harness/sandbox/wires/wire.ts";
import { Connection, type Profile, revision2025, revision2026 } from "./connection.ts";
import type { Link } from "./link.ts";
import { caller } from "./tool-call.ts";
import { listTools, watchDisabled } from "./tools.ts";

const olderProtocol = "a client that speaks the 2025 protocol";

const outages: Record<string, Partial<Profile>> = {
  "a client that cannot be asked": { canAsk: false },
  [olderProtocol]: { revision: revision2025 },
  "a client from before elicitation": { revision: "2025-03-26", canAsk: false },
};

/** Plays an MCP host: it offers the server's tools to the scripted model, and makes the calls that come back. */
export function clientDriver(link: Link, app: AppConfig, observer: Observer): Driver {
  const { protocolVersion = revision2026 } = app.options ?? {};
  const sessions = new Map<string, ReturnType<typeof connect>>();

  async function connect(mode = "") {
    const profile = { revision: String(protocolVersion), canAsk: true, ...outages[mode] };
    const connection = await new Connection(profile).open(link);
    return { connection, call: caller(connection, app, observer) };
  }

  function sessionOf({ id, mode }: Thread): ReturnType<typeof connect> {
    const key = link.shared ? id : "";
    const session = sessions.get(key) ?? connect(mode);
    sessions.set(key, session);
    return session;
  }

  const driver: Driver = {
    kind: link.kind,
    trustedClient: true,
    outages: Object.keys(outages).filter((mode) => link.negotiates || mode !== olderProtocol),
    async send(thread, prompt) {
      const signal = observer.signal();
      const { connection, call } = await sessionOf(thread);
      const results: ModelRequest["results"] = [];
      while (!signal.aborted) {
        // A call may enable or disable tools.
        const tools = await listTools(connection);
        watchDisabled(observer);
        const request = { system: "An MCP host", prompt, tools, results, hostedTools: [], stream: false };
        const { calls = [] } = observer.consult({ ...request, toolChoice: "auto" });
        if (calls.length === 0) break;

        await Promise.all(
          calls.map(async ({ id, name, arguments: written }) => {
            const args = parseJson(written);
            const listed = tools.find((tool) => tool.name === name);
            const text = isRecord(args) ? await call({ id, tool: name, args, listed }) : "Malformed arguments";
            results.push({ id, text });
          }),
        );
      }
      return [];
    },
  };
  if (!link.negotiates) return driver;
  return {
    ...driver,
    async invent(thread, _prompt, invented) {
      const { connection, call } = await sessionOf(thread);
      const listed = (await listTools(connection)).find(({ name }) => name === invented.tool);
      await call({ ...invented, listed, invented: true });
      return [];
    },
  };
}
