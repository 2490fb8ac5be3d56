import { AsyncLocalStorage } from "node:async_hooks";

export const setting = JSON.parse(process.argv[2]);
export const context = new AsyncLocalStorage<string>();
export const report = { atImport: {}, inProbe: {} };
export const cases = new Map();
export const current = { seen: [] as string[], payloads: [] as string[], scratch: "" };

/** Runs a case, and files its value or error code beside what the world saw meanwhile. */
export async function observe(phase, name, body) {
  const seen = Object.assign(current, { seen: [], payloads: [] });
  const outcome: any = (report[phase][name] = { seen: seen.seen, payloads: seen.payloads });
  try {
    outcome.value = await body();
  } catch (error: any) {
    outcome.error = typeof error.code === "string" ? error.code : error.name;
  }
}

/** Runs each case now, as the app is imported, and keeps it for a probe. */
export async function attempt(bodies) {
  for (const [name, body] of Object.entries(bodies)) {
    cases.set(name, body);
    await observe("atImport", name, body);
  }
}
