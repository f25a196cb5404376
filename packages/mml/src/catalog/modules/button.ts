import { defineModule, yesOrNo } from '../module.ts';
import { choice, duration, withDefault } from '../setting.ts';

export const button = defineModule({
  key: 'button',
  name: 'Button',
  description: 'A push button, switch or other contact.',
  traits: { class: ['Sensor', 'Input'], bus: ['GPIO', 'Digital'] },
  settings: {
    active: withDefault('low', choice('The level while it is pressed.', ['low', 'high'])),
    pull: withDefault('internal', choice('The resistor that holds the other level.', ['internal', 'external'])),
    debounce: withDefault('30ms', duration('How long a level must last to count.', '1ms', '10s')),
  },
  pins: {
    pin: {
      use: 'input',
      wiring: 'One side of the button. The other goes to GND, or to the supply with `active: high`.',
      objection(pin, { active, pull }, board) {
        const needsPullDown = active === 'high';
        if (pull === 'external' || (!pin.inputOnly && (board.hasPullDowns || !needsPullDown))) return undefined;
        return {
          message: `${pin.key} has no internal pull-${needsPullDown ? 'down' : 'up'} resistor.`,
          fix: `Wire 10 kΩ from the pin to ${needsPullDown ? 'GND' : 'the supply'} and add pull: external.`,
        };
      },
    },
  },
  readings: {
    pressed: yesOrNo('1 while it is pressed, else 0.'),
    toggled: yesOrNo('Starts at 0 and flips with each press.'),
  },
  example: `MODULE button { }
MODULE lamp { type: led; on_when: button.toggled == 1 }`,
  driver: {
    className: 'Button',
    arguments: ({ pins, settings }) => ({
      pin: pins.pin.number,
      isActiveLow: settings.active === 'low',
      hasInternalPull: settings.pull === 'internal',
      debounceMs: settings.debounce,
    }),
    code: `#include "runtime.h"

class Button {
 public:
  float pressed = NAN;
  float toggled = 0;

  Button(const char *name, uint8_t pin, bool isActiveLow, bool hasInternalPull, uint32_t debounceMs)
      : name_(name), pin_(pin), isActiveLow_(isActiveLow), hasInternalPull_(hasInternalPull), debounceMs_(debounceMs) {}

  void begin() {
    pinMode(pin_, INPUT);
    if (hasInternalPull_ && isActiveLow_) pinMode(pin_, INPUT_PULLUP);
#ifdef INPUT_PULLDOWN
    if (hasInternalPull_ && !isActiveLow_) pinMode(pin_, INPUT_PULLDOWN);
#endif
    changedAt_ = millis();
  }

  void update(uint32_t now) {
    const bool isDown = (digitalRead(pin_) == LOW) == isActiveLow_;
    if (isDown != wasDown_) changedAt_ = now;
    wasDown_ = isDown;
    if (pressed != isDown && now - changedAt_ >= debounceMs_) {
      // A button that is held at power-up has not been pressed.
      if (pressed == 0) toggled = !toggled;
      pressed = isDown;
      reminder_.reset();
    }
    if (!isnan(pressed) && reminder_.isDue(now)) {
      Report(name_).number(F("pressed"), pressed).number(F("toggled"), toggled).send();
    }
  }

 private:
  const char *const name_;
  const uint8_t pin_;
  const bool isActiveLow_;
  const bool hasInternalPull_;
  const uint32_t debounceMs_;
  Every reminder_{REMINDER_MS};
  bool wasDown_ = false;
  uint32_t changedAt_ = 0;
};
`,
  },
});
