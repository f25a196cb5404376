import { powered, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { duration, withDefault } from '../setting.ts';

/** OneWire 2.3.8 takes every higher pin of an ESP32 for input-only, on the S3 too. */
const HIGHEST_ESP32_PIN = 33;
/** Nor does it know the registers of this one. */
const ESP8266_RTC_PIN = 16;

export const ds18b20 = defineModule({
  key: 'ds18b20',
  name: 'DS18B20 thermometer',
  description: 'A digital thermometer. Each one needs a pin of its own.',
  traits: { class: ['Sensor', 'Input'], bus: ['OneWire', '1-Wire'], protocol: ['OneWire', '1-Wire'] },
  settings: { interval: withDefault('5s', duration('The time between readings.', '1s', '24h')) },
  pins: {
    pin: {
      use: 'output',
      wiring: 'DQ, with 4.7 kΩ to the supply. VDD goes to the supply too.',
      objection(pin, _settings, { family }) {
        const message = `The OneWire library cannot drive ${pin.key}.`;
        if (family === 'esp32' && pin.number > HIGHEST_ESP32_PIN)
          return { message, fix: `Use a pin up to ${HIGHEST_ESP32_PIN}.` };
        return family === 'esp8266' && pin.number === ESP8266_RTC_PIN
          ? { message, fix: 'Use another pin.' }
          : undefined;
      },
    },
  },
  readings: {
    temperature: { description: 'In steps of 1/16 degree.', unit: '°C', decimals: 1, range: () => [-55, 125] },
  },
  libraries: [{ name: 'OneWire', header: 'OneWire.h', platformio: 'paulstoffregen/OneWire@2.3.8' }],
  example: `MODULE water { type: ds18b20 }
MODULE heater { type: relay; on_when: water.temperature < 24; hysteresis: 0.5 }`,
  connections: ({ pins, board }) => [
    signal('DQ', pins.pin, { resistor: { ohms: 4700, placement: 'pull-up' } }),
    ...powered(board, 'VDD'),
  ],
  driver: {
    className: 'Ds18b20',
    arguments: ({ pins, settings }) => ({ pin: pins.pin, intervalMs: settings.interval }),
    code: `#include <OneWire.h>

#include "runtime.h"

class Ds18b20 {
 public:
  float temperature = NAN;

  Ds18b20(const char *name, uint8_t pin, uint32_t intervalMs) : name_(name), pin_(pin), interval_(intervalMs) {}

  void begin() { bus_.begin(pin_); }

  // The loop goes on while the sensor measures.
  void update(uint32_t now) {
    if (isMeasuring_) {
      if (now - startedAt_ < MEASURING_MS) return;
      isMeasuring_ = false;
      collect();
    } else if (interval_.isDue(now)) {
      isMeasuring_ = command(CONVERT);
      startedAt_ = now;
    }
  }

 private:
  static const uint8_t CONVERT = 0x44;
  static const uint8_t READ_SCRATCHPAD = 0xBE;
  static const uint32_t MEASURING_MS = 800;

  bool command(uint8_t code) {
    if (!bus_.reset()) {
      fail(F("no sensor answers"));
      return false;
    }
    bus_.skip();
    bus_.write(code);
    return true;
  }

  void collect() {
    if (!command(READ_SCRATCHPAD)) return;
    uint8_t bytes[9];
    bus_.read_bytes(bytes, sizeof bytes);
    // All zeros pass the checksum, but the low bits of the configuration byte are always ones.
    if (OneWire::crc8(bytes, 8) != bytes[8] || (bytes[4] & 0x1F) != 0x1F) return fail(F("garbled answer"));
    const int16_t sixteenths = static_cast<uint16_t>(bytes[1]) << 8 | bytes[0];
    // What the sensor holds from power-up until its first measurement.
    if (sixteenths == 85 * 16 && bytes[6] == 0x0C) return fail(F("the sensor lost power"));
    temperature = sixteenths / 16.0f;
    Report(name_).number(F("temperature"), temperature, 2).send();
  }

  void fail(const __FlashStringHelper *why) {
    temperature = NAN;
    Report(name_).number(F("temperature"), temperature).text(F("error"), why).send();
  }

  const char *const name_;
  const uint8_t pin_;
  Every interval_;
  OneWire bus_;
  bool isMeasuring_ = false;
  uint32_t startedAt_ = 0;
};
`,
  },
});
