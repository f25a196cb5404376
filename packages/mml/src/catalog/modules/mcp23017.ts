import { type Pin, range } from '../board.ts';
import { rail } from '../connection.ts';
import { addressSetting, busArguments, busConnections, I2C_PINS, I2C_TRAITS } from '../i2c.ts';
import { defineModule, yesOrNo } from '../module.ts';

function pin(number: number): Pin {
  const key = `${number < 8 ? 'A' : 'B'}${number % 8}`;
  return {
    key,
    aliases: [`GP${key}`, `P${key}`, `${number}`],
    label: `GP${key}`,
    number,
    // As inputs these two can corrupt the bus, and Microchip's data sheet has them as outputs only.
    only: number % 8 === 7 ? 'output' : undefined,
    hasPullUp: true,
    analog: 'no',
  };
}

export const mcp23017 = defineModule({
  key: 'mcp23017',
  name: 'MCP23017 pin expander',
  description:
    'Adds the pins A0 to A7 and B0 to B7 for LEDs, relays and buttons, as in `pin: io.A0`. A7 and B7 are output-only.',
  traits: { class: ['Expander', 'IO', 'GPIO', 'Input', 'Output', 'Actuator'], ...I2C_TRAITS },
  pins: I2C_PINS,
  offers: range(0, 15).map(pin),
  settings: { address: addressSetting('0x20, plus 1, 2 and 4 for A0, A1 and A2 at the supply.', range(0x20, 0x27)) },
  readings: { connected: yesOrNo('1 while it answers, else 0.') },
  example: `MODULE io { type: mcp23017 }
MODULE door { type: button; pin: io.B0 }
MODULE lamp { type: relay; pin: io.A0; on_when: door.pressed == 0 }`,
  connections: (module) => [
    ...busConnections(module, 'VDD'),
    rail('RESET', module.board, 'supply'),
    ...range(0, 2).map((bit) =>
      rail(`A${bit}`, module.board, (module.settings.address >> bit) & 1 ? 'supply' : 'ground'),
    ),
  ],
  driver: {
    className: 'Mcp23017',
    arguments: busArguments,
    code: `#include "digital_pin.h"
#include "i2c_chip.h"

class Mcp23017 : public Expander {
 public:
  float connected = 0;

  Mcp23017(const char *name, uint8_t sda, uint8_t scl, uint8_t address) : name_(name), chip_(sda, scl, address) {}

  void begin() { chip_.begin(); }

  void update(uint32_t now) {
    if (!(connected ? poll_ : retry_).isDue(now)) return;
    // Everything is written each time, so a chip that lost power is set up again. Levels go before directions.
    uint8_t levels[2] = {};
    const bool hasAnswered =
        send(OLAT, latches_) && send(GPPU, pullUps_) && send(IODIR, inputs_) && chip_.read(LEVELS, levels, 2);
    levels_ = word(levels[1], levels[0]);
    if (connected != hasAnswered) reminder_.reset();
    connected = hasAnswered;
    if (!reminder_.isDue(now)) return;
    Report report(name_);
    report.number(F("connected"), connected);
    if (!hasAnswered) report.text(F("error"), I2cChip::noAnswer());
    report.send();
  }

  void beginInput(uint8_t pin, Pull pull) override { bitWrite(pullUps_, pin, pull == Pull::Up); }
  void beginOutput(uint8_t pin) override { bitClear(inputs_, pin); }
  bool read(uint8_t pin) const override { return bitRead(levels_, pin); }
  bool isReachable() const override { return connected; }

  // At once, because no poll follows when the outputs are switched off for an update.
  void write(uint8_t pin, bool isHigh) override {
    bitWrite(latches_, pin, isHigh);
    if (connected) send(OLAT, latches_);
  }

 private:
  // Each is port A's register, and port B's follows it.
  enum : uint8_t { IODIR = 0x00, GPPU = 0x0C, LEVELS = 0x12, OLAT = 0x14 };

  bool send(uint8_t first, uint16_t bits) const {
    const uint8_t bytes[] = {lowByte(bits), highByte(bits)};
    return chip_.write(first, bytes, 2);
  }

  const char *const name_;
  const I2cChip chip_;
  Every poll_{20};
  Every retry_{100};
  Every reminder_{REMINDER_MS};
  uint16_t inputs_ = 0xFFFF;
  // A7 and B7 must not float: a change on them during a read can corrupt the bus.
  uint16_t pullUps_ = 0x8080;
  uint16_t latches_ = 0;
  uint16_t levels_ = 0;
};
`,
  },
});
