import { spellAddress } from '../catalog/i2c.ts';
import { oneOf, type Report } from '../report.ts';
import type { Declared } from './modules.ts';

/** An address is set on the part itself, so a taken one is reported and never replaced. */
export function checkAddresses(modules: Declared[], report: Report): void {
  const onBus = modules.flatMap((module) =>
    typeof module.settings.address === 'number' ? [{ module, address: spellAddress(module.settings.address) }] : [],
  );
  const taken = new Set(onBus.map(({ address }) => address));
  const owners = new Map<string, string>();
  for (const { module, address } of onBus) {
    const { name, type, fields, at } = module;
    const owner = owners.get(address);
    if (!owner) {
      owners.set(address, name);
      continue;
    }
    const free = type.settings.address?.choices?.filter((choice) => !taken.has(choice)) ?? [];
    const fix =
      free.length > 0
        ? `Set the part to ${oneOf(free.slice(0, 3))}, and write that as its address.`
        : `Remove ${name}: ${type.key} has no other address free.`;
    const message = `${name} and ${owner} both have the I2C address ${address}.`;
    report.add('address_clash', fields.get('address')?.at ?? at, message, fix);
  }
}
