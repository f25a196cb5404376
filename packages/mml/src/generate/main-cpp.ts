import type { Board } from '../catalog/board.ts';
import type { Argument } from '../catalog/module.ts';
import type { Device, Module, Rule } from '../device.ts';
import { cFloat, cLiteral } from './c-literal.ts';
import { headerOf } from './headers.ts';
import { slugOf } from './slug.ts';

/** With a prefix, because a module may be called `switch` or `min`. */
const variable = (name: string) => `module_${name.replaceAll('-', '_')}`;

export function mainCpp(device: Device): string {
  const { name, version, board } = device;
  // Expanders first, since other modules use their pins.
  const modules = device.modules.toSorted((a, b) => Number(!a.type.offers) - Number(!b.type.offers));
  const outputs = modules.filter(({ type }) => type.withoutRule);
  const others = modules.filter(({ type }) => !type.withoutRule);
  const headers = new Set([...modules.map(({ type }) => headerOf(type)), 'runtime.h']);
  const greeting = JSON.stringify({ project: name, version, board: board.key });
  const call = (method: string) => (module: Module) => `${variable(module.name)}.${method};`;

  const sections = [
    [...headers].sort().map((header) => `#include "${header}"`),
    modules.map((module) => declaration(module, board, slugOf(name))),
    voidFunction('switchOutputsOff', outputs.map(call('set(false)'))),
    voidFunction('setup', [
      // Outputs first, so that their pins float for the shortest time.
      ...outputs.map(call('begin()')),
      'beginSerial();',
      `Serial.println(F(${cLiteral(greeting)}));`,
      ...others.map(call('begin()')),
    ]),
    voidFunction('loop', [
      ...(modules.length > 0 ? ['const uint32_t now = millis();'] : []),
      ...others.map(call('update(now)')),
      ...modules.flatMap(handOvers),
      ...(outputs.some(({ rule }) => rule) ? ['// A failed reading is NAN, for which no condition holds.'] : []),
      ...outputs.map((module) => `${variable(module.name)}.set(${condition(module)});`),
      ...outputs.map(call('update(now)')),
    ]),
  ];
  return `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}

function voidFunction(name: string, lines: string[]): string[] {
  return [`void ${name}() {`, ...lines.map((line) => `  ${line}`), '}'];
}

function declaration({ name, type, pins, settings }: Module, board: Board, slug: string): string {
  const list = [cLiteral(name), ...labelled(type.driver.arguments({ pins, settings, board, slug }), cLiteral)];
  return `static ${type.driver.className} ${variable(name)}(${list.join(', ')});`;
}

/** Texts stay in flash here, which spares the Uno's RAM. */
function handOvers({ name, type, settings, inputs }: Module): string[] {
  return inputs.map((input, index) => {
    const rest = labelled(type.inputs?.arguments(input, index, settings) ?? {}, (text) => `F(${cLiteral(text)})`);
    return `${variable(name)}.take(${[`${variable(input.module)}.${input.reading}`, ...rest].join(', ')});`;
  });
}

function labelled(values: Record<string, Argument>, spellText: (text: string) => string): string[] {
  const spell = (value: Argument) => {
    if (typeof value === 'string') return spellText(value);
    if (typeof value !== 'object') return cLiteral(value);
    if ('hex' in value) return `0x${value.hex.toString(16).toUpperCase()}`;
    return value.expander ? `Gpio(${variable(value.expander)}, ${value.number})` : (value.symbol ?? value.number);
  };
  return Object.entries(values).map(([parameter, value]) => `/*${parameter}=*/${spell(value)}`);
}

function condition({ name, type, rule }: Module): string {
  if (!rule) return String(type.withoutRule === 'on');
  const reading = `${variable(rule.module)}.${rule.reading}`;
  const comparison = `${reading} ${rule.operator} ${limit(name, rule)}`;
  return rule.operator === '!=' ? `!isnan(${reading}) && ${comparison}` : comparison;
}

function limit(output: string, { threshold, holdThreshold }: Rule): string {
  if (holdThreshold === threshold) return cFloat(threshold);
  return `(${variable(output)}.isOn() ? ${cFloat(holdThreshold)} : ${cFloat(threshold)})`;
}
