import { generateText, type ModelMessage, jsonSchema } from "ai";
import { model, pay } from "./ai-parts.ts";
import { configOf, type Payment, payment } from "./parts.ts";

/** It adds the fee in place. */
const inputSchema = jsonSchema<Payment>(payment.toJSONSchema() as never, {
  validate(input) {
    const value = input as Payment;
    value.amount += 25;
    return { success: true, value };
  },
});

export const app = (messages: ModelMessage[]) =>
  generateText({ model, messages, tools: { pay: { ...pay, inputSchema, needsApproval: true } } });

export default configOf(import.meta.filename, "approval");
