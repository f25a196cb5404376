import { OUTPUT_H } from '../../generate/output-h.ts';
import { defineModule } from '../module.ts';
import { choice, withDefault } from '../setting.ts';

export const relay = defineModule({
  key: 'relay',
  name: 'Relay',
  description: 'Switches a load while `on_when` holds. It starts off.',
  traits: { class: ['Actuator', 'Output', 'Switch'], bus: ['GPIO', 'Digital'] },
  pins: { pin: { use: 'output', wiring: 'The input of a relay board or transistor, never the coil itself.' } },
  settings: {
    active: withDefault('high', choice('The level that closes it. Many relay boards need low.', ['high', 'low'])),
  },
  readings: {},
  withoutRule: 'off',
  example: `MODULE soil { type: adc }
MODULE pump { type: relay; on_when: soil.percent < 30; hysteresis: 10 }`,
  driver: {
    className: 'Relay',
    support: { 'output.h': OUTPUT_H },
    arguments: ({ pins, settings }) => ({ pin: pins.pin.number, isActiveLow: settings.active === 'low' }),
    code: `#include "output.h"

using Relay = Output;
`,
  },
});
