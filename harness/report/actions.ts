import type { Report, ReportedAction, Result } from "./schema.ts";

/** An action as one app has it: apps may each define a tool of the same name. */
export function inApp(action: ReportedAction, app: string): ReportedAction {
  const own = action.byApp?.find((each) => each.app === app);
  return own ? { ...action, source: own.source, defined: own.defined } : action;
}

/** Looks up where the tool of a result is defined. */
export function sourceFinder({ actions }: Report): (result: Result) => ReportedAction["source"] {
  const byName = new Map(actions.map((action) => [action.name, action]));
  return (result) => {
    const action = byName.get(result.action);
    return action && inApp(action, result.app).source;
  };
}
