import { oneOf } from '../report.ts';
import type { Objection } from './module.ts';
import { fold } from './names.ts';

/** A key that a block may have. */
export interface Setting<Value = unknown> {
  description: string;
  /** Completes "… must be". */
  expected: string;
  /** As it would be written in MML. */
  default?: string;
  choices?: readonly string[];
  /** Nothing for text that is not such a value. */
  read(text: string): Value | undefined;
  /** Why a valid value may not be what its author meant. */
  doubt?(text: string): Objection | undefined;
}

export type ValuesOf<Settings extends Record<string, Setting>> = {
  [Key in keyof Settings]: Settings[Key] extends { default: string }
    ? NonNullable<ReturnType<Settings[Key]['read']>>
    : ReturnType<Settings[Key]['read']>;
};

export function withDefault<Value>(value: string, setting: Setting<Value>): Setting<Value> & { default: string } {
  return { ...setting, default: value };
}

export function text(description: string, maxLength: number): Setting<string> {
  return {
    description,
    expected: `text of 1 to ${maxLength} characters`,
    read: (value) => (value.trim() && value.length <= maxLength && !/[\p{Cc}\p{Cs}]/u.test(value) ? value : undefined),
  };
}

export function matching(description: string, pattern: RegExp, expected: string): Setting<string> {
  return { description, expected, read: (value) => (pattern.test(value) ? value : undefined) };
}

export function choice<const Choice extends string>(description: string, choices: Choice[]): Setting<Choice> {
  return {
    description,
    expected: oneOf(choices),
    choices,
    read: (value) => choices.find((it) => fold(it) === fold(value)),
  };
}

export function integer(description: string, min: number, max: number): Setting<number> {
  return {
    description,
    expected: `a whole number from ${min} to ${max}`,
    read: (value) => (/^-?\d+$/.test(value) ? within(Number(value), min, max) : undefined),
  };
}

export function decimal(description: string): Setting<number> {
  return {
    description,
    expected: 'a number such as 28 or -0.5',
    read: (value) => (/^-?\d{1,6}(?:\.\d{1,4})?$/.test(value) ? Number(value) : undefined),
  };
}

/** The sign may be left out. */
export function percent(description: string): Setting<number> {
  return {
    description,
    expected: 'a percentage from 0% to 100%',
    read: (value) => within(Number(/^(\d{1,3}(?:\.\d)?) ?%?$/.exec(value)?.[1]), 0, 100),
    doubt(value) {
      const share = Number(value);
      if (!(share > 0 && share <= 1)) return undefined;
      return {
        message: `${value} is read as ${share}%.`,
        fix: `Did you mean ${Math.round(share * 100)}%? If not, write ${share}%.`,
      };
    },
  };
}

const DURATION = /^(\d{1,9}(?:\.\d{1,3})?) ?(ms|s|sec|m|min|h)$/i;
const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, sec: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

/** Read as milliseconds. The unit is required, since 500 could mean either of two things. */
export function duration(description: string, min: string, max: string): Setting<number> {
  return {
    description,
    expected: `a time with its unit (ms, s, min or h) from ${min} to ${max}`,
    read: (value) => within(milliseconds(value), milliseconds(min), milliseconds(max)),
  };
}

function milliseconds(time: string): number {
  const [, amount, unit = ''] = DURATION.exec(time) ?? [];
  return Math.round(Number(amount) * (MILLISECONDS[unit.toLowerCase()] ?? Number.NaN));
}

function within(value: number, min: number, max: number): number | undefined {
  return value >= min && value <= max ? value : undefined;
}
