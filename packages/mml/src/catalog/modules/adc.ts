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
    voltage: { description: 'The voltage at the pin.', unit: 'V', range: (board) => [0, board.adc.volts] },
    percent: { description: "0 to 100, of the converter's range.", unit: '%', range: () => [0, 100] },
    raw: { description: "The converter's own count.", range: (board) => [0, board.adc.maxRaw] },
  },
  example: 'MODULE light { type: adc; interval: 2s }',
  driver: {
    className: 'Adc',
    arguments: ({ pins, settings }) => ({ pin: pins.pin.number, intervalMs: settings.interval }),
    code: `#include "runtime.h"

class Adc {
 public:
  float voltage = NAN;
  float percent = NAN;
  float raw = NAN;

  Adc(const char *name, uint8_t pin, uint32_t intervalMs) : name_(name), pin_(pin), interval_(intervalMs) {}

  void begin() {}

  void update(uint32_t now) {
    if (!interval_.isDue(now)) return;
    // The first conversion after a change of channel still carries charge from the last one.
    analogRead(pin_);
    raw = analogRead(pin_);
#ifdef ARDUINO_ARCH_ESP32
    percent = raw * 100 / 4095;
    // This converter is not linear, so the voltage comes from the chip's factory calibration.
    voltage = analogReadMilliVolts(pin_) / 1000.0f;
#else
    percent = raw * 100 / 1023;
    voltage = raw * 5 / 1023;
#endif
    Report(name_).number(F("voltage"), voltage, 3).number(F("percent"), percent, 1).number(F("raw"), raw).send();
  }

 private:
  const char *const name_;
  const uint8_t pin_;
  Every interval_;
};
`,
  },
});
