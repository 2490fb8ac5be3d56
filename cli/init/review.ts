import { SetupError } from "../../harness/setup-error.ts";
import { type Proposal, proposeActions } from "./proposals.ts";
import { noAction, withTrials } from "./trial.ts";

/** Drives the apps of a config that exists, and proposes the actions that it does not designate yet. */
export function reviewConfig(root: string, file: string): Promise<Proposal[]> {
  // The copy lies in another folder, from which the relative keys of `modules` would mean other files.
  const config = `import { resolve } from "node:path";
    import given from ${JSON.stringify(file)};
    const config = await given;
    const absolute = ([key, standIn]) => [key.startsWith(".") ? resolve(${JSON.stringify(root)}, key) : key, standIn];
    const modules = Object.fromEntries(Object.entries(config?.modules ?? {}).map(absolute));
    export default { ...config, modules, actions: { ...config?.actions, ${JSON.stringify(noAction)}: "deny" } };`;
  return withTrials(root, config, async (attempt, { config: { apps, actions } }) => {
    const surveys = [];
    for (const app of Object.keys(apps)) {
      const { survey, failure } = await attempt(app);
      if (!survey) throw new SetupError(`App "${app}": ${failure}`);
      surveys.push(survey);
    }
    return proposeActions(surveys).filter(({ tool }) => !Object.hasOwn(actions, tool));
  });
}
