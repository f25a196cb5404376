import { rail, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { externalPull, missingPull, pullSetting } from '../pull.ts';
import { choice, duration, withDefault } from '../setting.ts';

export const counter = defineModule({
  key: 'counter',
  aliases: ['pulse counter'],
  name: 'Pulse counter',
  description: "Counts pulses: a flow meter, a rain gauge, a fan's tachometer.",
  traits: { class: ['Sensor', 'Input'], bus: ['GPIO', 'Digital', 'Interrupt'] },
  settings: {
    edge: withDefault('falling', choice('The edge that counts.', ['falling', 'rising'])),
    pull: pullSetting('The resistor that holds the pin high between pulses.'),
    debounce: duration(
      'How long the pin must have rested before an edge counts. A contact needs about 10ms.',
      '1ms',
      '10s',
    ),
    interval: withDefault('1s', duration('The time between reports, over which the rate is measured.', '100ms', '24h')),
  },
  pins: {
    pin: {
      use: 'interrupt',
      wiring: "The sensor's output, or a contact to GND.",
      objection: (pin, { pull }, board) => missingPull(pin, board, pull, 'up'),
    },
  },
  readings: {
    count: { description: 'Pulses since the device started.', range: () => [0, 2 ** 32 - 1] },
    rate: {
      description: 'Pulses a second, over the last interval.',
      unit: 'Hz',
      decimals: 1,
      range: () => [0, 100_000],
    },
  },
  example: `MODULE flow { type: counter }
MODULE flowing { type: led; on_when: flow.rate > 2 }`,
  connections: ({ pins, settings, board }) => [
    signal('OUT', pins.pin, externalPull(settings.pull, 'up')),
    rail('VCC', board, 'supply', 'A plain contact needs none.'),
    rail('GND', board, 'ground'),
  ],
  driver: {
    className: 'Counter',
    arguments: ({ pins, settings }) => ({
      pin: pins.pin,
      countsRising: settings.edge === 'rising',
      hasInternalPull: settings.pull === 'internal',
      debounceMs: settings.debounce ?? 0,
      intervalMs: settings.interval,
    }),
    code: `#include "pin_interrupt.h"

class Counter {
 public:
  float count = 0;
  float rate = NAN;

  Counter(const char *name, uint8_t pin, bool countsRising, bool hasInternalPull, uint32_t debounceMs,
          uint32_t intervalMs)
      : name_(name),
        pin_(pin),
        countsRising_(countsRising),
        hasInternalPull_(hasInternalPull),
        debounceMs_(debounceMs),
        interval_(intervalMs) {}

  void begin() {
    pinMode(pin_, hasInternalPull_ ? INPUT_PULLUP : INPUT);
    lastAt_ = millis();
    interval_.postpone(lastAt_);
    wasHigh_ = digitalRead(pin_);
    if (debounceMs_ > 0) onEdge(pin_, CHANGE, onBounce, this);
    else onEdge(pin_, countsRising_ ? RISING : FALLING, onPulse, this);
  }

  void update(uint32_t now) {
    const uint32_t pulses = snapshot(pulses_);
    count = pulses;
    if (!interval_.isDue(now)) return;
    // Not the loop's time, which is from before the other modules had their turn.
    const uint32_t at = millis();
    rate = (pulses - lastPulses_) * 1000.0f / (at - lastAt_);
    lastPulses_ = pulses;
    lastAt_ = at;
    Report(name_).count(F("count"), pulses).number(F("rate"), rate, 2).send();
  }

 private:
  static void onPulse(void *context);
  static void onBounce(void *context);

  const char *const name_;
  const uint8_t pin_;
  const bool countsRising_;
  const bool hasInternalPull_;
  const uint32_t debounceMs_;
  Every interval_;
  volatile uint32_t pulses_ = 0;
  uint32_t lastPulses_ = 0;
  uint32_t lastAt_ = 0;
  uint32_t changedAt_ = 0;
  bool wasHigh_ = true;
};

void HANDLER Counter::onPulse(void *context) { static_cast<Counter *>(context)->pulses_++; }

// Only the first edge after a rest counts, and the level that the pin rested at tells which way that one went.
void HANDLER Counter::onBounce(void *context) {
  Counter &self = *static_cast<Counter *>(context);
  const uint32_t now = millis();
  if (now - self.changedAt_ >= self.debounceMs_ && self.wasHigh_ != self.countsRising_) self.pulses_++;
  self.changedAt_ = now;
  self.wasHigh_ = digitalRead(self.pin_);
}
`,
  },
});
