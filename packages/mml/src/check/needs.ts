import type { Board } from '../catalog/board.ts';
import { BOARDS } from '../catalog/index.ts';
import { fold } from '../catalog/names.ts';
import { oneOf, type Report } from '../report.ts';
import { readSettings } from './fields.ts';
import type { Declared } from './modules.ts';

export function checkNetwork(modules: Declared[], board: Board | undefined, report: Report): void {
  const network = modules.filter(({ type }) => type.isNetwork);
  for (const module of network) {
    const { name, type, at } = module;
    const first = network.find((other) => other.type === type);
    if (first !== module && fold(first?.name ?? '') !== fold(name))
      report.add('duplicate_module', at, `A device has only one ${type.key} module.`, `Remove ${name}.`);
    if (board && !board.hasWifi) {
      const fix = `Remove it, or select ${oneOf(BOARDS.filter(({ hasWifi }) => hasWifi).map(({ key }) => key))}.`;
      report.add('no_radio', at, `${name} needs Wi-Fi, and the ${board.name} has no radio.`, fix);
    }
  }
}

/** Adds what the modules need and the file lacks, each before the first that needs it. */
export function addNeeds(modules: Declared[], report: Report): Declared[] {
  const all: Declared[] = [];
  const has = (test: (module: Declared) => boolean) => modules.some(test) || all.some(test);
  for (const module of modules) {
    for (const type of module.type.needs ?? []) {
      if (has((other) => other.type === type)) continue;
      let name = type.key;
      for (let count = 2; has((other) => fold(other.name) === fold(name)); count++) name = `${type.key}${count}`;
      const fields = new Map();
      all.push({ name, at: module.at, type, fields, settings: readSettings(fields, type.settings, report) });
      const fix = `To change its settings, add MODULE ${type.key} { }`;
      report.add('module_added', module.at, `Added ${type.key}, which ${module.name} needs.`, fix);
    }
    all.push(module);
  }
  return all;
}
