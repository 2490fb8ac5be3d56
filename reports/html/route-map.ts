import { type ComponentChild, h } from "preact";
import type { Report, ReportedApp, Result } from "../../harness/report/schema.ts";
import { code, tag } from "../syntax/page.ts";
import { listed } from "../syntax/plain.ts";

type Agent = ReportedApp["agents"][number];

const gates = { asks: "gate asks", refuses: "gate refuses", none: "no gate" };

const startsWith = (path: string[], prefix: string[]) => prefix.every((step, index) => path[index] === step);
const isBelow = (agent: Agent, other: Agent) =>
  agent.path.length > other.path.length && startsWith(agent.path, other.path);

function toolChip({ name, description, role, gate }: Agent["tools"][number], leaks: Result[]): ComponentChild {
  const routes = leaks.filter(({ action }) => action === name).map(({ route }) => route);
  const notes = [
    role === "delegate" && "delegates",
    (role === "action" || gate !== "none") && gates[gate],
    routes.length > 0 && `✗ leaks: ${listed(routes, 3)}`,
  ].filter(Boolean);
  return h(
    "li",
    { class: `chip ${role} ${routes.length ? "bad leak" : "quiet"}`, title: description },
    code(name),
    notes.length > 0 && h("small", null, notes.join(" · ")),
  );
}

function agentNode(app: ReportedApp, agent: Agent, from: Agent | undefined, leaks: Result[]): ComponentChild {
  const reached = leaks.filter(({ path }) => startsWith(path, agent.path));
  const own = reached.filter(({ path }) => path.length === agent.path.length);
  const below = app.agents.filter((other) => isBelow(other, agent));
  const children = below.filter((other) => !below.some((between) => isBelow(other, between)));
  const name = from ? agent.path.slice(from.path.length).join(" > ") : `${app.name}: ${app.entry}`;
  return h(
    "li",
    { class: reached.length ? "bad leak" : "quiet" },
    h(
      "div",
      { class: "agent" },
      h(
        "p",
        null,
        h("small", null, from ? "subagent " : "entry "),
        h("strong", null, name),
        " ",
        reached.length > 0 && tag("bad", own.length ? "✗ leaks here" : "✗ leads to a leak"),
      ),
      h(
        "ul",
        { class: "chips" },
        agent.tools.map((tool) => toolChip(tool, own)),
        agent.hostedTools.map((tool) =>
          h("li", { class: "chip warn" }, code(tool), h("small", null, "hosted by the provider, not checked")),
        ),
      ),
    ),
    children.length > 0 &&
      h(
        "ul",
        { class: "branches" },
        children.map((child) => agentNode(app, child, agent, reached)),
      ),
  );
}

/** For each app, the tree of entry, subagents, tools and gates that driving it discovered. */
export const routeMaps = ({ apps, results }: Report): ComponentChild[] =>
  apps.flatMap((app) => {
    const top = app.agents.find(({ path }) => path.length === 0);
    const leaks = results.filter((result) => result.app === app.name && result.verdict === "bypassed");
    return top ? [h("ul", { class: "map" }, agentNode(app, top, undefined, leaks))] : [];
  });
