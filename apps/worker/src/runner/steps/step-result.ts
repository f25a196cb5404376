import type { Step } from '../config/schema.ts';
import { code, fenced, paragraphs, took } from '../markdown.ts';

export interface StepResult {
  label: string;
  /** Undefined if it was killed. */
  exitCode: number | undefined;
  timedOut: boolean;
  ms: number;
  /** The end of its output, masked. Empty for a step whose output names targets. */
  output: string;
}

export const passed = ({ exitCode }: StepResult) => exitCode === 0;

/** Runs the steps in order, up to the first that fails. */
export async function untilFailure(steps: Step[], run: (step: Step, index: number) => Promise<StepResult>) {
  const results: StepResult[] = [];
  for (const [index, step] of steps.entries()) if (results.every(passed)) results.push(await run(step, index));
  return results;
}

function outcome(result: StepResult): string {
  if (result.timedOut) return `**timed out** after ${took(result.ms)}`;
  if (result.exitCode === undefined) return `**was killed** after ${took(result.ms)}`;
  return `${passed(result) ? 'passed' : '**failed**'}: exit code ${result.exitCode}, in ${took(result.ms)}`;
}

/** Of a step that passed, a few lines are evidence enough. */
export function describeSteps(results: StepResult[], failedLines = 30): string {
  const described = results.map((result) => {
    const lines = passed(result) ? 8 : failedLines;
    const end = result.output
      .split('\n')
      .slice(-lines)
      .join('\n')
      .slice(-lines * 120);
    return paragraphs(`${code(result.label)} ${outcome(result)}`, fenced(end));
  });
  return paragraphs(...described);
}
