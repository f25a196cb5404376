import { type Board, isBuiltInLed, type Pin } from '../board.ts';
import { rail, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { choice, duration } from '../setting.ts';

function isActiveLow(pin: Pin, board: Board, active: string | undefined): boolean {
  return (active ?? (isBuiltInLed(pin, board) ? board.builtInLed?.active : 'high')) === 'low';
}

export const led = defineModule({
  key: 'led',
  name: 'LED',
  description: 'Lights or blinks: always, or while `on_when` holds.',
  traits: { class: ['Actuator', 'Output', 'Indicator'], bus: ['GPIO', 'Digital'] },
  pins: {
    pin: { use: 'output', wiring: 'The LED, in series with 330 Ω.', prefersBuiltInLed: true, acceptsExpander: true },
  },
  settings: {
    blink: duration('How long it is lit, and then how long it is dark.', '20ms', '1h'),
    active: choice("The level that lights it. By default high, or whichever the board's own LED needs.", [
      'high',
      'low',
    ]),
  },
  readings: {},
  withoutRule: 'on',
  example: 'MODULE status { type: led; blink: 500ms }',
  connections({ pins: { pin }, settings, board }) {
    if (isBuiltInLed(pin, board)) return [signal('LED', pin, { isBuiltIn: true, note: "The board's own LED." })];
    const resistor = { ohms: 330, placement: 'series' } as const;
    return isActiveLow(pin, board, settings.active)
      ? [signal('Cathode (−)', pin, { resistor }), rail('Anode (+)', board, 'supply')]
      : [signal('Anode (+)', pin, { resistor }), rail('Cathode (−)', board, 'ground')];
  },
  driver: {
    className: 'Led',
    arguments: ({ pins, settings, board }) => ({
      pin: pins.pin,
      isActiveLow: isActiveLow(pins.pin, board, settings.active),
      blinkMs: settings.blink ?? 0,
    }),
    code: `#include "output.h"

class Led : public Output {
 public:
  // With a blinkMs of 0 it shines steadily.
  Led(const char *name, Gpio pin, bool isActiveLow, uint32_t blinkMs)
      : Output(name, pin, isActiveLow), blinkMs_(blinkMs), blink_(blinkMs) {}

  void update(uint32_t now) {
    Output::update(now);
    if (!isOn()) {
      blink_.reset();
      isLit_ = false;
    } else if (blinkMs_ > 0 && blink_.isDue(now)) {
      isLit_ = !isLit_;
      write(isLit_);
    }
  }

 private:
  const uint32_t blinkMs_;
  Every blink_;
  bool isLit_ = false;
};
`,
  },
});
