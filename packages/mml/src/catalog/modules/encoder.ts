import type { Board, Pin } from '../board.ts';
import { rail, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { externalPull, missingPull, pullSetting } from '../pull.ts';
import { choice, integer, withDefault } from '../setting.ts';

const LIMIT = 999_999;

const objection = (pin: Pin, { pull }: { pull: 'internal' | 'external' }, board: Board) =>
  missingPull(pin, board, pull, 'up');

export const encoder = defineModule({
  key: 'encoder',
  aliases: ['rotary encoder', 'KY-040'],
  name: 'Rotary encoder',
  description: 'A knob that counts its clicks up and down. Its push switch, if it has one, is a `button`.',
  traits: { class: ['Sensor', 'Input'], bus: ['GPIO', 'Digital', 'Quadrature'], protocol: ['Quadrature'] },
  settings: {
    min: withDefault(`${-LIMIT}`, integer('The position stops here.', -LIMIT, LIMIT)),
    max: withDefault(`${LIMIT}`, integer('And here.', -LIMIT, LIMIT)),
    edges: withDefault('4', choice('How many edges make one click.', ['1', '2', '4'])),
    pull: pullSetting('The resistors that hold the two pins high.'),
  },
  objection: ({ min, max }) =>
    min < max ? undefined : { key: 'max', message: 'max must be above min.', fix: 'Swap the two, or set them apart.' },
  pins: {
    pin_a: { use: 'interrupt', wiring: 'A, or CLK. If it counts the wrong way, swap the two pins.', objection },
    pin_b: { use: 'interrupt', wiring: 'B, or DT.', objection },
  },
  readings: {
    position: {
      description: 'Starts at 0, or at the limit nearest to that.',
      range: (_board, { min, max }) => [min, max],
    },
  },
  example: `MODULE knob { type: encoder; min: 0; max: 20 }
MODULE lamp { type: pwm; follows: knob.position }`,
  connections: ({ pins, settings, board }) => [
    signal('A (CLK)', pins.pin_a, externalPull(settings.pull, 'up')),
    signal('B (DT)', pins.pin_b, externalPull(settings.pull, 'up')),
    rail('+', board, 'supply', 'Only a breakout board has this terminal.'),
    rail('C (GND)', board, 'ground'),
  ],
  driver: {
    className: 'Encoder',
    arguments: ({ pins, settings }) => ({
      pinA: pins.pin_a,
      pinB: pins.pin_b,
      hasInternalPull: settings.pull === 'internal',
      edgesPerClick: Number(settings.edges),
      lowest: settings.min,
      highest: settings.max,
    }),
    code: `#include "pin_interrupt.h"

class Encoder {
 public:
  float position = NAN;

  Encoder(const char *name, uint8_t pinA, uint8_t pinB, bool hasInternalPull, int8_t edgesPerClick, int32_t lowest,
          int32_t highest)
      : name_(name),
        pinA_(pinA),
        pinB_(pinB),
        hasInternalPull_(hasInternalPull),
        edgesPerClick_(edgesPerClick),
        lowest_(lowest),
        highest_(highest),
        clicks_(constrain(0, lowest, highest)) {}

  void begin() {
    pinMode(pinA_, hasInternalPull_ ? INPUT_PULLUP : INPUT);
    pinMode(pinB_, hasInternalPull_ ? INPUT_PULLUP : INPUT);
    wasA_ = digitalRead(pinA_);
    wasB_ = digitalRead(pinB_);
    onEdge(pinA_, CHANGE, onChange, this);
    onEdge(pinB_, CHANGE, onChange, this);
  }

  void update(uint32_t now) {
    position = snapshot(clicks_);
    if (position != reported_ && pace_.isDue(now)) reminder_.reset();
    if (!reminder_.isDue(now)) return;
    reported_ = position;
    Report(name_).number(F("position"), position).send();
  }

 private:
  static void onChange(void *context);

  const char *const name_;
  const uint8_t pinA_;
  const uint8_t pinB_;
  const bool hasInternalPull_;
  const int8_t edgesPerClick_;
  const int32_t lowest_;
  const int32_t highest_;
  volatile int32_t clicks_;
  // A quick turn must not flood the serial port.
  Every pace_{50};
  Every reminder_{REMINDER_MS};
  float reported_ = NAN;
  int8_t edges_ = 0;
  bool wasA_ = true;
  bool wasB_ = true;
};

// A bouncing contact steps forth and back, which cancels out.
void HANDLER Encoder::onChange(void *context) {
  Encoder &self = *static_cast<Encoder *>(context);
  const bool a = digitalRead(self.pinA_);
  const bool b = digitalRead(self.pinB_);
  // With neither changed nothing moved; with both, the direction is unknown.
  if ((a != self.wasA_) != (b != self.wasB_)) self.edges_ += a != self.wasB_ ? 1 : -1;
  self.wasA_ = a;
  self.wasB_ = b;
  if (self.edges_ != self.edgesPerClick_ && self.edges_ != -self.edgesPerClick_) return;
  const int32_t clicks = self.clicks_ + (self.edges_ > 0 ? 1 : -1);
  if (clicks >= self.lowest_ && clicks <= self.highest_) self.clicks_ = clicks;
  self.edges_ = 0;
}
`,
  },
});
