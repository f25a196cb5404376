import type { Connection } from '@holdpoint/mml';
import { t } from '../../i18n/t.ts';

export type Resistor = NonNullable<Connection['resistor']>;

export function sizeOf({ ohms }: Resistor): string {
  return ohms >= 1000 ? t('{size, number} kΩ', { size: ohms / 1000 }) : t('{size, number} Ω', { size: ohms });
}

export function describeResistor(resistor: Resistor): string {
  const size = sizeOf(resistor);
  return {
    series: t('With {size} in series.', { size }),
    'pull-up': t('With {size} to the supply.', { size }),
    'pull-down': t('With {size} to ground.', { size }),
  }[resistor.placement];
}
