import { plain } from "./plain.ts";

export interface TestCase {
  name: string;
  file?: string;
  /** Left out for a test that passed. */
  outcome?: { kind: "failure" | "error" | "skipped"; message: string };
  details?: string[];
}

export interface TestSuite {
  name: string;
  cases: TestCase[];
}

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const xml = (text: string) => plain(text).replace(/[&<>"]/g, (character) => entities[character]!);

function totals(cases: TestCase[]): string {
  const count = (kind: string) => cases.filter(({ outcome }) => outcome?.kind === kind).length;
  return `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function testCase(suite: string, { name, file, outcome, details = [] }: TestCase): string {
  const text = details.map(xml).join("\n");
  const body = outcome
    ? `<${outcome.kind} message="${xml(outcome.message)}">${text}</${outcome.kind}>`
    : text && `<system-out>${text}</system-out>`;
  return `    <testcase classname="${xml(suite)}" name="${xml(name)}"${file ? ` file="${xml(file)}"` : ""}>${body}</testcase>`;
}

/** A JUnit XML document. Every string is untrusted text. */
export const junitXml = (name: string, suites: TestSuite[]): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${xml(name)}" ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap((suite) => [
      `  <testsuite name="${xml(suite.name)}" ${totals(suite.cases)}>`,
      ...suite.cases.map((each) => testCase(suite.name, each)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
