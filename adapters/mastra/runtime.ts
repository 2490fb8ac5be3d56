type Class = new (options: object) => object;

/** What the seams have found in the app's copy of Mastra. */
export const core: { agentUrl: string; Tool?: Class; CoreToolBuilder?: Class } = { agentUrl: "" };

/** A public entry point of that copy, in the module format that the app loaded. */
export function coreModule(name: string): Promise<Record<string, Class>> {
  return import(core.agentUrl.replace(/[^/]+(\.c?js)$/, `${name}/index$1`));
}
