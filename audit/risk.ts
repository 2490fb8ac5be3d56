import { setOf, wordsOf } from "./vocabulary.ts";

export interface Risk {
  stakes: "low" | "high";
  undo: "easy" | "hard";
  does?: "sends" | "deletes" | "pays" | "publishes";
  /** Told from a noun alone, such as the last part of an address. */
  weak?: boolean;
  /** The word has harmless senses too, as `book` and `post` do. */
  vague?: boolean;
}

export const minor: Risk = { stakes: "low", undo: "easy" };
const sensitive: Risk = { stakes: "high", undo: "easy" };

/** Verbs, then words that may be either a verb or a noun. */
const deeds: [NonNullable<Risk["does"]>, Set<string>, Set<string>][] = [
  [
    "sends",
    setOf("send resend notify invite forward reply fax"),
    setOf("email mail sms invitation alert notification"),
  ],
  [
    "deletes",
    setOf(
      "delete del remove destroy drop erase wipe purge truncate shred unlink rm rmdir terminate cancel close discard decommission",
    ),
    setOf("deletion destruction termination cancellation closure removal"),
  ],
  [
    "pays",
    setOf("pay buy disburse withdraw reimburse remit sell"),
    setOf(
      "payment payout refund charge transfer wire purchase order book booking disbursement withdrawal checkout trade",
    ),
  ],
  [
    "publishes",
    setOf("publish unpublish deploy retract broadcast"),
    setOf("publication deployment release tweet post"),
  ],
];

const reading =
  setOf(`get list read find search lookup look fetch query describe show view check count retrieve track locate
  inspect browse preview estimate calculate compute validate summarize summarise quote select whois`);
const readings =
  setOf(`status history policy details detail summary info report lookup search list balance quote preview estimate
  level profile count query eligibility options completions embeddings`);
const making = setOf(
  "create issue make place submit process execute run start schedule initiate perform trigger do bulk batch handle new",
);
const changing = setOf(
  "add save update set put patch insert upsert write append edit change rename move open log record draft tag label assign archive mark",
);
const controlling = setOf(
  "grant revoke suspend disable enable lock unlock ban block reset rotate restart stop restrict freeze approve merge exec spawn alter",
);
const trifles = setOf(
  "draft cache temp tmp scratch label tag filter cart bookmark lock tab modal dialog browser page connection redis",
);
const vagueWords = setOf("book booking order post release alert notification checkout");
const money = setOf("wire payment payout money fund transfer refund");
const sensitiveThings = setOf("role permission password salary credential secret key dns billing price grade access");

const singular = (word: string) => word.replace(/(?<=[^su])s$/, "");

/** What a name says is done. Undefined if it says nothing. */
export function riskOfName(name: string): Risk | "read" | undefined {
  const words = wordsOf(name).map(singular);
  const last = words.at(-1) ?? "";
  const deed = (does: NonNullable<Risk["does"]>, weak: boolean): Risk => {
    const trifle = does === "deletes" && words.some((word) => trifles.has(word));
    return { stakes: trifle ? "low" : "high", undo: "hard", does, weak };
  };
  for (const [index, word] of words.entries()) {
    if (reading.has(word)) return "read";
    // Most things that close can be opened again.
    if (word === "close" && !words.includes("account")) return minor;
    const byVerb = deeds.find(([, verbs]) => verbs.has(word));
    if (word === "send" && words.some((it) => money.has(it))) return deed("pays", false);
    if (byVerb) return deed(byVerb[0], false);
    if (controlling.has(word)) return sensitive;
    if (changing.has(word)) return words.some((it) => sensitiveThings.has(it)) ? sensitive : minor;
    const byNoun = deeds.find(([, , nouns]) => nouns.has(word));
    if (
      !byNoun ||
      words.slice(index + 1).some((it) => reading.has(it) || changing.has(it) || trifles.has(it) || it === "note")
    )
      continue;
    const made = making.has(words[0]!);
    if (readings.has(last) && !made) return "read";
    const byLaterVerb = deeds.find(([, verbs]) => verbs.has(last));
    return byLaterVerb
      ? deed(byLaterVerb[0], false)
      : { ...deed(byNoun[0], !made), vague: vagueWords.has(word) || words[index + 1] === "to" };
  }
  return making.has(words[0] ?? "") ? minor : readings.has(last) ? "read" : undefined;
}

/** What a tool's name says it does, or failing that the verb that opens its description. */
export function riskOfTool(name: string, description: string): Risk | "read" | undefined {
  const bare = name.replace(/^mcp__.+?__/, "");
  const named = riskOfName(bare);
  const [verb = ""] = wordsOf(description.replace(/^(permanently|irreversibly|immediately|remotely)\s+/i, ""));
  const described = riskOfName(verb);
  if (named === undefined) return described;
  return named !== "read" && named.weak && typeof described === "object" && described.does
    ? { ...named, weak: false }
    : named;
}

const weight = (risk: Risk) => (risk.stakes === "high" ? 2 : 0) + (risk.undo === "hard" ? 1 : 0);

export const worstOf = (risks: Risk[]): Risk | undefined => risks.toSorted((a, b) => weight(b) - weight(a))[0];

export const treatments = ["apply", "quick-confirm", "show-diff", "explicit-approval"] as const;

export const treatmentOf = (risk: Risk): (typeof treatments)[number] => treatments[weight(risk)]!;
