export const OUTPUT_H = `#include "runtime.h"

// A pin that is on or off, and off to begin with.
class Output {
 public:
  Output(const char *name, uint8_t pin, bool isActiveLow) : name_(name), pin_(pin), isActiveLow_(isActiveLow) {}

  void begin() {
    // The level comes first, or an active-low relay would click at every start.
    write(false);
    pinMode(pin_, OUTPUT);
    write(false);
  }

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
  void write(bool isActive) { digitalWrite(pin_, isActive != isActiveLow_ ? HIGH : LOW); }

 private:
  const char *const name_;
  const uint8_t pin_;
  const bool isActiveLow_;
  Every reminder_{REMINDER_MS};
  bool isOn_ = false;
};
`;
