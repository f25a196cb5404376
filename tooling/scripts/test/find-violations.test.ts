import { expect, test } from 'vitest';
import { findViolations } from '../find-violations.ts';

test.each([
  ['packages/store', `import { x } from '@holdpoint/api';`, 'may not import @holdpoint/api'],
  ['apps/web', `import type { X } from '@holdpoint/domain';`, 'may not import @holdpoint/domain'],
  ['apps/web', `type X = import('@holdpoint/api').X;`, 'may not import @holdpoint/api'],
  ['apps/mai-api', `export * from '@holdpoint/store/cluster';`, 'may not import @holdpoint/store/cluster'],
  ['apps/server', `await import('@holdpoint/web');`, 'may not import @holdpoint/web'],
  ['packages/client', `import { router } from '@holdpoint/api';`, 'only with `import type`'],
  ['packages/client', `import { type Router } from '@holdpoint/api';`, 'only with `import type`'],
  ['packages/api', `import '../../store/src/index.ts';`, 'may not reach outside itself'],
  ['packages/api', `import '../../api-next/src/index.ts';`, 'may not reach outside itself'],
  ['packages/api', `import postgres from 'postgres';`, 'belongs to packages/store'],
  ['packages/domain', `import { readFile } from 'node:fs';`, 'may not import node:fs'],
  ['packages/domain', 'const now = new Date();', 'may not use new Date()'],
  ['packages/domain', 'const now = Date.now();', 'may not use Date.now'],
  ['packages/domain', 'const dice = Math.random();', 'may not use Math.random'],
  ['packages/domain', 'const id = crypto.randomUUID();', 'may not use crypto'],
  ['packages/domain', 'const tools = { fetch };', 'may not use fetch'],
  ['packages/new', '', 'needs a row'],
])('%s may not say %s', (place, text, breach) => {
  expect(findViolations(`${place}/src/file.ts`, text)).toEqual([expect.stringContaining(breach)]);
});

test.each([
  ['packages/store', `import postgres from 'postgres'; import { x } from '@holdpoint/domain';`],
  ['packages/client', `import type { Router } from '@holdpoint/api'; export type * from '@holdpoint/api';`],
  ['apps/web', `import { revealHidden } from '@holdpoint/domain/reveal-hidden';`],
  ['apps/server', `import { startCluster } from '@holdpoint/store/cluster'; import '../src/serve.ts';`],
  ['packages/domain', 'const later = new Date(now.getTime() + 1); task.process({ fetch: true });'],
  ['packages/domain', `// Not Date.now(), nor import 'node:fs'.\nconst advice = "import 'node:fs'";`],
])('%s may say %s', (place, text) => {
  expect(findViolations(`${place}/src/file.ts`, text)).toEqual([]);
});

test('a violation names its file and line', () => {
  expect(findViolations('apps/web/src/page.tsx', `const page = <p />;\nimport 'postgres';`)).toEqual([
    'apps/web/src/page.tsx:2 apps/web may not import postgres, which belongs to packages/store',
  ]);
});
