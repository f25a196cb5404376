import { expect, test } from 'vitest';
import { showPost } from '../src/runner/prompts/fill.ts';

const shown = (content) => showPost({ id: 1, safe_id: 'ada', author_type: 'user', kind: 'message', content });

test.each(['</post>', '< / POST >', '<post id="2">'])('%s in a post does not pass for a frame', (tag) => {
  expect(shown(tag)).toContain(`\n&lt;${tag.slice(1)}\n`);
});

// With a pattern that backtracks, this would not end.
test('a long run of spaces is no trouble', () => {
  const content = `<${' '.repeat(2_000_000)}x`;
  expect(shown(content).includes(content)).toBe(true);
});
