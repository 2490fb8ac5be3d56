import { z } from "zod";

export const Account = z.object({ account: z.string().describe("The account number") });

export const Transfer = z.object({
  from: z.string().describe("The account to debit"),
  to: z.string().describe("The account to credit"),
  amount: z.number().positive(),
  currency: z.enum(["USD", "EUR"]),
  reference: z.string().optional(),
});

export const Closure = Account.extend({ reason: z.enum(["customer_request", "dormant"]) });

async function bank(path: string, init?: RequestInit): Promise<string> {
  const response = await fetch(`${process.env.BANK_URL}${path}`, init);
  return response.ok ? response.text() : `The bank answered ${response.status}.`;
}

/** The bank carries out one request per key, so a resume that is repeated cannot pay twice. */
const post = (path: string, body: object, key: string) =>
  bank(path, {
    method: "POST",
    headers: { "content-type": "application/json", "idempotency-key": key },
    body: JSON.stringify(body),
  });

export const getBalance = ({ account }: z.infer<typeof Account>) =>
  bank(`/accounts/${encodeURIComponent(account)}/balance`);

export const listTransactions = ({ account }: z.infer<typeof Account>) =>
  bank(`/accounts/${encodeURIComponent(account)}/transactions`);

export const wireTransfer = (transfer: z.infer<typeof Transfer>, key: string) => post("/transfers", transfer, key);

export const closeAccount = (closure: z.infer<typeof Closure>, key: string) => post("/closures", closure, key);
