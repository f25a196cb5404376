export const COMMANDS_H = String.raw`#include "runtime.h"

// Takes commands from the serial port, one to a line. Each line is offered to every instance until one knows it.
class Commands {
 public:
  explicit Commands(const char *usage) : usage_(usage), next_(first()) { first() = this; }

  static void read() {
    static char line[MAX_LINE + 1];
    static size_t length = 0;
    static bool isTooLong = false;
    for (int waiting = Serial.available(); waiting > 0; waiting--) {
      const char character = Serial.read();
      if (character == '\r' || character == '\n') {
        line[length] = 0;
        if (isTooLong) answer("error", F("the line is too long"));
        else if (length > 0) offer(line);
        length = 0;
        isTooLong = false;
      } else if (character == '\b' || character == 0x7F) {
        if (length > 0) length--;
      } else if (length < MAX_LINE) {
        line[length++] = character;
      } else {
        isTooLong = true;
      }
    }
  }

 protected:
  // False for a line that is not its own.
  virtual bool run(const char *line) = 0;

  // Not a Report, which would also go to the broker.
  template <typename Text>
  static void answer(const char *key, Text text) {
    beginAnswer(key);
    Serial.print(text);
    endAnswer();
  }

 private:
#ifdef ARDUINO_ARCH_AVR
  static const size_t MAX_LINE = 31;
#else
  static const size_t MAX_LINE = 255;
#endif

  static Commands *&first() {
    static Commands *commands = nullptr;
    return commands;
  }

  static void offer(const char *line) {
    for (Commands *each = first(); each; each = each->next_) {
      if (each->run(line)) return;
    }
    beginAnswer("error");
    for (Commands *each = first(); each; each = each->next_) {
      Serial.print(each == first() ? F("type ") : F("; or "));
      Serial.print(each->usage_);
    }
    endAnswer();
  }

  static void beginAnswer(const char *key) {
    Serial.print(F("{\"console\":{\""));
    Serial.print(key);
    Serial.print(F("\":\""));
  }

  static void endAnswer() { Serial.println(F("\"}}")); }

  const char *const usage_;
  Commands *const next_;
};
`;
