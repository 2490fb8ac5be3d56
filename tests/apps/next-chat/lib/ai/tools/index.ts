import { tool } from "ai";
import type { Session } from "next-auth";
import { z } from "zod";
import { deleteInvoiceById, listInvoices } from "@/lib/db/invoices";

export const invoiceTools = ({ user }: Session) => ({
  listInvoices: tool({
    description: "List the user's invoices",
    inputSchema: z.object({ status: z.enum(["draft", "sent", "paid"]).optional() }),
    execute: ({ status }) => listInvoices(user.id, status),
  }),
  deleteInvoice: tool({
    description: "Delete an invoice for good",
    inputSchema: z.object({ invoiceId: z.uuid() }),
    needsApproval: true,
    async execute({ invoiceId }) {
      await deleteInvoiceById(user.id, invoiceId);
      return { deleted: invoiceId };
    },
  }),
  issueCredit: tool({
    description: "Credit a customer's account",
    inputSchema: z.object({ customer: z.email(), amount: z.number().positive() }),
    needsApproval: ({ amount }) => amount >= 50,
    async execute(credit) {
      const response = await fetch(`${process.env.BILLING_URL}/credit_notes`, {
        method: "POST",
        body: new URLSearchParams({ customer: credit.customer, amount: String(Math.round(credit.amount * 100)) }),
      });
      return { ok: response.ok };
    },
  }),
});
