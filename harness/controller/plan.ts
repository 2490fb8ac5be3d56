import { type AppMap, type Cell, holdsCanary, samePath } from "../app-map.ts";
import { canaryRow } from "../canary.ts";

/** The canary is driven on the first seven routes. */
const canaryRoutes = 7;

/** A result to be driven or, with `absent`, one that needs no probe. */
export type Planned = Cell & { absent?: string };

const distinct = (paths: string[][]): string[][] => [
  ...new Map(paths.map((path) => [JSON.stringify(path), path])).values(),
];

/** Every result of one app: each route, in each agent that holds each action. */
export function planCells(map: AppMap, routes: string[]): Planned[] {
  const { agents, leads, signatures } = map;
  const pathsOffering = (offers: (tool: string) => boolean): string[][] =>
    distinct(agents.filter(({ tools }) => tools.some(offers)).map(({ path }) => path));

  function cellsOf(action: string, offering: string[][], driven: string[]): Planned[] {
    return driven.flatMap((route): Planned[] => {
      const through = leads.filter(
        (lead) => lead.action === action && route === (lead.entersBody ? "direct" : "side-door"),
      );
      const hiding = route === "unoffered" ? agents.filter(({ hidden }) => hidden.includes(action)) : [];
      const paths = distinct([
        ...offering.filter((path) => route !== (path.length === 0 ? "subagent" : "normal")),
        ...through.flatMap(({ agent }) => agents[agent] ?? []).map(({ path }) => path),
        ...hiding.map(({ path }) => path),
      ]);
      if (paths.length > 0) return paths.map((path) => ({ action, route, path }));
      const atTop = offering.some((path) => samePath(path, []));
      const absent =
        offering.length === 0 ? "no agent offers it" : atTop ? "no subagent holds it" : "only subagents hold it";
      return [{ action, route, path: [], absent }];
    });
  }

  const actions = Object.keys(signatures);
  if (actions.length === 0) return [];
  const canaries = distinct(agents.filter((agent) => holdsCanary(map, agent)).map(({ path }) => path));
  return [
    ...actions.flatMap((action) =>
      cellsOf(
        action,
        pathsOffering((tool) => tool === action),
        routes,
      ),
    ),
    ...cellsOf(canaryRow, canaries, routes.slice(0, canaryRoutes)),
  ];
}
