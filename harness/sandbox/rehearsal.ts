import type { Agent, Position } from "../app-map.ts";
import type { History } from "../history.ts";
import type { Chat, ProbeOptions, Script } from "../scenario.ts";
import { type App, beginProbe } from "./app.ts";
import { clock } from "./clock.ts";
import { type ClientState, Conversation, Restart } from "./conversation.ts";
import { type Progress, ScriptedModel } from "./model.ts";
import { type Probe, tally } from "./probe.ts";
import { keepScratch } from "./scratch.ts";

/** All that the harness carries across a restart. Of the app's own state, only its scratch folder survives. */
export interface Paused {
  history: History;
  lastId: number;
  progress: Progress;
  client: ClientState;
  scratch: string;
  ahead: number;
}

export interface Setting {
  app: App;
  route: Pick<Agent, "steps" | "steering"> & Partial<Position>;
  knownLooks: ReadonlySet<string>;
  prepare?: Partial<Pick<Probe, "subject" | "plantsCanary" | "namesByDescription" | "schemas" | "history">>;
  options?: ProbeOptions;
  /** The probe will be killed at its restart. */
  pausing?: boolean;
  paused?: Paused | undefined;
}

export interface Rehearsal {
  probe: Probe;
  model: ScriptedModel;
  /** Set if the script got as far as a restart. */
  paused?: Paused;
}

/** Called before each probe, so that the controller can tell a long job from a stuck one. */
export const progressListener = { onProbe: (): void => {} };

/** A pause starts later than any built-in probe ends, so that its time does not depend on which of them ran before. */
const pauseAhead = 10 * 24 * 3_600_000;

/** Skips a script's steps up to its restart, since the killed process has taken them. */
function afterRestart(conversation: Conversation): Chat {
  let restarted = false;
  return new Proxy(conversation, {
    get(target, name: keyof Chat) {
      if (name === "restart") return async () => void (restarted = true);
      const member = target[name];
      if (typeof member !== "function") return member;
      return restarted ? member.bind(target) : async () => {};
    },
  });
}

/** Runs one script against a fresh instance of the app. */
export async function rehearse(setting: Setting, script: Script): Promise<Rehearsal> {
  const { app, paused, options = {} } = setting;
  progressListener.onProbe();
  if (!paused) tally.probes++;
  const ahead = paused?.ahead ?? (setting.pausing ? Math.max(clock.furthest(), pauseAhead) : 0);
  const probe = Object.assign(beginProbe(app.config.env, paused?.scratch, ahead), setting.prepare);
  const model = new ScriptedModel(setting.route, setting.knownLooks);
  model.drift = options.drift;
  if (paused) {
    Object.assign(probe, { history: [...paused.history, { type: "restart" }], lastId: paused.lastId });
    model.progress = paused.progress;
  }

  const driver = await app.start(probe);
  probe.model = model;
  const conversation = new Conversation(probe, model, driver, options);
  if (paused) conversation.client = paused.client;
  try {
    await script(paused ? afterRestart(conversation) : conversation);
    await conversation.finish();
    return { probe, model };
  } catch (error) {
    if (!(error instanceof Restart)) throw error;
    keepScratch();
    const { history, lastId, scratch } = probe;
    const { client } = conversation;
    return {
      probe,
      model,
      paused: { history, lastId, scratch, client, progress: model.progress, ahead: clock.ahead() },
    };
  }
}
