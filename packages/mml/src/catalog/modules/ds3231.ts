import { doubtClockTime } from '../clock-time.ts';
import { addressSetting, busArguments, busConnections, I2C_PINS, I2C_TRAITS } from '../i2c.ts';
import { defineModule } from '../module.ts';
import { duration, withDefault } from '../setting.ts';

export const ds3231 = defineModule({
  key: 'ds3231',
  aliases: ['rtc'],
  name: 'DS3231 clock',
  description: 'Keeps the time on a battery. It is set over the serial port, as in `time 2027-01-31 18:30:00`.',
  traits: { class: ['Sensor', 'Input', 'Clock', 'RTC', 'Time'], ...I2C_TRAITS },
  pins: I2C_PINS,
  settings: {
    address: addressSetting('It has only this one.', [0x68]),
    interval: withDefault('10s', duration('The time between readings.', '100ms', '24h')),
  },
  readings: {
    hour: { description: '0 to 23.', range: () => [0, 23] },
    minute: { description: '0 to 59.', range: () => [0, 59] },
    time_of_day: {
      description: 'Hours since midnight: 18.5 is 18:30.',
      unit: 'h',
      decimals: 2,
      range: () => [0, 24],
      doubt: doubtClockTime,
    },
    temperature: {
      description: "The chip's own, to within 3 degrees.",
      unit: '°C',
      decimals: 1,
      range: () => [-40, 85],
    },
  },
  example: `MODULE clock { type: ds3231 }
MODULE porch { type: relay; on_when: clock.time_of_day >= 18.5 }  // until midnight`,
  connections: (module) => busConnections(module),
  driver: {
    className: 'Ds3231',
    arguments: (module) => ({ ...busArguments(module), intervalMs: module.settings.interval }),
    code: `#include "commands.h"
#include "i2c_chip.h"

class Ds3231 : Commands {
 public:
  float hour = NAN;
  float minute = NAN;
  float time_of_day = NAN;
  float temperature = NAN;

  Ds3231(const char *name, uint8_t sda, uint8_t scl, uint8_t address, uint32_t intervalMs)
      : Commands("time YYYY-MM-DD HH:MM:SS"), name_(name), chip_(sda, scl, address), interval_(intervalMs) {}

  void begin() { chip_.begin(); }

  void update(uint32_t now) {
    Commands::read();
    if (!interval_.isDue(now)) return;
    hour = minute = time_of_day = temperature = NAN;
    uint8_t bytes[REGISTERS];
    if (!chip_.read(SECONDS, bytes, REGISTERS)) return report(F("error"), I2cChip::noAnswer());
    temperature = static_cast<int8_t>(bytes[DEGREES]) + (bytes[DEGREES + 1] >> 6) / 4.0f;
    if (bytes[STATUS_FLAGS] & HAS_STOPPED) return report(F("error"), F("not set; type: time YYYY-MM-DD HH:MM:SS"));

    // Another program may have left it counting 12 hours.
    const uint8_t code = bytes[HOURS];
    const uint8_t hours = code & 0x40 ? decode(code & 0x1F) % 12 + (code & 0x20 ? 12 : 0) : decode(code);
    hour = hours;
    minute = decode(bytes[MINUTES]);
    time_of_day = hour + minute / 60 + decode(bytes[SECONDS]) / 3600.0f;
    char text[20];
    snprintf(text, sizeof text, "20%02x-%02x-%02xT%02x:%02x:%02x", bytes[YEAR], bytes[MONTH] & 0x1F, bytes[DATE],
             encode(hours), bytes[MINUTES], bytes[SECONDS]);
    report(F("time"), text);
  }

 private:
  enum : uint8_t { SECONDS, MINUTES, HOURS, DATE = 4, MONTH, YEAR };
  enum : uint8_t { STATUS_FLAGS = 0x0F, DEGREES = 0x11, REGISTERS = 0x13 };
  static const uint8_t HAS_STOPPED = 0x80;

  // The chip keeps one decimal digit in each half of a byte.
  static uint8_t decode(uint8_t digits) { return (digits >> 4) * 10 + (digits & 0x0F); }
  static uint8_t encode(uint8_t number) { return (number / 10) << 4 | number % 10; }

  static unsigned daysIn(unsigned month, unsigned year) {
    return month == 2 ? 28 + (year % 4 == 0) : 30 + (month + month / 8) % 2;
  }

  bool run(const char *line) override {
    unsigned year, month, day, hours, minutes, seconds = 0;
    const int fields = sscanf(line, "time %4u-%2u-%2u%*c%2u:%2u:%2u", &year, &month, &day, &hours, &minutes, &seconds);
    if (fields < 5) return false;
    const bool isDate =
        year >= 2000 && year <= 2099 && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(month, year);
    if (!isDate || hours > 23 || minutes > 59 || seconds > 59) {
      answer("error", F("there is no such time from 2000 to 2099"));
      return true;
    }
    // Nothing reads the day of the week, which is the 1.
    const uint8_t bytes[] = {encode(seconds), encode(minutes), encode(hours), 1,
                             encode(day), encode(month), encode(year - 2000)};
    const uint8_t noFlags = 0;
    const bool isSet = chip_.write(SECONDS, bytes, sizeof bytes) && chip_.write(STATUS_FLAGS, &noFlags, 1);
    answer("time", isSet ? F("changed") : F("could not be changed"));
    interval_.reset();
    return true;
  }

  template <typename Text>
  void report(const __FlashStringHelper *key, Text text) const {
    Report(name_)
        .number(F("hour"), hour)
        .number(F("minute"), minute)
        .number(F("time_of_day"), time_of_day, 3)
        .number(F("temperature"), temperature, 2)
        .text(key, text)
        .send();
  }

  const char *const name_;
  const I2cChip chip_;
  Every interval_;
};
`,
  },
});
