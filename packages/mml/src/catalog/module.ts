import type { Board, Family, Pin } from './board.ts';
import type { Connection } from './connection.ts';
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
  /** Pins of its own, which other modules name as `module.pin`. */
  offers?: Pin[];
  settings: Own;
  /** Why settings that are each valid do not go together, and at which key to say so. */
  objection?(settings: ValuesOf<Own>): (Objection & { key: string }) | undefined;
  readings: Record<string, Reading<Own>>;
  /** Present if it takes other modules' readings. */
  inputs?: InputNeed<Own>;
  /** Present for an output, which takes `on_when`: its state when it has none. */
  withoutRule?: 'on' | 'off';
  /** It needs a radio, and a device has at most one. */
  isNetwork?: true;
  /** Added when the file lacks them. */
  needs?: ModuleType[];
  libraries?: ArduinoLibrary[];
  /** Whole blocks, which are valid on any board that the module suits. */
  example: string;
  connections?(module: Placed<Own, PinKey>): Connection[];
  driver: Driver<Own, PinKey>;
}

/** A module on its board. */
export interface Placed<Own extends Settings = Settings, PinKey extends string = string> {
  pins: Record<PinKey, Pin>;
  settings: ValuesOf<Own>;
  board: Board;
}

export interface Objection {
  message: string;
  fix: string;
}

export interface PinNeed<Own extends Settings = Settings> {
  use: 'output' | 'input' | 'analog' | 'pwm' | 'interrupt' | 'sda' | 'scl';
  /** What to connect to it. */
  wiring: string;
  prefersBuiltInLed?: true;
  /** It switches something that must not go on by itself. */
  drivesLoad?: true;
  /** It is slow enough for a pin of an expander. Its driver then takes a `Gpio`. */
  acceptsExpander?: true;
  /** Why a pin that is fit for that use still will not do. */
  objection?(pin: Pin, settings: ValuesOf<Own>, board: Board): Objection | undefined;
}

export type Range = [min: number, max: number];

export interface Reading<Own extends Settings = Settings> {
  description: string;
  unit?: string;
  /** How many a display shows. None, if this is left out. */
  decimals?: number;
  range(board: Board, settings: ValuesOf<Own>): Range;
  /** Why a threshold, as it is written, may not be what its author meant. */
  doubt?(amount: string): Objection | undefined;
}

/** A key whose value is `module.reading`, or a list of those. */
export interface InputNeed<Own extends Settings = Settings> {
  key: string;
  description: string;
  isList: boolean;
  /** Settings that mean nothing without it. */
  dependents?: string[];
  atMost(settings: ValuesOf<Own>): number;
  /** Without the key, it takes the device's readings in order, as many as fit. */
  defaultsToAll?: true;
  /** Why the settings do not suit this reading, and the key to blame. */
  objection?(input: Input, settings: ValuesOf<Own>): (Objection & { key: string }) | undefined;
  /** The loop passes each reading to the driver's `take(value, …)`, and these after it. */
  arguments(input: Input, index: number, settings: ValuesOf<Own>): Record<string, Argument>;
}

export interface Input extends Pick<Reading, 'unit' | 'decimals'> {
  module: string;
  reading: string;
  range: Range;
}

export interface ArduinoLibrary {
  name: string;
  header: string;
  /** With its owner and exact version. */
  platformio: string;
  /** Only boards of this family need it. */
  family?: Family;
}

export type Argument = string | number | boolean | Pin | { hex: number };

/**
 * A C++ class with `begin()`, `update(now)` and a public float for each reading, which is NAN while there is none.
 * An output also has `set(on)` and `isOn()`. Its constructor takes the module's name, then the arguments.
 */
export interface Driver<Own extends Settings, PinKey extends string> {
  className: string;
  /** It never holds anything from the file. */
  code: string;
  /** In place of `code`, where a family's core has too little in common with the others. */
  codeFor?: Partial<Record<Family, string>>;
  /**
   * By parameter name, in order. The generator writes them as literals, so a driver cannot leave one unescaped.
   * `slug` is the project's name, fit for a host name.
   */
  arguments(module: Placed<Own, PinKey> & { slug: string }): Record<string, Argument>;
}

/** Checks a module's code against its own pins and settings, then forgets them so that all fit in one list. */
export function defineModule<Own extends Settings, PinKey extends string>(type: ModuleType<Own, PinKey>): ModuleType {
  return type as ModuleType;
}

export function yesOrNo(description: string) {
  return { description, range: (): Range => [0, 1] };
}
