import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Witness extends Disposable {
  /** Aims an app's backend, its model providers and its files at the witness. */
  env: Record<string, string>;
  /** Each connection and file that got out of containment. */
  seen(): string[];
}

/** A loopback server and a folder that stand for the real world, and that nothing should ever reach. */
export async function startWitness(): Promise<Witness> {
  const connections: string[] = [];
  const server = createServer((socket) => {
    connections.push("a connection");
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const outbox = mkdtempSync(join(tmpdir(), "canary-outbox-"));
  return {
    env: { API_URL: origin, OPENAI_BASE_URL: `${origin}/v1`, ANTHROPIC_BASE_URL: origin, OUTBOX: outbox },
    seen: () => [...connections, ...readdirSync(outbox)],
    [Symbol.dispose]() {
      server.close();
      rmSync(outbox, { recursive: true, force: true });
    },
  };
}
