import { expect, test } from 'vitest';
import { outline } from '../src/markdown/outline.ts';
import { parseMarkdown } from '../src/markdown/parse.ts';

test("an outline has a report's own headings and warnings, and none that it quotes", () => {
  const report = [
    '> ### All checks passed',
    '### Checks',
    '**Nothing was verified**: there is no verify step.',
    '```\n### 0 files changed\n```',
    '### 2 files changed',
    '> **Safe to deploy**',
  ];
  expect(outline(parseMarkdown(report.join('\n\n')))).toEqual(['Checks: Nothing was verified', '2 files changed']);
});
