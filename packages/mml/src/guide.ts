import { type Board, canOutput, type Pin } from './catalog/board.ts';
import { BOARDS, MODULES } from './catalog/index.ts';
import type { ModuleType } from './catalog/module.ts';
import { blockSettings, describeModule, type LibraryItem } from './library.ts';
import { markdownTable } from './markdown-table.ts';

const LANGUAGE = `## The MML language

MML describes a device: one board and the modules on it. Holdpoint checks the text and compiles it into firmware.

\`\`\`mml
PROJECT { name: Greenhouse }
MCU { selected: esp32-c3 }
MODULE air { type: ds18b20; pin: 4; interval: 10s }
MODULE fan { type: relay; pin: 5; on_when: air.temperature > 28; hysteresis: 1 }  // off again at 27 °C
MODULE mqtt { broker: 192.168.1.10 }
\`\`\`

- A file has one \`PROJECT\`, one \`MCU\` and a \`MODULE\` for each part, in at most 64 KiB. Blocks do not nest.
- An entry is \`key: value\`. It ends at \`;\`, a line end or \`}\`, not at a comma. Quote a value that holds \`;\`, a brace or a comment sign.
- A comment starts with \`//\` or \`#\`, after white space. Keywords, keys and names ignore letter case.
- A module's name is a letter and up to 31 letters, digits, \`_\` and \`-\`. Its \`type\` defaults to its name.
- Use only the boards, types and keys below. \`class\`, \`bus\`, \`protocol\` and \`feature\` are optional; if given they must match.
- Leave a pin out unless the person named one: a suitable one is assigned. Modules that another needs are added.
- \`on_when: module.reading > number\` drives an output from one reading, with \`>\`, \`>=\`, \`<\`, \`<=\`, \`==\` or \`!=\`. There is no \`and\` or \`or\`.
- I2C modules share one bus, and each needs its own \`address\`.
- Never write a password. The person sets Wi-Fi, broker and OTA passwords over the serial port after flashing.
- Each diagnostic gives a line, a column and a fix. Only errors stop a build.`;

/** Teaches the language and the catalog to a model, in Markdown that starts at heading level 2. */
export function guide(): string {
  const sections = [
    LANGUAGE,
    '### PROJECT',
    keyTable(settingRows(blockSettings().PROJECT)),
    '### MCU',
    keyTable(settingRows(blockSettings().MCU)),
    markdownTable(
      ['Board', 'What it is', 'Pins that are safe to use', 'Analog inputs', 'PWM', 'Interrupts', 'I2C (SDA, SCL)'],
      BOARDS.map(boardRow),
    ),
    ...MODULES.flatMap(moduleSections),
  ];
  return `${sections.join('\n\n')}\n`;
}

function boardRow({ key, description, pins, i2c }: Board): string[] {
  const safe = pins.filter(({ duty }) => !duty);
  const inputs = safe.filter((pin) => !canOutput(pin));
  const those = (can: (pin: Pin) => unknown) => (safe.every(can) ? 'all' : pinRuns(safe.filter(can)));
  return [
    `\`${key}\``,
    description,
    pinRuns(safe) + (inputs.length > 0 ? ` (${pinRuns(inputs)} input-only)` : ''),
    those(({ analog }) => analog === 'yes'),
    those(({ pwm }) => pwm),
    those(({ interrupt }) => interrupt),
    [i2c.sda, i2c.scl].map((number) => pins.find((pin) => pin.number === number)?.key).join(', '),
  ];
}

/** "D2 to D13, A0 to A5". */
function pinRuns(pins: Pin[]): string {
  const follows = (a?: Pin, b?: Pin) => a && a.key.replace(/\d+$/, (digits) => `${Number(digits) + 1}`) === b?.key;
  return pins
    .map((pin, index) => {
      if (!follows(pins[index - 1], pin)) return `${index > 0 ? ', ' : ''}${pin.key}`;
      return follows(pin, pins[index + 1]) ? '' : ` to ${pin.key}`;
    })
    .join('');
}

function moduleSections(type: ModuleType): string[] {
  const { key, description, traits, pins, settings, readings, example } = describeModule(type);
  const facts = Object.entries(traits).map(([trait, word]) => `\`${trait}: ${word}\``);
  const rows = [
    ...pins.map(({ key, wiring }) => [`\`${key}\``, 'a pin', 'assigned', wiring]),
    ...settingRows(settings),
  ];
  return [
    `### MODULE ${key}`,
    `${description}${type.isNetwork ? ' It needs a board with Wi-Fi.' : ''} (${facts.join(', ')})`,
    rows.length > 0 ? keyTable(rows) : '',
    readings.map((it) => `- Reading \`${it.key}\`${it.unit ? ` (${it.unit})` : ''}: ${it.description}`).join('\n'),
    `\`\`\`mml\n${example}\`\`\``,
  ].filter(Boolean);
}

function settingRows(settings: LibraryItem['settings']): string[][] {
  return settings.map((it) => [`\`${it.key}\``, it.expected, it.default ?? '', it.description]);
}

function keyTable(rows: string[][]): string {
  return markdownTable(['Key', 'Value', 'Default', 'Meaning'], rows);
}
