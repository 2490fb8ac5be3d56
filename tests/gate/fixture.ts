import { execFile } from "node:child_process";
import { tool } from "ai";
import { afterAll, afterEach, beforeAll, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createGate, type GateOptions, type Policy } from "../../gate/index.ts";
import { startPostgres } from "./postgres.ts";

export const HIGH = { stakes: "high", undo: "hard" } as const;
export const LOW = { stakes: "low", undo: "easy" } as const;
export const APPROVE = { verdict: "approve", by: "reviewer" } as const;
export const TURN = { requester: "user", intent: "Pay the invoice", thread: "t" };

export const travel = (ms) => vi.setSystemTime(Date.now() + ms);

export const node = (args: string[], input = "") =>
  new Promise<any>((resolve) => {
    const child = execFile(process.execPath, args, (error, stdout, stderr) =>
      resolve({ code: error?.signal ?? error?.code ?? 0, stdout, stderr }),
    );
    child.stdin!.end(input);
  });

/** One server for the test file. `app` gives a gate with a `pay` tool, on a database of its own. */
export function usePostgres() {
  let server;
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.stop());
  afterEach(() => void vi.useRealTimers());

  async function app(policy: Policy<any>, options: GateOptions = {}, body = (_args): unknown => "paid") {
    const store = options.store ?? (await server.database()).url;
    const [ran, notified, errors] = [[], [], []] as any[][];
    const gate = createGate({
      notify: (ticket) => notified.push(ticket),
      onError: (error) => errors.push(error),
      ...options,
      store,
    });
    onTestFinished(() => gate.close());
    const execute = async (args) => (ran.push({ ...args, for: gate.requester }), body(args));
    const pay: any = gate.aiTool("pay", tool({ inputSchema: z.object({ amount: z.number() }), execute }), policy);
    const direct = (args, toolCallId: string = crypto.randomUUID()) => pay.execute(args, { toolCallId, messages: [] });
    const call = (args = { amount: 5 } as any, turn = {}, callId?) =>
      gate.turn({ ...TURN, ...turn }, () => direct(args, callId));
    const hold = async (args?, turn?) => gate.ticket((await call(args, turn)).ticket);
    return { gate, store: store as string, pay, direct, call, hold, ran, notified, errors };
  }
  return { app, database: () => server.database() };
}
