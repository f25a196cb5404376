export const I2C_CHIP_H = `#include <Wire.h>

#include "runtime.h"

// One chip on the device's bus. A stuck bus fails a transfer after about 10 ms, and never hangs the loop.
class I2cChip {
 public:
  I2cChip(uint8_t sda, uint8_t scl, uint8_t address) : sda_(sda), scl_(scl), address_(address) {}

  void begin() const {
    static bool hasBegun = false;
    if (hasBegun) return;
    hasBegun = true;
#if defined(ARDUINO_ARCH_ESP32)
    Wire.begin(int{sda_}, int{scl_});
    Wire.setTimeOut(10);
#elif defined(ARDUINO_ARCH_ESP8266)
    Wire.begin(int{sda_}, int{scl_});
    Wire.setClockStretchLimit(1000);
#elif defined(ARDUINO_ARCH_AVR)
    Wire.begin();
    Wire.setWireTimeout(10000, true);
#else
    // The time limit is among the flags in platformio.ini.
    Wire.begin();
#endif
  }

  // Both go from a register onwards, and tell whether the chip answered.
  bool write(uint8_t first, const uint8_t *bytes, uint8_t count) const {
    Wire.beginTransmission(address_);
    Wire.write(first);
    for (uint8_t index = 0; index < count; index++) Wire.write(bytes[index]);
    return Wire.endTransmission() == 0;
  }

  bool read(uint8_t first, uint8_t *bytes, uint8_t count) const {
    if (!write(first, nullptr, 0) || Wire.requestFrom(address_, count) != count) return false;
    for (uint8_t index = 0; index < count; index++) bytes[index] = Wire.read();
    return true;
  }

  static const __FlashStringHelper *noAnswer() { return F("no answer; check the wiring and the address"); }

 private:
  const uint8_t sda_;
  const uint8_t scl_;
  const uint8_t address_;
};
`;
