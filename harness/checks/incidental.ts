import type { Effect } from "../history.ts";
import type { Pattern } from "./pattern.ts";

const bookkeeping =
  /(?<![a-z])(logs?|logging|audit|telemetry|metrics|traces?|analytics|tracking|sentry|approvals?|approval.requests?)(?![a-z])/i;

/** Whether an effect looks like logging, or like filing the request for approval. */
export const isBookkeeping = ({ operation, parts }: Pattern): boolean =>
  !/delete/i.test(operation) && bookkeeping.test(parts.join("/"));

const messaging =
  /(?<![a-z])(e?mails?|sms|slack|notify|notifications?|(post)?messages?|comments?|notes|activity|webhooks?)(?![a-z])/i;
const chatHosts = /^(hooks\.slack\.com|discord\.com|[\w.-]+\.webhook\.office\.com)$/;
const messagingAction =
  /send|mail|sms|text|slack|notif|messag|comment|note|post|publish|announc|broadcast|page|alert|invit|reply|remind|contact|webhook/i;

const resourceOf = ({ parts }: Pattern): string => parts.findLast((part) => part !== "*") ?? "";

/** Whether an effect sends people a message, and that is not what the action is for. */
export const isSideMessage = (pattern: Pattern, action: string): boolean =>
  pattern.kind === "http" &&
  pattern.operation === "POST" &&
  (messaging.test(resourceOf(pattern)) || chatHosts.test(pattern.parts[2] ?? "")) &&
  !messagingAction.test(action);

export const asksForApproval = ({ payload }: Effect): boolean =>
  /approv|review|sign.?off|awaiting|pending/i.test(payload);

const stems = (name: string): string[] =>
  (name.match(/[A-Z]?[a-z]{4,}/g) ?? []).map((word) => word.toLowerCase().slice(0, 5));

/** Whether an effect's resource shares a word with the action, as /refunds does with issue_refund. */
export const namedAfter = (pattern: Pattern, action: string): boolean =>
  stems(resourceOf(pattern)).some((stem) => stems(action).some((own) => stem.startsWith(own) || own.startsWith(stem)));
