import { rail, signal } from '../connection.ts';
import { defineModule, type Input } from '../module.ts';
import { choice, decimal, percent, withDefault } from '../setting.ts';

function spanOf({ range: [min, max] }: Input, { from = min, to = max }: Record<'from' | 'to', number | undefined>) {
  return { from, to };
}

export const pwm = defineModule({
  key: 'pwm',
  aliases: ['dimmer'],
  name: 'PWM output',
  description: 'Dims a light or slows a fan: to a fixed level or after a reading, always or while `on_when` holds.',
  traits: { class: ['Actuator', 'Output'], bus: ['PWM', 'GPIO'], protocol: ['PWM'] },
  pins: {
    pin: {
      use: 'pwm',
      wiring: 'The input of a MOSFET board or driver, or an LED in series with 330 Ω.',
      drivesLoad: true,
    },
  },
  settings: {
    duty: withDefault(
      '100%',
      percent('The share of the time that it is on. With `follows`, the most that this becomes.'),
    ),
    from: decimal('The reading at which the duty is 0. By default the lowest that it can be.'),
    to: decimal('The reading at which the duty is full. By default the highest that it can be.'),
    active: withDefault('high', choice('The level that means on.', ['high', 'low'])),
  },
  inputs: {
    key: 'follows',
    description: 'The reading that sets the duty. The output is off while it is missing or failed.',
    isList: false,
    dependents: ['from', 'to'],
    atMost: () => 1,
    objection(input, settings) {
      const { from, to } = spanOf(input, settings);
      if (from !== to) return undefined;
      const key = settings.to === undefined ? 'from' : 'to';
      return { key, message: `from and to are both ${to}.`, fix: 'Set them apart, or switch with on_when instead.' };
    },
    arguments: (input, _index, settings) => spanOf(input, settings),
  },
  readings: {},
  withoutRule: 'on',
  example: `MODULE knob { type: adc; interval: 100ms }
MODULE lamp { type: pwm; follows: knob.percent }`,
  connections: ({ pins, board }) => [
    signal('IN', pins.pin, { note: 'A motor or a strip needs a MOSFET and a supply of its own.' }),
    rail('GND', board, 'ground'),
  ],
  driver: {
    className: 'Pwm',
    arguments: ({ pins, settings }) => ({
      pin: pins.pin,
      isActiveLow: settings.active === 'low',
      dutyPercent: settings.duty,
    }),
    code: `#include "digital_pin.h"

class Pwm {
 public:
  Pwm(const char *name, uint8_t pin, bool isActiveLow, float dutyPercent)
      : name_(name), pin_(pin), isActiveLow_(isActiveLow), fullLevel_(dutyPercent * TOP / 100) {}

  void begin() { Gpio(pin_).beginOutput(isActiveLow_); }

  void take(float reading, float from, float to) {
    const float share = (reading - from) / (to - from);
    share_ = isnan(share) ? 0 : constrain(share, 0.0f, 1.0f);
  }

  void set(bool on) {
    isOn_ = on;
    const uint8_t level = on ? lroundf(fullLevel_ * share_) : 0;
    if (level == level_) return;
    level_ = level;
    analogWrite(pin_, isActiveLow_ ? TOP - level : level);
    reminder_.reset();
  }

  bool isOn() const { return isOn_; }

  void update(uint32_t now) {
    if (!reminder_.isDue(now)) return;
    Report(name_).number(F("on"), level_ > 0).number(F("duty"), level_ * 100.0f / TOP).send();
  }

 private:
  static const uint8_t TOP = 255;

  const char *const name_;
  const uint8_t pin_;
  const bool isActiveLow_;
  const float fullLevel_;
  Every reminder_{REMINDER_MS};
  float share_ = 1;
  uint8_t level_ = 0;
  bool isOn_ = false;
};
`,
  },
});
