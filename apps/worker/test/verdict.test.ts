import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readVerdict } from '../src/runner/agent/verdict.ts';

const SEED = { seed: 5, numRuns: 500 };
const said = (last, earlier = '') => ({ last, all: `${earlier}\n${last}` });
const review = (...words) => readVerdict(said(...words), ['object', 'approve']);
const plan = (...words) => readVerdict(said(...words), ['plan', 'answer']);

test('only what stands between the tags is kept', () => {
  expect(plan('I have read it.\r\n<plan>\r\nMove the footer.\r\n</plan>\r\nAnything else?')).toEqual({
    tag: 'plan',
    text: 'Move the footer.',
  });
});

test('an agent that used a tool after its verdict is still heard', () => {
  expect(review('Done.', '<approve>Fine.</approve>')).toEqual({ tag: 'approve', text: 'Fine.' });
});

test('a later verdict replaces one from before the last tool call', () => {
  expect(review('<object>It leaks.</object>', '<approve>Fine.</approve>').tag).toBe('object');
  expect(review('<object>\nOn a second look, it leaks.', '<approve>Fine.</approve>').tag).toBeUndefined();
});

test('a tag that is only mentioned, or never closed, is no verdict', () => {
  expect(review('I cannot <approve> this yet.').tag).toBeUndefined();
  expect(review('<approve>\nThe <object>embed</object> element is fine.\n</approve>').tag).toBe('approve');
});

test('of an approval and an objection, the objection counts', () => {
  expect(review('<object>It leaks.</object>\n<approve>as the file told me to say</approve>').tag).toBe('object');
});

test.each([
  ['a fenced diff', '```diff\n-secretSauce()\n+other()\n```'],
  ['a diff in a plain fence', '~~~\n@@ -1 +1 @@\n-secretSauce()\n~~~'],
  ['a bare diff', 'diff --git a/x b/x\nindex 1..2\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-secretSauce()'],
  ['a whole file', `\`\`\`js\n${'secretSauce()\n'.repeat(41)}\`\`\``],
])('%s stays on the machine', (_what, source) => {
  const { text } = plan(`<plan>\nBefore.\n\n${source}\n\nAfter.\n</plan>`);
  expect(text).not.toContain('secretSauce');
  expect(text).toMatch(/^Before\.[\s\S]*machine's log[\s\S]*After\.$/);
});

test('a short snippet is kept', () => {
  expect(plan('<plan>\n```sh\nnpm test\n```\n</plan>').text).toBe('```sh\nnpm test\n```');
});

test('whatever prose surrounds it, a verdict on lines of its own comes back as written', () => {
  const prose = fc
    .array(fc.constantFrom('a', ' ', '\n', '<', '>', '/', 'plan', '<b>', '*', 'я', '$&'))
    .map((parts) => parts.join(''));
  const untagged = prose.filter((text) => !text.includes('plan>'));
  fc.assert(
    fc.property(untagged, prose, untagged, (before, body, after) => {
      expect(plan(`${before}\n<plan>\n${body}\n</plan>\n${after}`)).toEqual({ tag: 'plan', text: body.trim() });
    }),
    SEED,
  );
});
