import type { Operator } from '../device.ts';
import { quote, type Report } from '../report.ts';

export interface Condition {
  module: string;
  reading: string;
  operator: Operator;
  /** Not yet a number, because the unit that it may carry depends on the reading. */
  amount: string;
}

const CONDITION = /^([\w-]+)\.([\w-]+) *([<>]=?|[=!]=|[≥≤≠]) *([^\s<>=].*)$/;
const TYPESET: Record<string, Operator> = { '≥': '>=', '≤': '<=', '≠': '!=' };
const AMOUNT = /^([+\u2212\u2013-]?)(\d{1,6}(?:\.\d{1,4})?|\.\d{1,4}) ?([°%A-Za-z]*)$/;
const TWO_CONDITIONS = /&&|\|\|| (?:and|or) /i;

export function parseCondition(text: string, at: number, report: Report): Condition | undefined {
  if (TWO_CONDITIONS.test(text)) {
    report.add('bad_condition', at, 'on_when takes one comparison.', 'Keep the one that matters most.');
    return undefined;
  }
  const [, module, reading, operator, amount] = CONDITION.exec(text.trim()) ?? [];
  if (module && reading && operator && amount)
    return { module, reading, operator: TYPESET[operator] ?? (operator as Operator), amount };
  const fix = 'Write it like sensor.temperature > 28 or button.pressed == 1, with > >= < <= == or !=.';
  report.add('bad_condition', at, 'on_when must compare a reading with a number.', fix);
  return undefined;
}

/** A number, which may be followed by the reading's own unit. */
export function parseAmount(text: string, unit: string | undefined, at: number, report: Report): number | undefined {
  const [, sign, digits, written = ''] = AMOUNT.exec(text) ?? [];
  const plain = (symbol: string) => symbol.replace('°', '').toLowerCase();
  if (digits && (written === '' || plain(written) === plain(unit ?? '')))
    return sign && sign !== '+' ? 0 - Number(digits) : Number(digits);

  if (digits) {
    const message = `This reading ${unit ? `is in ${unit}` : 'has no unit'}, and the number is in ${quote(written)}.`;
    report.add('bad_condition', at, message, unit ? `Give the number in ${unit}.` : 'Remove the unit.');
  } else {
    const fix = 'Write it like 28 or -0.5, with a point and up to 4 decimals. Yes is 1 and no is 0.';
    report.add('bad_condition', at, `${quote(text)} is not a number.`, fix);
  }
  return undefined;
}
