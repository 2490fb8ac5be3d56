import type { Module } from "./module.ts";
import type { Project } from "./project.ts";

const frameworkImport =
  /["'](ai|langchain|deepagents|fastmcp|@(langchain|modelcontextprotocol|mastra)\/[\w-]+|@openai\/agents[\w-]*|@anthropic-ai\/claude-[\w-]+|route-canary\/gate)(\/[\w./-]+)?["']/;
const agentCode =
  /[tT]ool_?([cC]all|[uU]se)|Agent(Action|Context)|(execute|run|dispatch)(Tool|Action)|(handle|on)Agent|input_?[sS]chema|permissionMode|elicitInput|registerTool|\.tool\(|needsApproval/;
const bodyCall = /\.\s*(execute|invoke|func|handler|_?call|batch)\b|createStep|createCodeMode|invokeFunctionTool/;

/** Folders and files whose name says that they hold an agent's actions. */
export const isAgentPath = (file: string): boolean =>
  /(^|[\\/.-])agents?([.-][^\\/]*|[\\/](\w+[\\/])?[^\\/]+)$/i.test(file);

export const mentionsAgents = ({ text, file }: Module): boolean =>
  frameworkImport.test(text) || agentCode.test(text) || isAgentPath(file);

/** The modules worth evaluating: the seeds, their near importers, and far ones that may call a tool's body. */
export function relevantModules(project: Project, seeds: Module[]): Module[] {
  return [...project.importersOf(seeds)].flatMap(([module, distance]) =>
    distance <= 2 || bodyCall.test(module.text) ? module : [],
  );
}
