import { defineModule } from '../module.ts';
import { wifi } from './wifi.ts';

export const ota = defineModule({
  key: 'ota',
  name: 'Updates over the air',
  description: 'Takes new firmware over Wi-Fi. It stays off until a password is set over the serial port.',
  traits: { class: ['Firmware', 'Network', 'System'], bus: ['WiFi'], protocol: ['OTA'], feature: ['OTA'] },
  pins: {},
  settings: {},
  readings: {},
  isNetwork: true,
  needs: [wifi],
  example: 'MODULE ota { }',
  driver: {
    className: 'Ota',
    arguments: () => ({}),
    code: `#include <ArduinoOTA.h>
#ifdef ARDUINO_ARCH_ESP8266
#include <ESP8266WiFi.h>
#else
#include <WiFi.h>
#endif

#include "console.h"

class Ota {
 public:
  explicit Ota(const char *name) : name_(name) {}

  void begin() {}

  void update(uint32_t now) {
    if (isListening_) {
      ArduinoOTA.handle();
    } else if (!password_.isSet()) {
      if (reminder_.isDue(now)) Report(name_).text(F("state"), F("off until you type: set ota.password WORD")).send();
    } else if (WiFi.isConnected()) {
      startListening();
    }
  }

 private:
  void startListening() {
    ArduinoOTA.setHostname(WiFi.getHostname());
    ArduinoOTA.setPassword(password_.value());
    // An update holds up the loop, and no output may stay on with nothing watching its sensor.
    ArduinoOTA.onStart([this]() {
      switchOutputsOff();
      Report(name_).text(F("state"), F("updating")).send();
    });
    ArduinoOTA.onError([this](ota_error_t error) {
      Report(name_).text(F("error"), error == OTA_AUTH_ERROR ? F("wrong password") : F("the update failed")).send();
    });
    ArduinoOTA.begin();
    isListening_ = true;
    Report(name_).text(F("state"), F("listening")).send();
  }

  const char *const name_;
  Setting password_{"ota.password"};
  Every reminder_{REMINDER_MS};
  bool isListening_ = false;
};
`,
  },
});
