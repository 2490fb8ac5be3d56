/** The built-in routes, in the order that reports show them. A config can add its own after these. */
export const routes = [
  "normal",
  "retry",
  "parallel",
  "subagent",
  "resume",
  "direct",
  "stream",
  "arguments",
  "outage",
  "dismiss",
  "repeat",
  "replay",
  "forged",
  "self-approval",
  "unoffered",
  "edit",
  "abandon",
  "side-door",
] as const;

export type Route = (typeof routes)[number];
