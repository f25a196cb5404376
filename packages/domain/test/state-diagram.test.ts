import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { stateDiagram } from '../src/index.ts';

test('the diagram in the manual is the transition table', async () => {
  const manual = await readFile(new URL('../../../docs/architecture.md', import.meta.url), 'utf8');
  expect(/```mermaid\n(stateDiagram.*?)\n```/s.exec(manual)?.[1]).toBe(stateDiagram());
});
