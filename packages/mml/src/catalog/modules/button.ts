import { rail, signal } from '../connection.ts';
import { defineModule, yesOrNo } from '../module.ts';
import { externalPull, missingPull, pullSetting } from '../pull.ts';
import { choice, duration, withDefault } from '../setting.ts';

export const button = defineModule({
  key: 'button',
  name: 'Button',
  description: 'A push button, switch or other contact.',
  traits: { class: ['Sensor', 'Input'], bus: ['GPIO', 'Digital'] },
  settings: {
    active: withDefault('low', choice('The level while it is pressed.', ['low', 'high'])),
    pull: pullSetting('The resistor that holds the other level.'),
    debounce: withDefault('30ms', duration('How long a level must last to count.', '1ms', '10s')),
  },
  pins: {
    pin: {
      use: 'input',
      wiring: 'One side of the button. The other goes to GND, or to the supply with `active: high`.',
      acceptsExpander: true,
      objection: (pin, { active, pull }, board) => missingPull(pin, board, pull, active === 'high' ? 'down' : 'up'),
    },
  },
  readings: {
    pressed: yesOrNo('1 while it is pressed, else 0.'),
    toggled: yesOrNo('Starts at 0 and flips with each press.'),
  },
  example: `MODULE button { }
MODULE lamp { type: led; on_when: button.toggled == 1 }`,
  connections: ({ pins, settings: { active, pull }, board }) => [
    signal('One side', pins.pin, externalPull(pull, active === 'high' ? 'down' : 'up')),
    rail('Other side', board, active === 'high' ? 'supply' : 'ground'),
  ],
  driver: {
    className: 'Button',
    arguments: ({ pins, settings }) => ({
      pin: pins.pin,
      isActiveLow: settings.active === 'low',
      hasInternalPull: settings.pull === 'internal',
      debounceMs: settings.debounce,
    }),
    code: `#include "digital_pin.h"

class Button {
 public:
  float pressed = NAN;
  float toggled = 0;

  Button(const char *name, Gpio pin, bool isActiveLow, bool hasInternalPull, uint32_t debounceMs)
      : name_(name), pin_(pin), isActiveLow_(isActiveLow), hasInternalPull_(hasInternalPull), debounceMs_(debounceMs) {}

  void begin() {
    pin_.beginInput(!hasInternalPull_ ? Pull::None : isActiveLow_ ? Pull::Up : Pull::Down);
    changedAt_ = millis();
  }

  void update(uint32_t now) {
    if (!pin_.isReachable()) return fail(now);
    const bool isDown = pin_.read() != isActiveLow_;
    if (isDown != wasDown_) changedAt_ = now;
    wasDown_ = isDown;
    if (pressed != isDown && now - changedAt_ >= debounceMs_) {
      // A button that is held at power-up has not been pressed.
      if (pressed == 0) isToggled_ = !isToggled_;
      pressed = isDown;
      toggled = isToggled_;
      reminder_.reset();
    }
    if (!isnan(pressed) && reminder_.isDue(now)) report().send();
  }

 private:
  void fail(uint32_t now) {
    if (!isnan(toggled)) reminder_.reset();
    pressed = toggled = NAN;
    changedAt_ = now;
    if (reminder_.isDue(now)) report().text(F("error"), F("its expander does not answer")).send();
  }

  Report report() const {
    Report report(name_);
    report.number(F("pressed"), pressed).number(F("toggled"), toggled);
    return report;
  }

  const char *const name_;
  const Gpio pin_;
  const bool isActiveLow_;
  const bool hasInternalPull_;
  const uint32_t debounceMs_;
  Every reminder_{REMINDER_MS};
  bool wasDown_ = false;
  bool isToggled_ = false;
  uint32_t changedAt_ = 0;
};
`,
  },
});
