export const CONSOLE_H = `#include <Preferences.h>

#include "commands.h"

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

// Takes "set KEY VALUE", "unset KEY", "show" and "restart".
class Console : Commands {
 public:
  Console() : Commands("set KEY VALUE, unset KEY, restart, or show for the keys") {}

 private:
  bool run(const char *text) override {
    const String line = text;
    if (line == "show") return show();
    if (line == "restart") {
      switchOutputsOff();
      ESP.restart();
    }
    Preferences &storage = Setting::storage();
    for (Setting *setting = Setting::first(); setting; setting = setting->next) {
      const char *key = setting->key;
      const String set = String("set ") + key + " ";
      if (line.startsWith(set) && line.length() > set.length()) {
        return confirm(key, storage.putString(key, line.substring(set.length())) > 0);
      }
      if (line == String("unset ") + key) return confirm(key, !storage.isKey(key) || storage.remove(key));
    }
    return false;
  }

  static bool show() {
    for (Setting *setting = Setting::first(); setting; setting = setting->next) {
      answer(setting->key, Setting::storage().isKey(setting->key) ? "saved" : "not saved");
    }
    return true;
  }

  static bool confirm(const char *key, bool isDone) {
    answer(key, isDone ? "changed; type restart to use it" : "could not be changed");
    return true;
  }
};
`;
