import { check, EXAMPLE, MAX_MML_BYTES } from '@holdpoint/mml';
import { latency, printTable, sample } from './measure.ts';

const HEAD = 'PROJECT { name: Bench }\nMCU { selected: esp32-s3 }\n';
const LONG_NAME = 'sensor_on_the_north_wall_';

/** `start`, then as many pieces as fit in the largest file. */
function fill(start: string, piece: (index: number) => string): string {
  let text = start;
  for (let index = 0; text.length + piece(index).length <= MAX_MML_BYTES; index++) text += piece(index);
  return text;
}

export const FILES = {
  'Valid, with many comments': fill(EXAMPLE, (index) => `// This is remark number ${index} on the wiring.\n`),
  'Thousands of modules': fill(HEAD, (index) => `MODULE m${index} { type: led; blink: 1s }\n`),
  'Long names, each nearly right': fill(
    HEAD,
    (index) => `MODULE ${LONG_NAME}${index} { type: ${index % 2 ? 'adc' : `led; on_when: ${LONG_NAME}xyz.raw > 1`} }\n`,
  ),
  'Thousands of unknown keys': fill(`${HEAD}MODULE led {`, (index) => `hysteresi${index}: 1;`),
  'Thousands of keys in an unknown module': fill(`${HEAD}MODULE what {`, (index) => `k${index}:1;`),
  'Thousands of empty blocks': fill('', () => 'a{}'),
  'One list that never ends': fill(`${HEAD}MODULE led { pin: [`, () => '1,'),
  'One value that never ends': fill(`${HEAD}MODULE led { pin: `, () => 'a ,'),
  'One quote that never ends': fill(`${HEAD}MODULE led { pin: "`, () => '\\"'),
  'Only spaces': fill(`${HEAD}MODULE led`, () => ' '),
  'Only short lines of prose': fill('', () => 'a\n'),
  'Only code fences': fill('', () => '```\n'),
  'Only opening braces': fill(`${HEAD}MODULE led `, () => '{'),
};

export async function benchMml(): Promise<void> {
  const rows = [];
  for (const [name, text] of Object.entries(FILES))
    rows.push([name, ...latency(await sample(100, async () => check(text)))]);
  printTable(['Checking 64 KiB of MML', 'Median', 'p99'], rows);
}
