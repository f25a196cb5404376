export const RUNTIME_H = String.raw`#include <Arduino.h>

// How often a state is reported while it does not change.
static const uint32_t REMINDER_MS = 30000;

// Defined in main.cpp.
void switchOutputsOff();

// Is due at once and then once a period, without drift and across the overflow of millis().
class Every {
 public:
  explicit Every(uint32_t periodMs) : periodMs_(periodMs) {}

  bool isDue(uint32_t now) {
    const uint32_t elapsed = now - last_;
    if (hasStarted_ && elapsed < periodMs_) return false;
    // Periods that were missed altogether are not made up for.
    last_ = hasStarted_ && elapsed < 2 * periodMs_ ? last_ + periodMs_ : now;
    hasStarted_ = true;
    return true;
  }

  void reset() { hasStarted_ = false; }

  // Is next due a whole period from now.
  void postpone(uint32_t now) {
    last_ = now;
    hasStarted_ = true;
  }

 private:
  const uint32_t periodMs_;
  uint32_t last_ = 0;
  bool hasStarted_ = false;
};

struct ReportListener {
  virtual void onReport(const char *module, const char *json) = 0;
};

static ReportListener *reportListener = nullptr;

// One line of JSON for the serial port and the listener. Keys and texts must need no escaping.
// All reports share one buffer, which keeps the stack small, so each must be sent before the next is begun.
class Report : private Print {
 public:
  static const size_t CAPACITY = 200;

  explicit Report(const char *module) : module_(module) {
    print(F("{\"module\":\""));
    print(module);
    print('"');
  }

  Report &number(const __FlashStringHelper *key, float value, uint8_t decimals = 0) {
    printKey(key);
    if (isnan(value)) print(F("null"));
    else print(value, decimals);
    return *this;
  }

  // A float would round counts above 16 million.
  Report &count(const __FlashStringHelper *key, uint32_t value) {
    printKey(key);
    print(value);
    return *this;
  }

  template <typename Text>
  Report &text(const __FlashStringHelper *key, Text value) {
    printKey(key);
    print('"');
    print(value);
    print('"');
    return *this;
  }

  void send() {
    print('}');
    line_[length_] = 0;
    Serial.println(line_);
    if (reportListener) reportListener->onReport(module_, line_);
  }

 private:
  void printKey(const __FlashStringHelper *key) {
    print(F(",\""));
    print(key);
    print(F("\":"));
  }

  size_t write(uint8_t character) override {
    if (length_ + 1 >= CAPACITY) return 0;
    line_[length_++] = character;
    return 1;
  }

  const char *const module_;
  static char line_[CAPACITY];
  size_t length_ = 0;
};

char Report::line_[Report::CAPACITY];

inline void beginSerial() {
#ifdef ARDUINO_ARCH_ESP32
  // Room for a burst of reports.
  Serial.setTxBufferSize(2048);
#endif
#if defined(ARDUINO_ARCH_ESP32) || defined(ARDUINO_ARCH_ESP8266)
  // Room for several pasted commands.
  Serial.setRxBufferSize(1024);
#endif
  Serial.begin(115200);
#if ARDUINO_USB_CDC_ON_BOOT
  // With nobody reading, every report would otherwise wait for 100 ms.
  Serial.setTxTimeoutMs(5);
#endif
}
`;
