import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMml } from '../src/find-mml.ts';

const MML = 'PROJECT { name: Blink }\nMCU { selected: uno }\nMODULE led { pin: 13 }\n';
const OTHER = MML.replace('13', '12');
const fenced = (text) => `\`\`\`mml\n${text}\`\`\`\n`;

test.each([
  ['bare', MML],
  ['with talk round its fence', `Sure! Here is the project:\n\n${fenced(MML)}\nThe MODULE blinks.`],
  ['with CRLF', fenced(MML).replaceAll('\n', '\r\n')],
  ['in a fence that is never closed', `~~~\n${MML}`],
  ['before an excerpt', `${fenced(MML)}For another pin:\n${fenced('MODULE led { pin: 5 }\n')}`],
  ['after a first try', `${fenced(OTHER)}No, rather:\n${fenced(MML)}`],
  ['after reasoning', `<think>${fenced(`${OTHER}MODULE relay {}\n`)}</think>\n${MML}`],
  ['in parts', `The board:\n${fenced(MML.replace(/MODULE.*\n/, ''))}The LED:\n${fenced('MODULE led { pin: 13 }\n')}`],
  ['in a wrapper', `<<MWOS_BEGIN::mml>>${MML}<<MWOS_END>>`],
])('the file is found %s', (_how, answer) => {
  expect(findMml(answer)).toBe(MML);
});

test.each(['', 'Which MCU do you have?', fenced('void loop() {}\n')])('%j holds no file', (answer) => {
  expect(findMml(answer)).toBeNull();
});

test('whatever is found can be stored, and is found again', () => {
  const piece = fc.oneof(fc.constantFrom('```', '\n', '\r', '\0', '\ud83d', 'MCU {', '}', ' '), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const found = findMml(pieces.join(''));
      if (found === null) return;
      expect(found.isWellFormed() && !/[\0\r]/.test(found)).toBe(true);
      expect(findMml(found)).toBe(found);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
