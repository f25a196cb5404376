import { CONSOLE_H } from '../../generate/console-h.ts';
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
  example: `MODULE wifi { ssid: "Garden shed" }
MODULE offline { type: led; blink: 200ms; on_when: wifi.connected == 0 }`,
  driver: {
    className: 'Wifi',
    support: { 'console.h': CONSOLE_H },
    arguments: ({ settings, slug }) => ({ ssid: settings.ssid ?? '', hostname: settings.hostname ?? slug }),
    code: `#include <WiFi.h>

#include "console.h"

class Wifi {
 public:
  float connected = 0;

  Wifi(const char *name, const char *ssid, const char *hostname)
      : name_(name), hostname_(hostname), ssid_("wifi.ssid", ssid) {}

  void begin() {
    Setting::loadAll();
    WiFi.persistent(false);
    WiFi.setHostname(hostname_);
    WiFi.mode(WIFI_STA);
  }

  void update(uint32_t now) {
    // Every module with a saved setting needs this one, so the console runs here.
    console_.update();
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
  Console console_;
  Every reminder_{REMINDER_MS};
  bool hasTried_ = false;
};
`,
  },
});
