export const OUTPUT_H = `#include "digital_pin.h"

// A pin that is on or off, and off to begin with.
class Output {
 public:
  Output(const char *name, Gpio pin, bool isActiveLow) : name_(name), pin_(pin), isActiveLow_(isActiveLow) {}

  void begin() { pin_.beginOutput(isActiveLow_); }

  void update(uint32_t now) {
    if (reminder_.isDue(now)) Report(name_).number(F("on"), isOn_).send();
  }

  void set(bool on) {
    if (on == isOn_) return;
    isOn_ = on;
    write(on);
    reminder_.reset();
  }

  bool isOn() const { return isOn_; }

 protected:
  void write(bool isActive) { pin_.write(isActive != isActiveLow_); }

 private:
  const char *const name_;
  const Gpio pin_;
  const bool isActiveLow_;
  Every reminder_{REMINDER_MS};
  bool isOn_ = false;
};
`;
