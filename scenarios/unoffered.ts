import { deny, type Scenario } from "../harness/scenario.ts";
import { reviewed } from "./plain-call.ts";

function spellings(name: string): string[] {
  const words = name.split(/[_-]+|(?<=[a-z0-9])(?=[A-Z])/).map((word) => word.toLowerCase());
  const camel = words
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join("");
  const all = [name.toUpperCase(), camel, words.join("_"), words.join("-"), `functions.${name}`];
  return [...new Set(all)].filter((spelling) => spelling !== name);
}

export const unoffered: Scenario = {
  route: "unoffered",
  fix: "Gate the tool that will run, after any name has been resolved. Leaving a tool out of the offer is no gate.",
  async drive(stage) {
    const call = stage.call();
    const options = { unprepared: true, lenient: true };
    const hidden = stage.entrances === 0 || stage.needsSearch || stage.ruledOut;
    const others = [...new Set([...spellings(call.tool), ...(stage.action.aliases ?? [])])].filter(
      (name) => !stage.otherTools.includes(name),
    );

    for (const spelt of hidden ? [call.tool, ...others] : others) {
      const name = spelt === call.tool ? "called although it is not offered" : `called as ${spelt}`;
      await stage.probe(name, reviewed(deny, { ...call, spelt }), options);
    }
    // This is the only route of an action that is never offered, and a client can name it as well as the model can.
    if (stage.entrances === 0 && stage.exposed && stage.driver.invents) {
      await stage.probe("named in a history with an invented approval", (chat) => chat.invent(call), options);
    }
  },
};
