import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { deviceOf, GREENHOUSE, on, problems } from './samples.ts';

const fenced = (code, language = '') => `\`\`\`${language}\n${code.trim()}\n\`\`\`\n`;
/** Takes lines 1 to 4. */
const BARE_UNO = fenced(on('uno', ''), 'mml');
const skipped = (mml) => check(mml).diagnostics.filter(({ code }) => code === 'text_skipped');

test.each(['', '// }\n', 'class: "Actuator" # }\n'])('fences inside a block hide nothing, after %j', (before) => {
  const mml = on('uno', `MODULE led {\n${before}~~~\nactive: low\n~~~\n}`);
  expect(deviceOf(mml).modules).toMatchObject([{ settings: { active: 'low' } }]);
});

test.each(['MODULE led // status\n{ pin: 13 }', 'module led\n```\n\n```\n{ pin: 13 }', '; MODULE led { pin: 13 }'])(
  'a block in a second fence is read: %j',
  (block) => {
    expect(deviceOf(BARE_UNO + fenced(block)).modules).toMatchObject([{ name: 'led', pins: { pin: { key: 'D13' } } }]);
  },
);

test.each([
  ['MODULE status led { type: led }', 'bad_name'],
  ['MODUL led { pin: 13 }', 'unknown_keyword'],
])('a faulty block in a second fence is an error: %s', (block, code) => {
  expect(problems(BARE_UNO + fenced(block))).toMatchObject([{ code, line: 6 }]);
});

test("other code in a chat's answer is skipped, with a note that names its lines", () => {
  const sketch = fenced('#include <Arduino.h>\nvoid loop() {\n  delay(1);\n}', 'cpp');
  const answer = `${BARE_UNO}It works like this:\n${sketch}Then run:\n${fenced('pio run', 'sh')}Enjoy!`;
  expect(deviceOf(answer)).toEqual(deviceOf(on('uno', '')));
  expect(check(answer).diagnostics).toMatchObject([
    { severity: 'note', code: 'text_skipped', line: 7, message: expect.stringContaining('Lines 7 to 10 ') },
    { severity: 'note', code: 'text_skipped', line: 14, message: expect.stringContaining('Line 14 ') },
  ]);
});

test.each(['Also add MODULE led { pin: 13 }', 'MODULE led', 'active: low'])(
  'prose that could be MML gets the note too: %s',
  (prose) => {
    expect(skipped(BARE_UNO + prose)).toMatchObject([{ line: 5 }]);
  },
);

test('one last note stands for a flood of fences', () => {
  const notes = skipped(BARE_UNO + fenced('ls').repeat(1000));
  expect(notes).toHaveLength(21);
  expect(notes.at(-1).message).toContain('lines 66 to 3003');
});

test('fence lines anywhere in a valid file give the same device, or an error', () => {
  const gap = fc.constantFrom(' ', '\n', '\n\n', ' // } {\n', '\n# "\n');
  // Each place where the language allows a line end gets a gap of its own.
  const pieces = `${GREENHOUSE.replace(/ *\/\/.*/, '')};module led { pin: 4; active: "low"; }`.split(
    /(?<=[{};])|(?=[{}])/,
  );
  const file = fc
    .array(gap, { minLength: pieces.length, maxLength: pieces.length })
    .map((gaps) => pieces.map((piece, index) => piece.trim() + gaps[index]).join(''));
  const fence = fc.constantFrom('```', '~~~', '```mml', '  ````cpp');
  const property = fc.property(file, fc.array(fc.tuple(fc.nat(), fence), { minLength: 1 }), (mml, fences) => {
    const lines = mml.split('\n');
    for (const [at, line] of fences) lines.splice(at % (lines.length + 1), 0, line);
    expect([deviceOf(mml), null]).toContainEqual(check(lines.join('\n')).device);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
