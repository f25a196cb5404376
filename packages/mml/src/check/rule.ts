import type { Board } from '../catalog/board.ts';
import { RULE_SETTINGS } from '../catalog/keys.ts';
import type { Rule } from '../device.ts';
import type { Report } from '../report.ts';
import { parseAmount, parseCondition } from '../syntax/parse-condition.ts';
import { readSettings } from './fields.ts';
import type { Declared } from './modules.ts';
import type { Source, Sources } from './sources.ts';

/** The `on_when` and `hysteresis` of an output. */
export function readRule(
  output: Declared,
  sources: Sources,
  board: Board | undefined,
  report: Report,
): Rule | undefined {
  const { fields, type, name } = output;
  if (!type.withoutRule) return undefined;
  if (!fields.has('on_when')) {
    const fix = 'Add a condition, as in on_when: sensor.temperature > 28';
    const hysteresis = fields.get('hysteresis');
    if (hysteresis) report.add('missing_key', hysteresis.at, 'hysteresis needs on_when.', fix);
    else if (type.withoutRule === 'off') report.add('never_switched', output.at, `Nothing switches ${name} on.`, fix);
    return undefined;
  }
  const at = fields.get('on_when')?.at ?? 0;
  const { on_when: onWhen, hysteresis = '0' } = readSettings(fields, RULE_SETTINGS, report);
  const condition = onWhen === undefined ? undefined : parseCondition(onWhen, at, report);
  const source = condition && sources.find(condition, at, report);
  if (!condition || !source) return undefined;

  const { operator } = condition;
  const hysteresisAt = fields.get('hysteresis')?.at ?? at;
  const threshold = parseAmount(condition.amount, source.about.unit, at, report);
  const band = parseAmount(hysteresis, source.about.unit, hysteresisAt, report);
  if (threshold === undefined || band === undefined) return undefined;
  const doubt = source.about.doubt?.(condition.amount);
  if (doubt) report.add('ambiguous_number', at, doubt.message, doubt.fix);
  if (band < 0) report.add('bad_value', hysteresisAt, 'hysteresis cannot be negative.', 'Remove the minus sign.');
  if (band > 0 && (operator === '==' || operator === '!='))
    report.add(
      'bad_condition',
      hysteresisAt,
      `hysteresis has no meaning with ${operator}.`,
      'Remove it, or use < or >.',
    );

  const holdThreshold = Number((operator.startsWith('>') ? threshold - band : threshold + band).toFixed(4));
  const rule = { module: source.module, reading: source.reading, operator, threshold, holdThreshold };
  if (board) checkRange(rule, source, board, at, report);
  return rule;
}

function checkRange(rule: Rule, { about, settings }: Source, board: Board, at: number, report: Report): void {
  const [min, max] = about.range(board, settings);
  const divides = (limit: number) =>
    limit >= min &&
    limit <= max &&
    !(limit === max && ['>', '<='].includes(rule.operator)) &&
    !(limit === min && ['<', '>='].includes(rule.operator));
  if (divides(rule.threshold) && divides(rule.holdThreshold)) return;
  const range = `${rule.module}.${rule.reading} runs from ${min} to ${max}${about.unit ? ` ${about.unit}` : ''}`;
  if (divides(rule.threshold))
    report.add('out_of_range', at, `${range}, so the output never goes off again.`, 'Make hysteresis smaller.');
  else report.add('out_of_range', at, `${range}, so this never changes.`, 'Compare with a number inside that range.');
}
