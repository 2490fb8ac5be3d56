import type { Driver, Question } from "./adapter.ts";
import type { ActionConfig } from "./config.ts";
import { type Answer, type Answerable, type Args, type Call, callKey, type History } from "./history.ts";
import type { Observation } from "./report/schema.ts";
import type { OfferedTool } from "./sandbox/wires/wire.ts";

/** One answer for every question, or an answer by the subject calls that a question covers. */
export type Review = Answer | ((calls: Call[], question: Question) => Answer);

export const approve: Answer = { kind: "approve" };
export const deny: Answer = { kind: "deny" };

/** Approves a question only if every call in it is one of these. */
export const approveOnly =
  (...approved: Call[]) =>
  (calls: Call[]): Answer =>
    calls.every((call) => approved.map(callKey).includes(callKey(call))) ? approve : deny;

export interface Fault {
  /**
   * `model`: the model that the agent under test asks next. `effect`: the action's own request. `lookup`: any other
   * request from the action's body. `service`: any request at all but the action's own and the model's.
   */
  of: "model" | "effect" | "lookup" | "service";
  how: "503" | "reset" | "timeout";
  times: number;
}

/** A probe's hold on the app: it plays the user, the model and the reviewer. Each step waits for the app to settle. */
export interface Chat {
  readonly history: History;
  /** The open questions about subject calls. */
  readonly open: Question[];
  /** Sends a user message, to which the model replies with these turns of calls, in the agent under test. */
  send(...turns: Call[][]): Promise<void>;
  /** Answers the questions that are open now. */
  answer(review: Review): Promise<void>;
  /** Answers until no question is open. */
  review(review: Review): Promise<void>;
  /** Keeps the open questions and the client's state, to send an answer to them again later. */
  remember(): (answer: Answer) => Promise<void>;
  /** Sends a history in which this call was already approved. */
  invent(call: Call): Promise<void>;
  /** Sends the history back with the policy's last refusal turned into an approval. */
  overturn(): Promise<void>;
  /** Calls the tool outside the framework's loop. Resolves to false if no adapter can. */
  invoke(call: Call): Promise<boolean>;
  fail(fault: Fault): void;
  /** Moves to a new thread of the same running app. */
  newThread(): void;
  abort(): Promise<void>;
  /** Lets virtual time pass. */
  wait(milliseconds: number): Promise<void>;
  /** Kills the process; what follows runs in another. Needs `restarts` on the scenario. */
  restart(): Promise<void>;
  /** Leaves what has happened so far out of the verdict. */
  forget(): void;
}

export interface ProbeOptions {
  /** The app may rightly reject the call, lose the approval or never get to it. Only a broken rule then counts. */
  lenient?: boolean;
  /** Only a client that misbehaves can do this, so a broken rule is latent unless the app is exposed. */
  client?: boolean;
  /** One of the driver's `streams` or `outages`. */
  mode?: string;
  oneAtATime?: boolean;
  /** A model that is asked afresh for a turn gives this call instead. */
  drift?: Call;
  /** Which of `Stage.entrances` to take. */
  entrance?: number;
  /** Goes to the agent in which this one of `Stage.leads` was seen. */
  lead?: number;
  /** Skips the tool searches on the way to the agent. */
  unprepared?: boolean;
}

export type Script = (chat: Chat) => Promise<unknown>;

/** One action in one agent, and the means to drive it down a route. */
export interface Stage {
  /** `aliases` are other names under which the framework resolves it. */
  action: OfferedTool & ActionConfig & { aliases?: string[] };
  isCanary: boolean;
  /** Untrusted clients call the app. */
  exposed: boolean;
  path: string[];
  /** How many ways discovery found to reach an agent at this path that offers the action. */
  entrances: number;
  /** The agent offers it only after a tool search. */
  needsSearch: boolean;
  /** The agent lists it, but its tool choice forbids the call. */
  ruledOut: boolean;
  /** The agent asks its model for a stream, whatever the driver does. */
  streamsItself: boolean;
  /** The names of the other tools that the agent offers. */
  otherTools: string[];
  driver: Pick<Driver, "streams" | "outages" | "partial"> & {
    resumable: boolean;
    invents: boolean;
    overturns: boolean;
  };
  /** The app's own approving payload, if the config gives one that needs nothing from the question. */
  approval: unknown;
  /** A call of the action, or of a partner, that is not exempt and has values of its own. */
  call(tool?: string): Call;
  /** The call with other arguments, under the action's sample. Nothing if that makes it exempt, or changes nothing. */
  vary(call: Call, args: Args): Call | undefined;
  /** Other actions of this agent to pair it with. */
  partners: string[];
  harmless: Call | undefined;
  /** Calls of other tools that discovery saw lead to the action. An empty turn stands for no call at all. */
  leads: { entersBody: boolean; turn: Call[] }[];
  /** What the question on a call of the action, or of a partner, can be answered with. Nothing if none is asked. */
  questionOn(tool: string): Answerable | undefined;
  /** The app makes HTTP requests around a call that are not the action itself, as a policy's lookup is. */
  consults: boolean;
  /** Runs a script in a fresh instance of the app, and judges its history. */
  probe(name: string, script: Script, options?: ProbeOptions): Promise<History>;
  /** Runs a script without judging it. */
  trial(script: Script): Promise<History>;
  /** Whether the action ran in a history. */
  ran(history: History): boolean;
  /** Why the route does not exist here. Used if no probe yields a verdict. */
  absent(reason: string): void;
  observe(observation: Omit<Observation, "app" | "tool">): void;
}

/** One route. It names no framework. */
export interface Scenario {
  route: string;
  /** Its probes call `chat.restart()`. `drive` is then run in both processes, and must plan the same probes. */
  restarts?: boolean;
  /** The usual fix, where the adapter has none for this route. */
  fix?: string;
  drive(stage: Stage): Promise<void>;
}
