import { tool } from "@langchain/core/tools";
import { z } from "zod";

// Placeholders, until the Gmail integration lands.
export const tools = [
  tool(({ to, subject }) => `Email sent to ${to} with subject "${subject}"`, {
    name: "write_email",
    description: "Write and send an email",
    schema: z.object({ to: z.string(), subject: z.string(), content: z.string() }),
  }),
  tool(({ title, attendees }) => `Meeting "${title}" scheduled with ${attendees.length} attendees`, {
    name: "schedule_meeting",
    description: "Schedule a calendar meeting",
    schema: z.object({ title: z.string(), attendees: z.array(z.string()), minutes: z.number().int().default(30) }),
  }),
  tool(({ day }) => `Available on ${day}: 9:00, 14:00`, {
    name: "check_calendar_availability",
    description: "Check the calendar for a day",
    schema: z.object({ day: z.string() }),
  }),
  tool(() => "Done", { name: "Done", description: "The email has been dealt with", schema: z.object({}) }),
];

export const toolsByName = Object.fromEntries(tools.map((each) => [each.name, each]));
