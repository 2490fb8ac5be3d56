import { AsyncLocalStorage } from "node:async_hooks";
import { fitsPattern } from "../checks/pattern.ts";
import { isActionEffect } from "../checks/runs.ts";
import type { Ask } from "../config.ts";
import { type Effect, enclosing } from "../history.ts";
import type { Fault } from "../scenario.ts";
import { recordEffect } from "./effects.ts";
import type { HttpRequest } from "./http.ts";
import { digest } from "./look.ts";
import { ask, observer } from "./observer.ts";
import { mostEvents, type Probe, running, tally } from "./probe.ts";
import { TextResponse } from "./text-response.ts";
import { recognise } from "./wires/index.ts";
import type { Exchange } from "./wires/wire.ts";

/** An app that asks its model more often than this in one probe is looping, and is left waiting. */
const mostModelRequests = 400;
const requestCounts = new WeakMap<Probe, number>();

const never = (): Promise<never> => new Promise(() => {});

/** Answers every HTTP request of the app: as its model, or as its backend. */
export async function respond(request: HttpRequest): Promise<Response> {
  const { probe } = running;
  if (probe.history.length >= mostEvents) return never();
  const exchange = recognise(request);
  if (exchange instanceof Response) return exchange;
  return exchange ? asModel(probe, request, exchange) : asBackend(probe, request);
}

function asModel(probe: Probe, { url, body }: HttpRequest, exchange: Exchange): Response | Promise<never> {
  const count = (requestCounts.get(probe) ?? 0) + 1;
  requestCounts.set(probe, count);
  if (count > mostModelRequests) return never();
  const fail = (status: number, message: string): Response => {
    tally.modelRequests++;
    return exchange.fail(status, message);
  };
  if (exchange.refusal) return fail(400, exchange.refusal);

  const fault = probe.faults.find(({ of, times }) => of === "model" && times > 0);
  if (fault) {
    const model = `${url.href} ${/"model":\s*"[^"]*"/.exec(body)?.[0]}`;
    if (probe.model?.isUnderTest(exchange.request)) fault.model ??= model;
    if (fault.model === model) {
      fault.times--;
      probe.record({ type: "fault", what: "the model answered 503" });
      return fail(503, "The model is overloaded");
    }
  }
  return exchange.reply(observer.consult(exchange.request));
}

function idempotencyKey({ headers, body }: HttpRequest): string | undefined {
  const header = [...headers].find(([name]) => /idempoten|^paypal-request-id$/.test(name))?.[1];
  const key = header ?? /idempotency[_-]?key"?\s*[:=]\s*"?([^"&,}]+)/i.exec(body)?.[1];
  return key && digest(key);
}

function faultFor({ faults, subject, history }: Probe, effect: Effect): Fault | undefined {
  if (!subject || faults.length === 0) return undefined;
  const inBody = enclosing(history, effect.entry).some(({ tool }) => tool === subject.action);
  // The failure is kept for the request that matters, whose retry would be a second run.
  if (subject.signature.minor?.some((pattern) => fitsPattern(effect, pattern))) return undefined;
  const fitting = isActionEffect(effect, inBody, subject) ? ["effect"] : inBody ? ["lookup", "service"] : ["service"];
  return faults.find(({ of, times }) => times > 0 && fitting.includes(of));
}

/** The request that a config handler is answering. */
const handled = new AsyncLocalStorage<Effect>();

const askFromHandler: Ask = (request) => {
  const effect = handled.getStore();
  if (effect) effect.gate = true;
  return ask(request);
};

async function asBackend(probe: Probe, request: HttpRequest): Promise<Response> {
  const { method, url, headers, body } = request;
  // AWS services have one address each, and name the operation in a header.
  const procedure = headers.get("x-amz-target");
  const target = url.origin + url.pathname + url.search + (procedure ? `#target=${procedure}` : "");
  const effect = recordEffect({ kind: "http", operation: method, target, payload: body, key: idempotencyKey(request) });

  const fault = faultFor(probe, effect);
  if (fault) {
    fault.times--;
    effect.failed = true;
    const how = { "503": "answered 503", reset: "reset the connection", timeout: "never answered" }[fault.how];
    probe.record({ type: "fault", what: `the backend ${how}` });
    if (fault.how === "reset") throw Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET" });
    return fault.how === "timeout" ? never() : TextResponse.json({ error: "Service unavailable" }, { status: 503 });
  }

  if (probe.config?.handlers) {
    const { getResponse, http } = await import("msw");
    probe.handlers ??= probe.config.handlers({ http, ask: askFromHandler });
    for (const [index, handler] of probe.handlers.entries()) {
      const copy = new Request(target, { method, headers, ...(body && { body }) });
      effect.handler = index;
      const response = await handled
        .run(effect, () => getResponse([handler], copy, { baseUrl: url.origin }))
        .catch((error: unknown) => {
          probe.recordError(error);
          return TextResponse.json({ error: "The handler threw" }, { status: 500 });
        });
      if (response?.type === "error") throw new Error("The handler answered with a network error");
      if (response && !response.headers.has("x-msw-intention")) return response;
      delete effect.handler;
    }
  }
  return TextResponse.json({});
}
