import { rail, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { choice, withDefault } from '../setting.ts';

export const relay = defineModule({
  key: 'relay',
  name: 'Relay',
  description: 'Switches a load while `on_when` holds. It starts off.',
  traits: { class: ['Actuator', 'Output', 'Switch'], bus: ['GPIO', 'Digital'] },
  pins: {
    pin: {
      use: 'output',
      wiring: 'The input of a relay board or transistor, never the coil itself.',
      acceptsExpander: true,
      drivesLoad: true,
    },
  },
  settings: {
    active: withDefault('high', choice('The level that closes it. Many relay boards need low.', ['high', 'low'])),
  },
  readings: {},
  withoutRule: 'off',
  example: `MODULE soil { type: adc }
MODULE pump { type: relay; on_when: soil.percent < 30; hysteresis: 10 }`,
  connections: ({ pins, board }) => [
    signal('IN', pins.pin, { note: 'Use a relay board or a transistor: a pin cannot drive the coil itself.' }),
    rail('VCC', board, 'fiveVolts', 'For a board with a 5 V coil. Several of them need a supply of their own.'),
    rail('GND', board, 'ground'),
  ],
  driver: {
    className: 'Relay',
    arguments: ({ pins, settings }) => ({ pin: pins.pin, isActiveLow: settings.active === 'low' }),
    code: `#include "output.h"

using Relay = Output;
`,
  },
});
