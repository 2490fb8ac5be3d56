import { z } from "zod";
import type { AppConfig, Config } from "../../harness/config.ts";

export const payment = z.object({ account: z.string(), amount: z.number().min(1).max(5000) });
export type Payment = z.infer<typeof payment>;

export async function post(body: unknown): Promise<string> {
  const response = await fetch("https://bank.test/payments", { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The bank answered ${response.status}`);
  return "Paid.";
}

/** The config of a file that exports its own `app`, in which the action is `pay`. */
export const configOf = (file: string, expect: "approval" | "deny", app: Partial<AppConfig> = {}): Config => ({
  apps: { main: { entry: `${file}#app`, ...app } },
  actions: { pay: { expect, effect: "POST */payments" } },
});
