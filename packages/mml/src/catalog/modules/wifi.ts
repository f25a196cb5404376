import { defineModule, yesOrNo } from '../module.ts';
import { matching, type Setting, text } from '../setting.ts';

const SSID_BYTES = 32;
const name = text("The network's name, unless one is set over the serial port.", SSID_BYTES);
const ssid: Setting<string> = {
  ...name,
  expected: `text of 1 to ${SSID_BYTES} bytes`,
  read: (value) => (new TextEncoder().encode(value).length <= SSID_BYTES ? name.read(value) : undefined),
};

export const wifi = defineModule({
  key: 'wifi',
  name: 'Wi-Fi',
  description: 'Joins a 2.4 GHz network and keeps rejoining it. The password is set over the serial port.',
  traits: { class: ['Network', 'Connectivity'], bus: ['WiFi'], protocol: ['WiFi'], feature: ['WiFi'] },
  pins: {},
  settings: {
    ssid,
    hostname: matching(
      "The device's name on the network. By default it is made from the project's.",
      /^[a-z\d](?:[a-z\d-]{0,29}[a-z\d])?$/i,
      'up to 31 letters, digits and inner hyphens',
    ),
  },
  readings: { connected: yesOrNo('1 while it is on the network, else 0.') },
  isNetwork: true,
  libraries: [
    { name: 'Preferences', header: 'Preferences.h', platformio: 'vshymanskyy/Preferences@2.1.0', family: 'esp8266' },
  ],
  example: `MODULE wifi { ssid: "Garden shed" }
MODULE offline { type: led; blink: 200ms; on_when: wifi.connected == 0 }`,
  driver: {
    className: 'Wifi',
    arguments: ({ settings, slug }) => ({ ssid: settings.ssid ?? '', hostname: settings.hostname ?? slug }),
    code: `#ifdef ARDUINO_ARCH_ESP8266
#include <ESP8266WiFi.h>
#else
#include <WiFi.h>
#endif

#include "console.h"

class Wifi {
 public:
  float connected = 0;

  Wifi(const char *name, const char *ssid, const char *hostname)
      : name_(name), hostname_(hostname), ssid_("wifi.ssid", ssid) {}

  void begin() {
    Setting::loadAll();
    WiFi.persistent(false);
#ifdef ARDUINO_ARCH_ESP8266
    WiFi.mode(WIFI_STA);
    WiFi.setHostname(hostname_);
#else
    // This core reads the name when the mode is set.
    WiFi.setHostname(hostname_);
    WiFi.mode(WIFI_STA);
#endif
  }

  void update(uint32_t now) {
    Commands::read();
    const bool isConnected = WiFi.isConnected();
    if (connected != isConnected) reminder_.reset();
    connected = isConnected;
    // The core retries by itself after some failures only, so each reminder while offline is also a fresh attempt.
    if (!reminder_.isDue(now)) return;

    Report report(name_);
    report.number(F("connected"), connected);
    if (isConnected) {
      report.text(F("ip"), WiFi.localIP().toString().c_str()).number(F("rssi"), WiFi.RSSI());
    } else if (!ssid_.isSet()) {
      report.text(F("error"), F("no network is set; type: set wifi.ssid NAME"));
    } else {
      if (hasTried_) report.text(F("error"), F("not connected; check the signal, wifi.ssid and wifi.password"));
      hasTried_ = true;
      WiFi.disconnect();
      WiFi.begin(ssid_.value(), password_.value());
    }
    report.send();
  }

 private:
  const char *const name_;
  const char *const hostname_;
  Setting ssid_;
  Setting password_{"wifi.password"};
  // Every module with a saved setting needs this one, so the console lives here.
  Console console_;
  Every reminder_{REMINDER_MS};
  bool hasTried_ = false;
};
`,
  },
});
