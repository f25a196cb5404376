import { OUTPUT_H } from '../../generate/output-h.ts';
import { defineModule } from '../module.ts';
import { choice, duration, withDefault } from '../setting.ts';

export const led = defineModule({
  key: 'led',
  name: 'LED',
  description: 'Lights or blinks: always, or while `on_when` holds.',
  traits: { class: ['Actuator', 'Output', 'Indicator'], bus: ['GPIO', 'Digital'] },
  pins: { pin: { use: 'output', wiring: 'The LED, in series with 330 Ω.', prefersBuiltInLed: true } },
  settings: {
    blink: duration('How long it is lit, and then how long it is dark.', '20ms', '1h'),
    active: withDefault('high', choice('The level that lights it.', ['high', 'low'])),
  },
  readings: {},
  withoutRule: 'on',
  example: 'MODULE status { type: led; blink: 500ms }',
  driver: {
    className: 'Led',
    support: { 'output.h': OUTPUT_H },
    arguments: ({ pins, settings }) => ({
      pin: pins.pin.number,
      isActiveLow: settings.active === 'low',
      blinkMs: settings.blink ?? 0,
    }),
    code: `#include "output.h"

class Led : public Output {
 public:
  // With a blinkMs of 0 it shines steadily.
  Led(const char *name, uint8_t pin, bool isActiveLow, uint32_t blinkMs)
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
