import { addressSetting, busArguments, busConnections, I2C_PINS, I2C_TRAITS } from '../i2c.ts';
import { defineModule, type Range } from '../module.ts';
import { choice, duration, withDefault } from '../setting.ts';

/** In the order of the chip's gain codes. */
const RANGES = ['6.144V', '4.096V', '2.048V', '1.024V', '0.512V', '0.256V'];

const channel = (terminal: string) => ({
  description: `The voltage at ${terminal}.`,
  unit: 'V',
  decimals: 3,
  range: (_board: unknown, { range }: { range: string }): Range => [0, Number.parseFloat(range)],
});

export const ads1115 = defineModule({
  key: 'ads1115',
  name: 'ADS1115 voltmeter',
  description: 'Measures four voltages with 16 bits. Each must stay between GND and the supply, whatever the range.',
  traits: { class: ['Sensor', 'Input', 'ADC'], ...I2C_TRAITS },
  pins: I2C_PINS,
  settings: {
    address: addressSetting('With ADDR at GND, VDD, SDA or SCL, in that order.', [0x48, 0x49, 0x4a, 0x4b]),
    range: withDefault('6.144V', choice('The highest voltage that it reads. A smaller one has finer steps.', RANGES)),
    interval: withDefault('1s', duration('The time between readings.', '100ms', '24h')),
  },
  readings: { a0: channel('A0'), a1: channel('A1'), a2: channel('A2'), a3: channel('A3') },
  example: `MODULE meter { type: ads1115; range: 4.096V }
MODULE low { type: led; on_when: meter.a0 < 1.1; hysteresis: 0.05 }`,
  connections: (module) => busConnections(module, 'VDD'),
  driver: {
    className: 'Ads1115',
    arguments: (module) => ({
      ...busArguments(module),
      gain: RANGES.indexOf(module.settings.range),
      maxVolts: Number.parseFloat(module.settings.range),
      intervalMs: module.settings.interval,
    }),
    code: `#include "i2c_chip.h"

class Ads1115 {
 public:
  float a0 = NAN;
  float a1 = NAN;
  float a2 = NAN;
  float a3 = NAN;

  Ads1115(const char *name, uint8_t sda, uint8_t scl, uint8_t address, uint8_t gain, float maxVolts,
          uint32_t intervalMs)
      : name_(name), chip_(sda, scl, address), gain_(gain), maxVolts_(maxVolts), interval_(intervalMs) {}

  void begin() { chip_.begin(); }

  // It has one converter, so the channels take turns. The loop goes on meanwhile.
  void update(uint32_t now) {
    if (channel_ == IDLE) {
      if (interval_.isDue(now)) start(0);
    } else if (millis() - startedAt_ >= CONVERTING_MS) {
      collect();
    }
  }

 private:
  static const uint8_t CONVERSION = 0;
  static const uint8_t CONFIG = 1;
  static const uint8_t IDLE = 4;
  static const uint32_t CONVERTING_MS = 11;

  // Convert now, this channel against GND, at this gain, once.
  uint8_t command() const { return 0x80 | (4 + channel_) << 4 | gain_ << 1 | 0x01; }

  void start(uint8_t channel) {
    channel_ = channel;
    // 128 samples a second, and no comparator.
    const uint8_t config[] = {command(), 0x83};
    if (!chip_.write(CONFIG, config, 2)) return finish(I2cChip::noAnswer());
    startedAt_ = millis();
  }

  void collect() {
    uint8_t config[2];
    uint8_t result[2];
    if (!chip_.read(CONFIG, config, 2) || !chip_.read(CONVERSION, result, 2)) return finish(I2cChip::noAnswer());
    // It reads back as it was written once the conversion is done, unless the chip lost power.
    if (config[0] != command()) return finish(F("the conversion did not finish"));
    float *const readings[] = {&a0, &a1, &a2, &a3};
    *readings[channel_] = static_cast<int16_t>(word(result[0], result[1])) * maxVolts_ / 32768;
    if (channel_ < 3) start(channel_ + 1);
    else finish(nullptr);
  }

  void finish(const __FlashStringHelper *error) {
    channel_ = IDLE;
    if (error) a0 = a1 = a2 = a3 = NAN;
    Report report(name_);
    report.number(F("a0"), a0, 5).number(F("a1"), a1, 5).number(F("a2"), a2, 5).number(F("a3"), a3, 5);
    if (error) report.text(F("error"), error);
    report.send();
  }

  const char *const name_;
  const I2cChip chip_;
  const uint8_t gain_;
  const float maxVolts_;
  Every interval_;
  uint8_t channel_ = IDLE;
  uint32_t startedAt_ = 0;
};
`,
  },
});
