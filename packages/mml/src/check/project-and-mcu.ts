import type { Board } from '../catalog/board.ts';
import { BOARDS } from '../catalog/index.ts';
import { MCU_SETTINGS, PROJECT_SETTINGS } from '../catalog/keys.ts';
import { findByName } from '../catalog/names.ts';
import type { SerialPort } from '../device.ts';
import { quote, type Report } from '../report.ts';
import { suggest } from '../suggest.ts';
import type { Block } from '../syntax/parse.ts';
import { type Fields, readFields, readSettings } from './fields.ts';
import { otherPart } from './other-part.ts';

export interface Mcu {
  board: Board;
  serial: SerialPort;
}

export function readProject(blocks: Block[], report: Report) {
  const fields = readOnlyBlock(blocks, { keyword: 'PROJECT', key: 'name', example: 'Blink' }, PROJECT_SETTINGS, report);
  return readSettings(fields, PROJECT_SETTINGS, report);
}

export function readMcu(blocks: Block[], report: Report): Mcu | undefined {
  const fields = readOnlyBlock(blocks, { keyword: 'MCU', key: 'selected', example: 'uno' }, MCU_SETTINGS, report);
  const { selected, serial } = readSettings(fields, MCU_SETTINGS, report);
  if (selected === undefined) return undefined;

  const board = findByName(BOARDS, selected);
  if (!board) {
    const { choices } = MCU_SETTINGS.selected;
    const { message, fix } = otherPart(selected, choices) ?? {
      message: `There is no board ${quote(selected)}.`,
      fix: suggest(selected, choices),
    };
    report.add('unknown_board', fields.get('selected')?.at ?? 0, message, fix);
    return undefined;
  }
  if (board.usb?.isOnlySocket && !fields.has('serial')) return { board, serial: 'usb' };
  if (serial === 'uart' || board.usb) return { board, serial };
  const message = `The chip of the ${board.name} has no USB of its own.`;
  report.add(
    'bad_value',
    fields.get('serial')?.at ?? 0,
    message,
    "Remove serial: the board's socket works without it.",
  );
  return { board, serial: 'uart' };
}

/** The fields of a block that a file has exactly once. Its one required key may also be given as the block's name. */
function readOnlyBlock(
  blocks: Block[],
  { keyword, key, example }: { keyword: string; key: string; example: string },
  settings: object,
  report: Report,
): Fields {
  const [block, ...extras] = blocks.filter((block) => block.keyword === keyword);
  for (const { at } of extras) report.add('duplicate_block', at, `This is a second ${keyword}.`, 'Keep only one.');
  if (!block) {
    report.add('missing_block', 0, `There is no ${keyword} block.`, `Add one: ${keyword} { ${key}: ${example} }`);
    return new Map();
  }
  const fields = readFields(block, Object.keys(settings), report);
  if (fields.has(key)) return fields;
  if (block.name) return fields.set(key, { text: block.name, at: block.nameAt });
  report.add('missing_key', block.at, `${keyword} needs ${key}.`, `Add it, as in ${key}: ${example}`);
  return fields;
}
