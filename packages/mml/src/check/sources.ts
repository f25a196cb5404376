import type { Reading } from '../catalog/module.ts';
import { fold } from '../catalog/names.ts';
import { oneOf, quote, type Report } from '../report.ts';
import { suggest, suggester } from '../suggest.ts';
import type { Condition } from '../syntax/parse-condition.ts';
import type { Declared } from './modules.ts';

export interface Source {
  module: string;
  reading: string;
  about: Reading;
  /** Those of its module, on which its range may depend. */
  settings: Record<string, unknown>;
}

/** The readings that conditions and inputs may name. */
export interface Sources {
  all(): Source[];
  find(name: Pick<Condition, 'module' | 'reading'>, at: number, report: Report): Source | undefined;
}

/** `names` are folded. A name with no module is that of a broken one, which needs no second error. */
export function sourcesAmong(modules: Declared[], names: Set<string>): Sources {
  const byName = new Map(modules.map((module) => [fold(module.name), module]));
  const sensors = modules.filter(({ type }) => Object.keys(type.readings).length > 0);
  const suggestSensor = suggester(sensors.map(({ name }) => name));

  function fixFor(wanted: string): string {
    // People often write the type of a module that they named otherwise.
    const ofThatType = sensors.filter(({ type }) => type.key === wanted).map(({ name }) => name);
    if (ofThatType.length > 0) return `Did you mean ${oneOf(ofThatType.slice(0, 3))}?`;
    return sensors.length > 0 ? suggestSensor(wanted) : 'Add a sensor first.';
  }

  return {
    all: () =>
      sensors.flatMap(({ name, type, settings }) =>
        Object.entries(type.readings).map(([reading, about]) => ({ module: name, reading, about, settings })),
      ),
    find(condition, at, report) {
      const wanted = fold(condition.module);
      const source = byName.get(wanted);
      if (!source && names.has(wanted)) return undefined;
      if (!source || !sensors.includes(source)) {
        const message = source ? `${source.name} has no readings.` : `There is no module ${quote(condition.module)}.`;
        report.add('unknown_reading', at, message, fixFor(wanted));
        return undefined;
      }
      const { readings } = source.type;
      const [reading, about] = Object.entries(readings).find(([key]) => fold(key) === fold(condition.reading)) ?? [];
      if (reading && about) return { module: source.name, reading, about, settings: source.settings };
      const fix = suggest(condition.reading, Object.keys(readings));
      report.add('unknown_reading', at, `${source.name} has no reading ${quote(condition.reading)}.`, fix);
      return undefined;
    },
  };
}
