export const DIGITAL_PIN_H = `#include "runtime.h"

enum class Pull : uint8_t { None, Up, Down };

// A chip that adds pins.
struct Expander {
  virtual void beginInput(uint8_t pin, Pull pull) = 0;
  virtual void beginOutput(uint8_t pin) = 0;
  virtual void write(uint8_t pin, bool isHigh) = 0;
  virtual bool read(uint8_t pin) const = 0;
  virtual bool isReachable() const = 0;
};

// A pin of the board, or of an expander.
class Gpio {
 public:
  Gpio(uint8_t pin) : pin_(pin) {}
  Gpio(Expander &expander, uint8_t pin) : expander_(&expander), pin_(pin) {}

  void beginInput(Pull pull) const {
    if (expander_) return expander_->beginInput(pin_, pull);
#ifdef INPUT_PULLDOWN
    if (pull == Pull::Down) return pinMode(pin_, INPUT_PULLDOWN);
#endif
    pinMode(pin_, pull == Pull::Up ? INPUT_PULLUP : INPUT);
  }

  void beginOutput(bool isHigh) const {
    // The level comes first, or an active-low relay would click at every start.
    write(isHigh);
    if (expander_) expander_->beginOutput(pin_);
    else pinMode(pin_, OUTPUT);
    write(isHigh);
  }

  void write(bool isHigh) const {
    if (expander_) expander_->write(pin_, isHigh);
    else digitalWrite(pin_, isHigh ? HIGH : LOW);
  }

  bool read() const { return expander_ ? expander_->read(pin_) : digitalRead(pin_) == HIGH; }
  bool isReachable() const { return !expander_ || expander_->isReachable(); }

 private:
  Expander *const expander_ = nullptr;
  const uint8_t pin_;
};
`;
