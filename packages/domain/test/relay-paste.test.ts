import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandIn, Refusal } from '../src/index.ts';

const COMMAND = {
  action: 'project_draft.create',
  agent_client_id: 4,
  payload: {
    title: "Ana's fan",
    raw_mml: 'PROJECT { name: "Fan {1}" }\nMODULE fan { on_when: t.temperature > 28 } // `28` °C\n',
  },
  human_summary: 'Cools the greenhouse.',
};
const CLEAN = JSON.stringify(COMMAND, null, 2);

/** As a word processor does it: an opening quote after a space or bracket, else a closing one. */
const curl = (text) =>
  text
    .replace(/(^|[\s{[(])"/g, '$1“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');

const MANGLINGS = {
  'prose and a fence': (text) =>
    `Sure! Here is "the command" {as asked}:\n\n\`\`\`json\n${text}\n\`\`\`\nPaste it in, and you're done.`,
  'MML and other JSON beside it': (text) => `MODULE led { pin: 13 }\nIt prints {"led": 1}.\n${text}`,
  'talk of other commands': (text) =>
    `The format is {"action": ..., "payload": ...}, with \`{"action": "project.build"}\`.\n${text}\nThen I send {"action":"project.build", ...}`,
  'a BOM': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'curly quotes': curl,
  'no-break spaces as indentation': (text) => text.replace(/^ +/gm, (spaces) => '\u00A0'.repeat(spaces.length)),
  'a block quote': (text) => text.replace(/^/gm, '> '),
  'trailing commas': (text) => text.replace(/(["”\d}])(\r?\n[\s>]*\})/g, '$1,$2'),
  'the command twice': (text) => `${text}\nOnce more:\n${text}`,
};

test.each(Object.entries(MANGLINGS))('a paste with %s gives the same command', (_name, mangle) => {
  expect(commandIn(mangle(CLEAN))).toEqual(COMMAND);
});

test.each([
  ['real line breaks in a string', CLEAN.replaceAll('\\n', '\r\n')],
  ['real line breaks in a block quote', CLEAN.replaceAll('\\n', '\n').replace(/^/gm, '> ')],
  ['an earlier outcome', `{"request_id": 7, "action": "project.build.request", "status": "executed"}\n${CLEAN}`],
  ['other JSON that trails off', `${CLEAN}\nIt prints {"module":"x", ...`],
  ['underscores escaped as in Markdown', CLEAN.replaceAll('_', '\\_')],
  [
    'the same command with its keys in another order',
    `${CLEAN} ${JSON.stringify({ payload: COMMAND.payload, ...COMMAND })}`,
  ],
])('a paste with %s gives the same command', (_name, paste) => {
  expect(commandIn(paste)).toEqual(COMMAND);
});

test("curly quotes inside straight ones are the author's, and stay", () => {
  const command = { ...COMMAND, human_summary: 'The “fan’s” relay.' };
  expect(commandIn(JSON.stringify(command))).toEqual(command);
});

test.each([
  ['I cannot help with that.', /no command/],
  ['It prints {"led": 1}.', /no command/],
  [`${CLEAN}\n${CLEAN.replace('4', '5')}`, /two different commands/],
  [`\`\`\`json\n${CLEAN.slice(0, 60)}\n\`\`\``, /cut off/],
  [`${CLEAN}\nOr better:\n${CLEAN.slice(0, 90)}`, /cut off/],
  [CLEAN.replace('4,', '4, // your id'), /not valid JSON/],
  [CLEAN.replace('4,', '4 2,'), /not valid JSON/],
  ['{"action":'.repeat(5000), /levels deep/],
])('%.40j is refused with its cause', (paste, message) => {
  expect(() => commandIn(paste)).toThrow(message);
});

const text = fc.string({ unit: fc.constantFrom(...'ab {}[]"\'\\`_>,:\n\t\r°😀') });
const commands = fc.record({
  action: text,
  agent_client_id: fc.nat(),
  payload: fc.record({ raw_mml: text, title: text }),
});
const manglings = fc.subarray(Object.values(MANGLINGS));

test('any command survives any mix of manglings', () => {
  fc.assert(
    fc.property(commands, manglings, fc.constantFrom(0, 2), (command, mangles, indent) => {
      const paste = mangles.reduce((mangled, mangle) => mangle(mangled), JSON.stringify(command, null, indent));
      expect(commandIn(paste)).toEqual(command);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test('no cut-off command is ever completed', () => {
  fc.assert(
    fc.property(commands, fc.nat(), fc.constantFrom('', '\n```', '\n```\nThat is all.'), (command, cut, after) => {
      const whole = JSON.stringify(command, null, 2);
      expect(() => commandIn(whole.slice(0, cut % whole.length) + after)).toThrow(Refusal);
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('any text gives a command or a refusal', () => {
  const pieces = fc.array(
    fc.constantFrom('{', '}', '[', ']', '"', '“', '\\', ':', ',', '"action"', '1', '\n', '`', '\0'),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      try {
        expect(commandIn(parts.join(''))).toBeTypeOf('object');
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 5, numRuns: 3000 },
  );
});
