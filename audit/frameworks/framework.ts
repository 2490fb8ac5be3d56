import type { App } from "../app.ts";
import type { Run } from "../evaluation/run.ts";
import type { Struct, Unknown, Value } from "../evaluation/value.ts";
import type { Site } from "../source/module.ts";

export interface OutsideCall {
  app: App;
  run: Run;
  callee: Unknown;
  /** The last part of the callee's path. */
  name: string;
  args: Value[];
  site: Site;
  /** The callee comes from one of this framework's packages. */
  own: boolean;
}

/** How one framework's tools, agents and gates look in source. Each hook returns undefined for what is not its own. */
export interface Framework {
  packages: RegExp;
  call(call: OutsideCall): Value | undefined;
  read?(run: Run, value: Unknown, site: Site): Value | undefined;
  struct?(app: App, run: Run, made: Struct): void;
  subclass?(app: App, run: Run, made: Struct, parent: string): void;
}
