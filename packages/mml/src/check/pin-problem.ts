import type { Pin } from '../catalog/board.ts';
import type { PinNeed } from '../catalog/module.ts';
import type { Problem } from '../diagnostic.ts';
import type { Mcu } from './project-and-mcu.ts';

export interface PinUse extends Mcu {
  need: PinNeed;
  settings: Record<string, unknown>;
  usesWifi: boolean;
}

/** The worst that speaks against this use of a pin. Without a fix of its own, the fix is another pin. */
export function pinProblem(pin: Pin, use: PinUse): (Omit<Problem, 'fix'> & { fix?: string }) | undefined {
  const { need, settings, board, serial, usesWifi } = use;
  const { key, duty } = pin;
  if (duty === 'flash') return { code: 'flash_pin', message: `${key} is wired to the flash that holds the program.` };
  if (duty === serial) return { code: 'serial_pin', message: `${key} is the serial port, which prints the readings.` };
  if (need.use === 'output' && pin.inputOnly) return { code: 'input_only_pin', message: `${key} is input-only.` };
  if (need.use === 'analog' && pin.analog === 'no')
    return { code: 'unsuitable_pin', message: `${key} cannot measure a voltage.` };
  if (need.use === 'analog' && pin.analog === 'without_wifi' && usesWifi)
    return { code: 'unsuitable_pin', message: `${key} cannot measure a voltage while Wi-Fi is on.` };

  const objection = need.objection?.(pin, settings, board);
  if (objection) return { code: 'unsuitable_pin', ...objection };

  if (duty === 'strapping')
    return {
      code: 'strapping_pin',
      message: `${key} is a strapping pin: its level at reset changes how the chip starts.`,
    };
  if (duty) return { code: 'shared_pin', message: `${key} ${SHARED[duty]}.` };
  return undefined;
}

const SHARED = {
  psram: 'is taken by the PSRAM on some modules',
  usb: "is the chip's own USB port, which will stop working",
  uart: 'belongs to the UART on which the chip logs as it starts',
};
