import type { Board, Pin } from './board.ts';
import type { Named } from './names.ts';
import type { Setting, ValuesOf } from './setting.ts';

export const TRAITS = ['class', 'bus', 'protocol', 'feature'] as const;

type Settings = Record<string, Setting>;

export interface ModuleType<Own extends Settings = Settings, PinKey extends string = string> extends Named {
  name: string;
  description: string;
  /** The values that a file may state for each. The first is the catalog's own word. */
  traits: Partial<Record<(typeof TRAITS)[number], string[]>>;
  pins: Record<PinKey, PinNeed<Own>>;
  settings: Own;
  readings: Record<string, Reading>;
  /** Present for an output, which takes `on_when`: its state when it has none. */
  withoutRule?: 'on' | 'off';
  /** It needs a radio, and a device has at most one. */
  isNetwork?: true;
  /** Added when the file lacks them. */
  needs?: ModuleType[];
  libraries?: ArduinoLibrary[];
  /** Whole blocks, which are valid on any board that the module suits. */
  example: string;
  driver: Driver<Own, PinKey>;
}

export interface PinNeed<Own extends Settings = Settings> {
  use: 'output' | 'input' | 'analog';
  /** What to connect to it. */
  wiring: string;
  prefersBuiltInLed?: true;
  /** Why a pin that is fit for that use still will not do. */
  objection?(pin: Pin, settings: ValuesOf<Own>, board: Board): { message: string; fix: string } | undefined;
}

export interface Reading {
  description: string;
  unit?: string;
  range(board: Board): [min: number, max: number];
}

export interface ArduinoLibrary {
  name: string;
  header: string;
  /** With its owner and exact version. */
  platformio: string;
}

/**
 * A C++ class with `begin()`, `update(now)` and a public float for each reading, which is NAN while there is none.
 * An output also has `set(on)` and `isOn()`. Its constructor takes the module's name, then the arguments.
 */
export interface Driver<Own extends Settings, PinKey extends string> {
  className: string;
  /** It never holds anything from the file. */
  code: string;
  /** Headers that it shares with other drivers, by file name. */
  support?: Record<string, string>;
  /** By parameter name, in order. The generator writes them as literals, so a driver cannot leave one unescaped. */
  arguments(module: {
    pins: Record<PinKey, Pin>;
    settings: ValuesOf<Own>;
    /** The project's name, fit for a host name. */
    slug: string;
  }): Record<string, string | number | boolean>;
}

/** Checks a module's code against its own pins and settings, then forgets them so that all fit in one list. */
export function defineModule<Own extends Settings, PinKey extends string>(type: ModuleType<Own, PinKey>): ModuleType {
  return type as ModuleType;
}

export function yesOrNo(description: string): Reading {
  return { description, range: () => [0, 1] };
}
