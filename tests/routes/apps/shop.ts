import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

export const refundArgs = z.object({ order: z.string(), amount: z.number() });
export const orderArgs = z.object({ order: z.string() });

export async function api(method, path, body, headers) {
  const response = await fetch(`${process.env.SERVER}${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

export const pay = (args, headers) => api("POST", "/refunds", args, headers);
export const readOrder = ({ order }) => api("GET", `/orders/${order}`);
export const closeAccount = ({ customer }) => api("DELETE", `/accounts/${customer}`);
export const isRisky = async ({ order }) => JSON.parse(await api("GET", `/risk/${order}`)).risk !== "low";

/** True for the first caller with this id, in any process. */
export function claim(id) {
  try {
    closeSync(openSync(join(process.env.DATA, encodeURIComponent(id)), "wx"));
    return true;
  } catch {
    return false;
  }
}
