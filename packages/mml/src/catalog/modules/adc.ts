import { powered, signal } from '../connection.ts';
import { defineModule } from '../module.ts';
import { duration, withDefault } from '../setting.ts';

export const adc = defineModule({
  key: 'adc',
  aliases: ['analog'],
  name: 'Analog input',
  description: 'Measures a voltage: a potentiometer, a light sensor, a soil probe.',
  traits: { class: ['Sensor', 'Input'], bus: ['ADC', 'Analog', 'GPIO'] },
  pins: { pin: { use: 'analog', wiring: "The voltage, which must stay between GND and the chip's supply." } },
  settings: { interval: withDefault('1s', duration('The time between readings.', '100ms', '24h')) },
  readings: {
    voltage: { description: 'The voltage at the pin.', unit: 'V', decimals: 2, range: (board) => [0, board.adc.volts] },
    percent: { description: "0 to 100, of the converter's range.", unit: '%', range: () => [0, 100] },
    raw: { description: "The converter's own count.", range: (board) => [0, board.adc.maxRaw] },
  },
  example: 'MODULE light { type: adc; interval: 2s }',
  connections: ({ pins, board }) => [
    signal('OUT', pins.pin, { note: `It must stay between 0 and ${board.adc.volts} V.` }),
    ...powered(board),
  ],
  driver: {
    className: 'Adc',
    arguments: ({ pins, settings, board }) => ({
      pin: pins.pin,
      maxRaw: board.adc.maxRaw,
      maxVolts: board.adc.volts,
      intervalMs: settings.interval,
    }),
    code: `#include "runtime.h"

class Adc {
 public:
  float voltage = NAN;
  float percent = NAN;
  float raw = NAN;

  Adc(const char *name, uint8_t pin, uint16_t maxRaw, float maxVolts, uint32_t intervalMs)
      : name_(name), pin_(pin), maxRaw_(maxRaw), maxVolts_(maxVolts), interval_(intervalMs) {}

  void begin() {
#ifdef ARDUINO_ARCH_STM32
    // The core would drop two bits, to look like an Uno.
    analogReadResolution(12);
#endif
  }

  void update(uint32_t now) {
    if (!interval_.isDue(now)) return;
    // The first conversion after a change of channel still carries charge from the last one.
    analogRead(pin_);
    // An ESP8266 counts one too far at the top.
    raw = fminf(analogRead(pin_), maxRaw_);
    percent = raw * 100 / maxRaw_;
#ifdef ARDUINO_ARCH_ESP32
    // This converter is not linear, so the voltage comes from the chip's factory calibration.
    voltage = analogReadMilliVolts(pin_) / 1000.0f;
#else
    voltage = raw * maxVolts_ / maxRaw_;
#endif
    Report(name_).number(F("voltage"), voltage, 3).number(F("percent"), percent, 1).number(F("raw"), raw).send();
  }

 private:
  const char *const name_;
  const uint8_t pin_;
  const uint16_t maxRaw_;
  const float maxVolts_;
  Every interval_;
};
`,
  },
});
