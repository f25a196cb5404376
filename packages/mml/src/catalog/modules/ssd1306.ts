import { FONT, inFont } from '../../generate/font.ts';
import { addressSetting, busArguments, busConnections, I2C_PINS, I2C_TRAITS } from '../i2c.ts';
import { defineModule } from '../module.ts';
import { choice, duration, withDefault } from '../setting.ts';

const rowsOf = (size: string) => (size === '128x32' ? 4 : 8);
const hex = (byte: number) => `0x${byte.toString(16).toUpperCase().padStart(2, '0')}`;

export const ssd1306 = defineModule({
  key: 'ssd1306',
  aliases: ['oled'],
  name: 'SSD1306 display',
  description: 'A small OLED display on I2C. It shows readings, one to a row.',
  traits: { class: ['Display', 'Output', 'Actuator'], ...I2C_TRAITS },
  pins: I2C_PINS,
  settings: {
    address: addressSetting('Boards print these as 0x78 and 0x7A.', [0x3c, 0x3d]),
    size: withDefault('128x64', choice('In dots: eight rows of text, or four.', ['128x64', '128x32'])),
    interval: withDefault('1s', duration('The time between redraws.', '250ms', '24h')),
  },
  inputs: {
    key: 'show',
    description: "The readings to show. By default the device's first ones, as many as fit.",
    isList: true,
    atMost: ({ size }) => rowsOf(size),
    defaultsToAll: true,
    arguments: ({ module, reading, unit = '', decimals = 0 }, row) => ({
      row,
      label: inFont(`${module} ${reading}`),
      unit: inFont(unit),
      decimals,
    }),
  },
  readings: {},
  example: `MODULE air { type: dht22 }
MODULE screen { type: ssd1306; show: [air.temperature, air.humidity] }`,
  connections: (module) => busConnections(module),
  driver: {
    className: 'Ssd1306',
    arguments: (module) => ({
      ...busArguments(module),
      rows: rowsOf(module.settings.size),
      intervalMs: module.settings.interval,
    }),
    code: `#include "i2c_chip.h"

// Each sign, then its five columns of dots. The asterisk is drawn as a degree sign.
static const uint8_t GLYPHS[][6] PROGMEM = {
${FONT.map(([sign, columns]) => `    {'${sign}', ${columns.map(hex).join(', ')}},`).join('\n')}
};

// It sends one sign in each pass of the loop, so it holds nothing up and needs no 1 KiB copy of the picture.
class Ssd1306 : private Print {
 public:
  Ssd1306(const char *name, uint8_t sda, uint8_t scl, uint8_t address, uint8_t rows, uint32_t intervalMs)
      : name_(name), chip_(sda, scl, address), rows_(rows), interval_(intervalMs), row_(rows) {}

  void begin() { chip_.begin(); }

  // Offered in every pass, and used when its row is next. The value is at the right, and cuts a long label short.
  void take(float value, uint8_t row, const __FlashStringHelper *label, const __FlashStringHelper *unit,
            uint8_t decimals) {
    if (row != row_ || column_ > 0) return;
    length_ = 0;
    limit_ = COLUMNS - 1;
    if (isnan(value)) print(F("--"));
    else print(value, decimals);
    print(unit);
    const uint8_t start = COLUMNS - length_;
    memmove(text_ + start, text_, length_);
    memset(text_, ' ', start);
    length_ = 0;
    limit_ = start - 1;
    print(label);
  }

  void update(uint32_t now) {
    if (row_ < rows_) check(drawNext(), now);
    else if (interval_.isDue(now)) check(beginPicture(), now);
  }

 private:
  static const uint8_t COLUMNS = 21;
  enum : uint8_t { COMMANDS = 0x00, DOTS = 0x40 };

  // All of it before each picture, so a display that lost power comes back.
  bool beginPicture() {
    const uint8_t lastLine = rows_ * 8 - 1;
    const uint8_t wiring = rows_ == 8 ? 0x12 : 0x02;
    const uint8_t lastRow = rows_ - 1;
    const uint8_t commands[] = {
        0xA8, lastLine, 0xDA, wiring,     // the panel's height, and how its lines are connected
        0x8D, 0x14, 0xD9, 0xF1,           // its own charge pump, and the timing that goes with it
        0xA1, 0xC8,                       // upright
        0x20, 0x00,                       // fill row after row,
        0x21, 0, 127, 0x22, 0, lastRow,   // over the whole panel
    };
    beginRow(0);
    return chip_.write(COMMANDS, commands, sizeof commands);
  }

  void beginRow(uint8_t row) {
    row_ = row;
    column_ = 0;
    memset(text_, ' ', COLUMNS);
  }

  bool drawNext() {
    uint8_t dots[8] = {};
    for (const auto &glyph : GLYPHS) {
      if (pgm_read_byte(glyph) == text_[column_]) memcpy_P(dots, glyph + 1, 5);
    }
    // 21 signs of 6 dots leave 2 over.
    const bool isLast = ++column_ == COLUMNS;
    if (!chip_.write(DOTS, dots, isLast ? 8 : 6)) return false;
    if (isLast) beginRow(row_ + 1);
    // Only now, since its memory holds noise after power-up.
    const uint8_t switchOn = 0xAF;
    return row_ < rows_ || chip_.write(COMMANDS, &switchOn, 1);
  }

  void check(bool hasAnswered, uint32_t now) {
    if (!hasAnswered) row_ = rows_;
    if (hasAnswered != hadAnswered_) reminder_.reset();
    hadAnswered_ = hasAnswered;
    if (!reminder_.isDue(now)) return;
    Report report(name_);
    report.number(F("connected"), hasAnswered);
    if (!hasAnswered) report.text(F("error"), I2cChip::noAnswer());
    report.send();
  }

  size_t write(uint8_t sign) override {
    if (length_ >= limit_) return 0;
    text_[length_++] = sign;
    return 1;
  }

  const char *const name_;
  const I2cChip chip_;
  const uint8_t rows_;
  Every interval_;
  Every reminder_{REMINDER_MS};
  uint8_t text_[COLUMNS];
  uint8_t length_ = 0;
  uint8_t limit_ = 0;
  uint8_t row_;
  uint8_t column_ = 0;
  bool hadAnswered_ = true;
};
`,
  },
});
