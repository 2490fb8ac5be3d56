export type OnStandIn = (module: string, name: string, args: unknown[]) => void;

type Exports = Record<string, unknown>;

/** The inline `modules` of one evaluation of the config. */
export class InlineStandIns {
  readonly #onStandIn: OnStandIn;
  readonly #waiting: (() => void)[] = [];
  #modules: Record<string, Exports | undefined> | undefined;

  constructor(onStandIn: OnStandIn) {
    this.#onStandIn = onStandIn;
  }

  /** Takes the evaluated config. */
  configure(config: unknown): void {
    this.#modules = Object(config).modules ?? {};
    for (const assign of this.#waiting) assign();
  }

  /** Has a generated ES module assign its exports; again later, if the config itself imported it. */
  bind = (key: string, assign: (value: (name: string) => unknown) => void): void => {
    const assignAll = () => assign((name) => this.#export(key, name));
    assignAll();
    if (!this.#modules) this.#waiting.push(assignAll);
  };

  /** The stand-in as `require` returns it. It can be called, for a module whose export is one function. */
  required = (key: string, given: string[]): object => {
    const exports = (...args: unknown[]) => (this.#export(key, "default") as (...args: unknown[]) => unknown)(...args);
    for (const name of given) {
      Object.defineProperty(exports, name, { get: () => this.#export(key, name), enumerable: true });
    }
    return new Proxy(exports, {
      get: (target, name) =>
        typeof name === "symbol" || name in target || name === "then" || name === "__esModule"
          ? Reflect.get(target, name)
          : this.#export(key, name),
    });
  };

  #export(key: string, name: string): unknown {
    if (!this.#modules) return this.#forwarded(key, name);
    const given = this.#modules[key] ?? {};
    if (Object.hasOwn(given, name)) return given[name];
    const onStandIn = this.#onStandIn;
    // Not an arrow or an async function, which `new` and `extends` would refuse.
    function omitted(...args: unknown[]): Promise<void> | undefined {
      onStandIn(key, name, args);
      return new.target ? undefined : Promise.resolve();
    }
    // `import db from` and `import { count } from` are two ways to reach one CommonJS module.
    if (name === "default") Object.defineProperties(omitted, Object.getOwnPropertyDescriptors(given));
    return omitted;
  }

  /** For app code that the config imports, which runs before `modules` exists and may keep what it is given. */
  #forwarded(key: string, name: string): unknown {
    const value = () => {
      if (this.#modules) return Object(this.#export(key, name));
      throw new Error(
        `The inline stand-in for "${key}" is used before the config that holds it has loaded. Move it to a file.`,
      );
    };
    return new Proxy(function () {}, {
      get: (_, property) => value()[property],
      apply: (_, receiver, args) => Reflect.apply(value(), receiver, args),
      construct: (_, args) => Reflect.construct(value(), args),
    });
  }
}
