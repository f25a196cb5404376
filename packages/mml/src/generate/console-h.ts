export const CONSOLE_H = String.raw`#include <Preferences.h>

#include "runtime.h"

// A value that the person types over the serial port and the chip keeps. No value is ever printed.
class Setting {
 public:
  // At most 15 characters, which is all that the chip's storage allows.
  const char *const key;
  Setting *const next;

  explicit Setting(const char *name, const char *fallback = "") : key(name), next(first()), value_(fallback) {
    first() = this;
  }

  static Setting *&first() {
    static Setting *setting = nullptr;
    return setting;
  }

  static Preferences &storage() {
    static Preferences preferences;
    return preferences;
  }

  static void loadAll() {
    storage().begin("holdpoint");
    for (Setting *setting = first(); setting; setting = setting->next) {
      if (storage().isKey(setting->key)) setting->value_ = storage().getString(setting->key);
    }
  }

  const char *value() const { return value_.c_str(); }
  bool isSet() const { return value_.length() > 0; }

 private:
  String value_;
};

// Takes one command a line: "set KEY VALUE", "unset KEY", "show" or "restart".
class Console {
 public:
  void update() {
    for (int waiting = Serial.available(); waiting > 0; waiting--) {
      const char character = Serial.read();
      if (character == '\r' || character == '\n') {
        if (isTooLong_) answer("error", "the line is too long");
        else if (line_.length() > 0) run();
        line_ = "";
        isTooLong_ = false;
      } else if (character == '\b' || character == 0x7F) {
        if (line_.length() > 0) line_.remove(line_.length() - 1);
      } else if (line_.length() < MAX_LINE) {
        line_ += character;
      } else {
        isTooLong_ = true;
      }
    }
  }

 private:
  static const size_t MAX_LINE = 255;

  void run() {
    if (line_ == "show") return show();
    if (line_ == "restart") {
      switchOutputsOff();
      return ESP.restart();
    }
    Preferences &storage = Setting::storage();
    for (Setting *setting = Setting::first(); setting; setting = setting->next) {
      const char *key = setting->key;
      const String set = String("set ") + key + " ";
      if (line_.startsWith(set) && line_.length() > set.length()) {
        return confirm(key, storage.putString(key, line_.substring(set.length())) > 0);
      }
      if (line_ == String("unset ") + key) return confirm(key, !storage.isKey(key) || storage.remove(key));
    }
    answer("error", "type set KEY VALUE, unset KEY, restart, or show for the keys");
  }

  static void show() {
    for (Setting *setting = Setting::first(); setting; setting = setting->next) {
      answer(setting->key, Setting::storage().isKey(setting->key) ? "saved" : "not saved");
    }
  }

  static void confirm(const char *key, bool isDone) {
    answer(key, isDone ? "changed; type restart to use it" : "could not be changed");
  }

  // Not a Report, which would also go to the broker.
  static void answer(const char *key, const char *text) {
    Serial.printf("{\"console\":{\"%s\":\"%s\"}}\r\n", key, text);
  }

  String line_;
  bool isTooLong_ = false;
};
`;
