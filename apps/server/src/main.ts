#!/usr/bin/env node
import { program } from './cli/program.ts';

try {
  await program.parseAsync();
} catch (error) {
  // By name, so that `--help` does not load the packages that define these. Anything else is a bug and keeps its stack.
  if (!(error instanceof Error && ['OperatorError', 'Refusal'].includes(error.name))) throw error;
  console.error(error.message);
  process.exit(1);
}
