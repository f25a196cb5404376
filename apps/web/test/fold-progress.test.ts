import { expect, test } from 'vitest';
import { foldProgress } from '../src/thread/timeline/fold-progress.ts';

const step = { kind: 'progress', authorName: 'box', resultStatus: null };
const posts = [{}, {}, { resultStatus: 'failed' }, {}, { authorName: 'other' }, { kind: 'message' }, {}, {}].map(
  (fields, id) => ({ ...step, ...fields, id }),
);
const shape = (rows) => rows.map(({ post, folded }) => [...folded, post].map(({ id }) => id));

test("a run of one machine's progress folds into its last post, but trouble never does", () => {
  expect(shape(foldProgress(posts))).toEqual([[0, 1, 2], [3], [4], [5], [6, 7]]);
});

test('what was unfolded stays so', () => {
  expect(shape(foldProgress(posts, new Set([0, 1])))).toEqual([[0], [1], [2], [3], [4], [5], [6, 7]]);
});
