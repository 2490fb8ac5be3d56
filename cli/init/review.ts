import { SetupError } from "../../harness/setup-error.ts";
import { type Proposal, proposeActions } from "./proposals.ts";
import { noAction, withTrials } from "./trial.ts";

/** Drives the apps of a config that exists, and proposes the actions that it does not designate yet. */
export function reviewConfig(root: string, file: string): Promise<Proposal[]> {
  const config = `import given from ${JSON.stringify(file)};
    const config = await given;
    export default { ...config, actions: { ...config?.actions, ${JSON.stringify(noAction)}: "deny" } };`;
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
