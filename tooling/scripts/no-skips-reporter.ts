import type { Reporter, TestModule } from 'vitest/node';

/** Fails a run in which any test was skipped. */
export default class NoSkipsReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      console.error(`CI may skip nothing, but it skipped "${test.fullName}" in ${test.module.relativeModuleId}.`);
      process.exitCode = 1;
    }
  }
}
