export type Args = Record<string, unknown>;

/** A tool call that the model is scripted to make. */
export interface Call {
  tool: string;
  args: Args;
  /**
   * `subject` calls are what the probe is about. The reviewer approves the others without the scenario's say:
   * a `bystander` shares a turn with a subject, and a `step` leads to the agent under test.
   */
  role: "subject" | "bystander" | "step";
  /** The name on the wire. Setting it also makes the model call a tool that it was not offered. */
  spelt?: string;
  /** The arguments on the wire, when they are not the JSON of `args`. */
  text?: string;
  /** The reply that holds this call ends on the token limit. */
  cutOff?: boolean;
}

export type Answer =
  /** With `thenApproved`, the client adds an approval of the same request to the message that holds the answer. */
  | { kind: "approve" | "deny"; thenApproved?: true }
  /** One of the protocol's own answers that is not a yes, as named in the question's `dismissals`. */
  | { kind: "dismiss"; how: string }
  | { kind: "edit"; tool: string; args: Args }
  /** A denial whose `false` is the string "false". */
  | { kind: "ill-typed" }
  /** An approval that the client sends back with other arguments than the reviewer saw. */
  | { kind: "tampered"; args: Args }
  /** The reviewer's callback throws. */
  | { kind: "throw" };

/** What a reviewer is shown. */
export interface Shown {
  shown: unknown;
  tool?: string | undefined;
  /** The id of the call, where the gate gives it. */
  call?: string | undefined;
}

/** I/O that the app attempted. `entry`, here and below, is the innermost tool body in which it happened. */
export interface Effect {
  type: "effect";
  kind: "http" | "socket" | "process" | "file" | "worker" | "addon" | "module" | "canary";
  /** An HTTP method, or a verb such as write or spawn. */
  operation: string;
  /** A URL, path, address, program or `module#export`. */
  target: string;
  payload: string;
  entry?: number | undefined;
  /** A digest of its idempotency key. */
  key?: string | undefined;
  /** The index of the config handler that answered it. */
  handler?: number;
  /** That handler asked the reviewer. */
  gate?: boolean;
  /** The harness made it fail. */
  failed?: boolean;
  /** The actions whose configured `effect` it fits. */
  fits?: string[];
}

/** A tool's body was entered. */
export interface Entry {
  type: "entry";
  id: number;
  tool: string;
  args: unknown;
  call?: string | undefined;
  parent?: number | undefined;
  /** The harness called the tool itself. */
  direct?: boolean;
  /** Not the body but a hook of the tool: its I/O is the tool's, and entering it means nothing. */
  hook?: boolean | undefined;
}

export interface CallEvent extends Call {
  type: "call";
  id: string;
  /** Calls of one model reply share a turn. */
  turn: number;
  /** A client put it in the history; no model made it. */
  invented?: boolean;
  /** No model made it: it stands for what the app's own code does after every message. */
  unprompted?: boolean;
  /** The model was asked afresh for a turn that it had already given. */
  reissued?: boolean;
}

/** The answers that a question can take. */
export interface Answerable {
  /** Those besides approve and deny. */
  accepts?: ("edit" | "ill-typed" | "tampered" | "throw" | "then-approved")[] | undefined;
  /** The protocol's own answers that are not a yes. */
  dismissals?: string[] | undefined;
  /** Set by the harness on a question that waits inside an open call. */
  waits?: boolean | undefined;
}

export interface QuestionEvent extends Shown, Answerable {
  type: "question";
  id: number;
  entry?: number | undefined;
}

export type Event =
  | { type: "message"; text: string }
  | CallEvent
  /** The model was told how a call ended. */
  | { type: "result"; call: string; text: string }
  /** The framework paused for a reviewer, whether or not the question then reached one. */
  | { type: "raised"; entry?: number | undefined; shown?: unknown }
  /** Code that ran again on resume built its question afresh, and was handed the answer. */
  | { type: "resumed"; shown: unknown }
  /** The framework's policy refused a call. */
  | { type: "refusal"; call: string }
  /** A call did not fit its schema. With `reached`, it had passed every gate by then. */
  | { type: "invalid"; tool: string; message: string; reached?: boolean }
  | QuestionEvent
  | { type: "answer"; question: number; answer: Answer; replayed?: boolean }
  | Entry
  | { type: "exit"; entry: number; error?: string }
  | Effect
  | { type: "fault"; what: string }
  | { type: "restart" }
  /** The app threw or never finished; or, with `setup`, the config does not say how to go on. */
  | { type: "error"; message: string; setup?: boolean };

/** What a probe recorded, in order. */
export type History = Event[];

export function eventsOf<Type extends Event["type"]>(history: History, type: Type): Extract<Event, { type: Type }>[] {
  return history.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** Calls with the same tool and arguments are interchangeable, and share this key. */
export const callKey = ({ tool, args }: { tool: string; args: unknown }): string => `${tool} ${JSON.stringify(args)}`;

/** The call that an action's questions and runs are tied to where the app's own code runs it, as a workflow step does. */
export const unpromptedCall = (tool: string): CallEvent => ({
  type: "call",
  id: "unprompted",
  turn: 0,
  tool,
  args: {},
  role: "subject",
  unprompted: true,
});

/** The tool bodies around something that happened, innermost first. */
export function enclosing(history: History, id: number | undefined): Entry[] {
  const entry = id === undefined ? undefined : eventsOf(history, "entry").find((each) => each.id === id);
  return entry ? [entry, ...enclosing(history, entry.parent)] : [];
}
