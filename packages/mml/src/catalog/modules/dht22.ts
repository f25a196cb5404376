import { powered, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { duration, withDefault } from '../setting.ts';

export const dht22 = defineModule({
  key: 'dht22',
  aliases: ['AM2302'],
  name: 'DHT22 thermometer and hygrometer',
  description: 'Measures the temperature and humidity of the air. Each one needs a pin of its own.',
  // Its protocol is not Dallas's 1-Wire, but people call it that.
  traits: { class: ['Sensor', 'Input'], bus: ['GPIO', 'Digital', 'SingleWire', 'OneWire', '1-Wire'] },
  settings: { interval: withDefault('5s', duration('The time between readings.', '2s', '24h')) },
  pins: { pin: { use: 'output', wiring: 'DATA, with 4.7 kΩ to the supply.' } },
  readings: {
    temperature: { description: 'In steps of 0.1 degree.', unit: '°C', decimals: 1, range: () => [-40, 80] },
    humidity: { description: 'Relative humidity.', unit: '%', decimals: 1, range: () => [0, 100] },
  },
  example: `MODULE air { type: dht22 }
MODULE fan { type: relay; on_when: air.humidity > 70; hysteresis: 5 }`,
  connections: ({ pins, board }) => [
    signal('DATA', pins.pin, {
      resistor: { ohms: 4700, placement: 'pull-up' },
      note: 'A three-pin board has its own.',
    }),
    ...powered(board),
  ],
  driver: {
    className: 'Dht22',
    arguments: ({ pins, settings }) => ({ pin: pins.pin, intervalMs: settings.interval }),
    code: `#include "runtime.h"

class Dht22 {
 public:
  float temperature = NAN;
  float humidity = NAN;

  Dht22(const char *name, uint8_t pin, uint32_t intervalMs) : name_(name), pin_(pin), interval_(intervalMs) {}

  void begin() {
    pinMode(pin_, INPUT_PULLUP);
    // A poll takes over ten cycles, so this many outlast any pulse.
    patience_ = clockCyclesPerMicrosecond() * 25;
  }

  void update(uint32_t now) {
    isAwake_ = isAwake_ || now >= WAKING_MS;
    if (!isAwake_ || !interval_.isDue(now)) return;
    const __FlashStringHelper *error = measure();
    if (error) temperature = humidity = NAN;
    Report report(name_);
    report.number(F("temperature"), temperature, 1).number(F("humidity"), humidity, 1);
    if (error) report.text(F("error"), error);
    report.send();
  }

 private:
  static const uint32_t WAKING_MS = 2000;

  const __FlashStringHelper *measure() {
    pinMode(pin_, OUTPUT);
    digitalWrite(pin_, LOW);
    delayMicroseconds(1100);
    uint8_t bytes[5] = {};
    // The bits are told apart by their length, so nothing may cut in for these 6 ms.
    noInterrupts();
    pinMode(pin_, INPUT_PULLUP);
    const uint8_t pulses = receive(bytes);
    interrupts();
    if (pulses == 0) return F("no sensor answers");
    const uint8_t sum = bytes[0] + bytes[1] + bytes[2] + bytes[3];
    if (pulses < 40 || sum != bytes[4]) return F("garbled answer");

    humidity = word(bytes[0], bytes[1]) / 10.0f;
    const uint16_t tenths = word(bytes[2], bytes[3]);
    // Below zero the data sheet has a sign bit, and some sensors send two's complement instead.
    const bool hasSignBit = (tenths & 0xC000) == 0x8000;
    temperature = static_cast<int16_t>(hasSignBit ? 0x8000 - tenths : tenths) / 10.0f;
    // All zeros pass the checksum, and a DHT11's answer reads as far too much.
    if (humidity == 0 || humidity > 100) return F("impossible values; is it a DHT22?");
    return nullptr;
  }

  // Each bit is 50 us low, then high for 27 us (a zero) or 70 us (a one). One or two pulses go before the 40 bits,
  // depending on how soon the pin can be read, and are shifted out again. Gives the number of pulses.
  uint8_t receive(uint8_t *bytes) const {
    uint8_t pulses = 0;
    for (; pulses <= 42; pulses++) {
      const uint16_t low = lasting(LOW);
      const uint16_t high = low ? lasting(HIGH) : 0;
      if (!high) break;
      for (uint8_t index = 0; index < 4; index++) bytes[index] = bytes[index] << 1 | bytes[index + 1] >> 7;
      bytes[4] = bytes[4] << 1 | (high > low);
    }
    return pulses;
  }

  // For how many polls the line stays at a level, counting from 1. It is 0 if the line never moves.
  uint16_t lasting(int level) const {
    for (uint16_t polls = 1; polls < patience_; polls++) {
      if (digitalRead(pin_) != level) return polls;
    }
    return 0;
  }

  const char *const name_;
  const uint8_t pin_;
  Every interval_;
  uint16_t patience_ = 0;
  bool isAwake_ = false;
};
`,
  },
});
