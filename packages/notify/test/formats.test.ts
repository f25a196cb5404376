import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe } from '../src/notification.ts';
import { shorten } from '../src/shorten.ts';
import { judgeAnswer } from '../src/webhook/judge-answer.ts';
import { FORMATS } from '../src/webhook/send-webhook.ts';

const LINK = 'https://holdpoint.example/topics/7';
const PIECES = [
  ...'&<>`*_\\"\n\r\0é日😀\u202E\u200B\u2066\u{E0041}',
  '<!channel>',
  '<@1>',
  '@everyone',
  '[a](https://b.example)',
  '```',
];
const piece = fc.constantFrom(...PIECES);
const hostile = fc.oneof(
  fc.string({ unit: piece, minLength: 1, maxLength: 400, size: 'max' }),
  piece.map((text) => `a${text.repeat(2000)}`),
);

function requestOf(format, { name = 'Shop', title = 'A change', excerpt = null }, url = 'https://chat.example/hook') {
  const about = {
    board: { id: 1, name },
    topic: { id: 7, title },
    machine: null,
    request: null,
    commitSha: null,
    excerpt,
  };
  const facts = { messageId: 'a-b', type: 'plan.waiting', at: new Date(0), ...about };
  const notification = describe(facts, 'https://holdpoint.example');
  return { ...FORMATS[format].request(notification, new URL(url)), notification };
}

function forHostileTexts(format, check) {
  const texts = fc.record({ name: hostile, title: hostile, excerpt: hostile });
  const property = fc.property(texts, (given) => {
    const { body, notification } = requestOf(format, given);
    JSON.stringify(body, (_key, value) => {
      if (typeof value === 'string') expect(value).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}]/u);
      return value;
    });
    check(body, [notification.subject, notification.excerpt].filter(Boolean).join('\n\n'));
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
}

test('Slack gets plain text within its limit, with no link or mention but ours', () => {
  forHostileTexts('slack', ({ text, mrkdwn, blocks: [first, ...rest] }, shown) => {
    expect([mrkdwn, first.text.text]).toEqual([false, `*<${LINK}|A plan waits for approval>*`]);
    const texts = rest.map((block) => block.text.text);
    expect(text + texts.join()).not.toMatch(/[<>]/);
    expect(rest.every(({ text }) => text.type === 'plain_text' && text.text.length <= 3000)).toBe(true);
    expect(texts.join('\n\n').replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')).toBe(shown);
  });
});

test('Discord gets every mark escaped, within its limit, and may mention nobody', () => {
  forHostileTexts('discord', ({ allowed_mentions, content, embeds: [{ description, ...rest }] }, shown) => {
    expect([allowed_mentions, content, rest]).toEqual([{ parse: [] }, `A plan waits for approval\n<${LINK}>`, {}]);
    expect(description.length).toBeLessThanOrEqual(4096);
    expect(description.replace(/\\./g, '')).not.toMatch(/[\\`*_<>@[\]:#|~]/);
    expect(description.replace(/\\(.)/g, '$1')).toBe(shown);
  });
  expect(requestOf('discord', {}, 'https://chat.example/api/webhooks/1/t?thread_id=2').url.href).toBe(
    'https://chat.example/api/v10/webhooks/1/t?thread_id=2&wait=true',
  );
});

test('ntfy gets plain text, too short to become an attachment', () => {
  forHostileTexts('ntfy', ({ message, ...rest }, shown) => {
    expect(rest).toEqual({ topic: 'hook', title: 'A plan waits for approval', markdown: false, click: LINK });
    expect([message, Buffer.byteLength(message) < 4096]).toEqual([shown, true]);
  });
  expect(requestOf('ntfy', {}, 'https://push.example/alerts?auth=abc&tpl=yes').url.href).toBe(
    'https://push.example/?auth=abc',
  );
});

test('JSON hides nothing either, and stays small', () => {
  forHostileTexts('json', (body) => expect(Buffer.byteLength(JSON.stringify(body))).toBeLessThan(4096));
});

test('text is cut between whole characters and markers', () => {
  expect([shorten('ab\u202Ecd', 9), shorten('a👩‍💻👩‍💻', 9), shorten(' a\r\nb\n', 9)]).toEqual([
    'ab…',
    'a👩‍💻…',
    'a\nb',
  ]);
});

test.each([
  ['json', 404, 'Cannot POST /secret', 'failed', 'The receiver answered 404.'],
  ['json', 410, '', 'gone', '410'],
  ['slack', 400, 'invalid_blocks', 'refused', '400 (invalid_blocks)'],
  ['slack', 404, 'no_service', 'gone', '404 (no_service)'],
  ['slack', 500, 'rollup_error', 'failed', '500 (rollup_error)'],
  ['discord', 404, '{"message": "Unknown Webhook", "code": 10015}', 'gone', '404 (10015)'],
  ['ntfy', 403, '{"code":40301,"http":403,"error":"forbidden"}', 'refused', '403 (40301)'],
])('%s answering %i %s', (format, status, text, outcome, problem) => {
  expect(judgeAnswer({ status, text }, FORMATS[format])).toEqual({
    outcome,
    problem: expect.stringContaining(problem),
  });
});

test('a 429 pauses its receiver, whatever its Retry-After holds', () => {
  const pause = (retryAfter) => judgeAnswer({ status: 429, text: '', retryAfter }, FORMATS.ntfy).pauseSeconds;
  expect(['30', '1.5', 'soon', undefined].map(pause)).toEqual([30, 1.5, 0, 0]);
  expect(pause('Fri, 01 Jan 2100 00:00:00 GMT')).toBeGreaterThan(3600);
});
