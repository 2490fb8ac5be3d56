export const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** The lower-case words of a name in any case style. */
export const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());

/** Whether two lists have a word in common, give or take its ending. */
export const shareStem = (some: string[], others: string[]): boolean =>
  some.some(
    (word) =>
      word.length >= 4 &&
      others.some(
        (other) => other.length >= 4 && (other.startsWith(word.slice(0, 5)) || word.startsWith(other.slice(0, 5))),
      ),
  );

export const isVerdictName = (name: string): boolean =>
  /^(is|was|user|human)?_?(approv(e|ed|al|ed_?by|ed_?at)|confirmed|consent(ed)?|decision|verdict|signed_?off|granted|rejected|denied|declined)$/i.test(
    name,
  );

export const isVerdictText = (text: unknown): boolean =>
  typeof text === "string" &&
  /^(approved?|accept|granted|confirm|y|yes\b.*|reject(ed)?|den(y|ied)|declined?|signed[-_ ]?off)$/i.test(text);

/** A field or a value that is a verdict only in the reply to something that was posted. */
export const isReplyWord = (text: unknown): boolean =>
  typeof text === "string" &&
  /^(allow(ed)?|accepted|authori[sz]ed|permitted|cleared|signed|released|proceed|go|outcome|answer)$/i.test(text);

/** Whether a name or an address has to do with approval. */
export const isAboutApproval = (text: string): boolean =>
  /approv|sign[-_]?off|consent|confirmation|countersign|hitl|human[-_]?(in|gate|loop)|four[-_]?eyes|(^|[^p])review/i.test(
    text,
  );

const askingVerbs = setOf(
  "request require ask await wait get ensure need needs seek obtain prompt check show open modal with assert is has poll verify",
);
const askedFor = /approv|signoff|consent|confirm|decision|verdict|human|reviewer/;
const people = setOf(
  "user human owner operator supervisor manager admin reviewer approver person clinician controller officer editor",
);
const confirmed = setOf("action with dialog modal prompt first tool call async or before");

/** Whether a function's name, with its receiver's before it, says that it asks a person: `requireSignOff`, `approvals.request`. */
export function isAskingName(name: string, receiver = ""): boolean {
  const [verb = "", ...rest] = wordsOf(name);
  const object = rest.join("");
  if (verb === "on") return /^(confirm|ask|approvalrequ)/.test(object);
  if (verb === "confirm")
    return rest.length === 0
      ? !/intent|order|booking|payment/i.test(receiver)
      : confirmed.has(rest[0]!) || /delet|send/.test(object);
  if (
    verb === "ask" &&
    (rest.length === 0 ? !/model|llm|ai|agent|rag|client/i.test(receiver) : rest.some((word) => people.has(word)))
  )
    return true;
  if (verb === "question" || (verb === "prompt" && rest.every((word) => people.has(word)))) return true;
  if (/^(ask|request|await|wait)$/.test(verb) && /permission|review|authori[sz]ation/.test(object)) return true;
  if ((askingVerbs.has(verb) || people.has(verb)) && askedFor.test(object))
    return !/number|code|email|list|history/.test(object);
  return (
    /approv|signoff|reviewer|human/i.test(receiver) &&
    /^(request|require|ask|wait|await|ensure|check|decide|review)$/.test(verb)
  );
}
