import type { ModuleType } from '../catalog/module.ts';
import type { Device } from '../device.ts';
import { COMMANDS_H } from './commands-h.ts';
import { CONSOLE_H } from './console-h.ts';
import { DIGITAL_PIN_H } from './digital-pin-h.ts';
import { I2C_CHIP_H } from './i2c-chip-h.ts';
import { OUTPUT_H } from './output-h.ts';
import { PIN_INTERRUPT_H } from './pin-interrupt-h.ts';
import { RUNTIME_H } from './runtime-h.ts';

/** What drivers may include. No name is also that of a core's header, which it would hide. */
const SHARED: Record<string, string> = {
  'commands.h': COMMANDS_H,
  'console.h': CONSOLE_H,
  'digital_pin.h': DIGITAL_PIN_H,
  'i2c_chip.h': I2C_CHIP_H,
  'output.h': OUTPUT_H,
  'pin_interrupt.h': PIN_INTERRUPT_H,
  'runtime.h': RUNTIME_H,
};

/** With a suffix, because `wifi.h` would hide `WiFi.h` where file names ignore case. */
export const headerOf = (type: ModuleType) => `${type.key}_module.h`;

/** The device's drivers and all that they include, by file name. */
export function headersOf({ modules, board }: Device): Map<string, string> {
  const headers = new Map([['runtime.h', RUNTIME_H]]);
  for (const { type } of modules) headers.set(headerOf(type), type.driver.codeFor?.[board.family] ?? type.driver.code);
  // A map's iterator also visits what is added on the way.
  for (const code of headers.values())
    for (const [name, shared] of Object.entries(SHARED))
      if (code.includes(`#include "${name}"`)) headers.set(name, shared);
  return headers;
}
