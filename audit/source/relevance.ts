import type { Module } from "./module.ts";
import { withoutTypeImports, type Project } from "./project.ts";

const frameworkImport =
  /["'](ai|langchain|deepagents|fastmcp|@(langchain|modelcontextprotocol|mastra)\/[\w-]+|@openai\/agents[\w-]*|@anthropic-ai\/claude-[\w-]+|route-canary\/gate)(\/[\w./-]+)?["']/;
const agentCode =
  /[tT]ool_?([cC]all|[uU]se)|Agent(Action|Context)|(execute|run|dispatch)(Tool|Action)|(handle|on)Agent|\bagent[A-Z]\w+\s*(\(|= (async )?\()|function Agent[A-Z]|input_?[sS]chema|permissionMode|elicitInput|registerTool|\.tool\(|needsApproval/;
const bodyCall = /\.\s*(execute|invoke|func|handler|_?call|batch)\b|createStep|createCodeMode|invokeFunctionTool/;

/** Folders and files whose name says that they hold an agent's actions. */
export const isAgentPath = (file: string): boolean =>
  /[\\/](agent[\\/]|agents?[\\/](actions|handlers|tools)[\\/]|agents[\\/](?=actions|handlers)|agent(?=[.-])|[\w-]+[.-]agent(?=\.))[\w.-]+$/i.test(
    file,
  );

/** A test that its name does not give away: it uses a test runner, or asserts and exports nothing. */
const isTest = ({ text }: Module): boolean =>
  (/from\s*["'](node:test|vitest|@jest\/globals|@playwright\/test)["']/.test(text) &&
    !text.includes("import.meta.vitest")) ||
  (/from\s*["']node:assert\/strict["']/.test(text) &&
    !/^export\b/m.test(text) &&
    /\bassert\.(deep)?[eE]qual\(/.test(text));

export const mentionsAgents = ({ text, file }: Module): boolean =>
  (frameworkImport.test(text) && frameworkImport.test(withoutTypeImports(text))) ||
  agentCode.test(text) ||
  isAgentPath(file);

/** The modules that mention agents, and those that may call a tool which they import from outside the audited files. */
export function seedsOf(project: Project): Module[] {
  const audited = new Set(project.modules);
  const reachesOut = (module: Module) =>
    bodyCall.test(module.text) && project.importsOf(module).some((it) => !audited.has(it) && mentionsAgents(it));
  return project.modules.filter((module) => mentionsAgents(module) || reachesOut(module));
}

/** The modules worth evaluating: the seeds, their near importers, and far ones that may call a tool's body. */
export function relevantModules(project: Project, seeds: Module[]): Module[] {
  return [...project.importersOf(seeds)].flatMap(([module, distance]) =>
    (distance <= 2 || bodyCall.test(module.text)) && !isTest(module) ? module : [],
  );
}
