import { type Board, canOutput, type Family, type Pin, type PinDuty } from './catalog/board.ts';
import { BOARDS, MODULES } from './catalog/index.ts';
import { MCU_SETTINGS, PROJECT_SETTINGS, RULE_SETTINGS } from './catalog/keys.ts';
import type { InputNeed, ModuleType, PinNeed } from './catalog/module.ts';
import type { Setting } from './catalog/setting.ts';

interface Item {
  key: string;
  aliases: string[];
  name: string;
  description: string;
  settings: { key: string; description: string; expected: string; default: string | null; choices: string[] | null }[];
  /** A whole, valid file. */
  example: string;
}

export interface LibraryBoard extends Item {
  kind: 'board';
  family: Family;
  wifi: boolean;
  pins: (Pick<Pin, 'key' | 'label' | 'analog'> &
    Record<'input' | 'output' | 'pwm' | 'interrupt', boolean> & { duty: PinDuty | null })[];
}

export interface LibraryModule extends Item {
  kind: 'module';
  /** Its `class`, `bus`, `protocol` and `feature`, where it has them. */
  traits: Record<string, string>;
  /** The keys of the boards that it works on, and of the modules that come with it. */
  boards: string[];
  needs: string[];
  pins: { key: string; use: PinNeed['use']; wiring: string }[];
  readings: { key: string; description: string; unit: string | null }[];
  /** Its own pins, which other modules name as `module.pin`. */
  offers: string[];
  /** The setting whose value is `module.reading`. */
  inputKey: string | null;
}

export type LibraryItem = LibraryBoard | LibraryModule;

/** The catalog as plain JSON. */
export function library(): LibraryItem[] {
  return [...BOARDS.map(describeBoard), ...MODULES.map(describeModule)];
}

/** The keys of the two blocks that are not in the catalog. */
export function blockSettings(): Record<'PROJECT' | 'MCU', Item['settings']> {
  return { PROJECT: describeSettings(PROJECT_SETTINGS), MCU: describeSettings(MCU_SETTINGS) };
}

function describeBoard({ key, aliases = [], name, description, family, hasWifi, usb, pins }: Board): LibraryBoard {
  return {
    kind: 'board',
    key,
    aliases: [...aliases],
    name,
    description,
    family,
    wifi: hasWifi,
    pins: pins.map((pin) => ({
      key: pin.key,
      label: pin.label,
      analog: pin.analog,
      input: pin.only !== 'analog',
      output: canOutput(pin),
      pwm: pin.pwm !== undefined,
      interrupt: pin.interrupt !== undefined,
      duty: pin.duty ?? null,
    })),
    settings: describeSettings(
      usb ? { serial: { ...MCU_SETTINGS.serial, default: usb.isOnlySocket ? 'usb' : 'uart' } } : {},
    ),
    example: wholeFile('Blink', key, 'MODULE led { blink: 500ms }'),
  };
}

export function describeModule(type: ModuleType): LibraryModule {
  const { key, aliases = [], name, description, needs = [], offers = [], inputs } = type;
  const boards = BOARDS.filter((board) => board.hasWifi || !type.isNetwork).map((board) => board.key);
  return {
    kind: 'module',
    key,
    aliases: [...aliases],
    name,
    description,
    traits: Object.fromEntries(Object.entries(type.traits).map(([trait, [word = '']]) => [trait, word])),
    boards,
    needs: needs.map((need) => need.key),
    pins: Object.entries(type.pins).map(([key, { use, wiring }]) => ({ key, use, wiring })),
    settings: describeSettings({
      ...(inputs && inputSetting(inputs)),
      ...type.settings,
      ...(type.withoutRule && RULE_SETTINGS),
    }),
    readings: Object.entries(type.readings).map(([key, { description, unit = null }]) => ({ key, description, unit })),
    offers: offers.map((pin) => pin.key),
    inputKey: inputs?.key ?? null,
    example: wholeFile(`${key}_example`, boards[0] ?? '', type.example),
  };
}

function inputSetting({ key, description, isList }: InputNeed) {
  return {
    [key]: { description, expected: isList ? 'a list such as [air.temperature, air.humidity]' : 'module.reading' },
  };
}

function describeSettings(settings: Record<string, Omit<Setting, 'read'>>): Item['settings'] {
  return Object.entries(settings).map(([key, { description, expected, choices, ...rest }]) => ({
    key,
    description,
    expected,
    default: rest.default ?? null,
    choices: choices ? [...choices] : null,
  }));
}

function wholeFile(name: string, board: string, modules: string): string {
  return `PROJECT { name: ${name} }\nMCU { selected: ${board} }\n${modules}\n`;
}
