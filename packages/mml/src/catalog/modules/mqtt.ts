import { defineModule, yesOrNo } from '../module.ts';
import { integer, matching, text, withDefault } from '../setting.ts';
import { wifi } from './wifi.ts';

/** Both drivers take the same `arguments`, and give the same reading. */
const MQTT_CLASS_HEAD = `class Mqtt : public ReportListener {
 public:
  float connected = 0;

  Mqtt(const char *name, const char *broker, uint16_t port, const char *username, const char *topic)
      : name_(name), port_(port), topic_(topic), broker_("mqtt.broker", broker), username_("mqtt.username", username) {}`;

const MQTT_ON_ESP32 = `#include <WiFi.h>
#include <mqtt_client.h>

#include <atomic>

#include "console.h"

// ESP-IDF's client connects and reconnects in its own task. Publishing can wait for seconds on a bad link, so that
// has a task too, and the loop only fills a queue.
${MQTT_CLASS_HEAD}

  void begin() {
    statusTopic_ = String(topic_) + "/status";
    queue_ = xQueueCreate(32, sizeof(Message));
    reportListener = this;
  }

  void update(uint32_t now) {
    if (!client_ && broker_.isSet() && WiFi.isConnected()) start();
    const State state = state_;
    if (state != reportedState_) reminder_.reset();
    reportedState_ = state;
    connected = state == State::Online;
    if (!reminder_.isDue(now)) return;

    Report report(name_);
    report.number(F("connected"), connected);
    if (!broker_.isSet()) report.text(F("error"), F("no broker is set; type: set mqtt.broker HOST"));
    if (state == State::Unreachable) report.text(F("error"), F("the broker does not answer"));
    if (state == State::Refused) report.text(F("error"), F("refused; check mqtt.username and mqtt.password"));
    report.send();
  }

  // While offline, or when the queue is full, the report is dropped: a newer one will follow.
  void onReport(const char *module, const char *json) override {
    if (state_ != State::Online) return;
    Message message;
    message.module = module;
    strlcpy(message.json, json, sizeof message.json);
    xQueueSend(queue_, &message, 0);
  }

 private:
  enum class State : int { Offline, Unreachable, Refused, Online };

  struct Message {
    const char *module;
    char json[Report::CAPACITY];
  };

  void start() {
    esp_mqtt_client_config_t config = {};
    config.host = broker_.value();
    config.port = port_;
    config.transport = MQTT_TRANSPORT_OVER_TCP;
    if (username_.isSet()) config.username = username_.value();
    if (username_.isSet() && password_.isSet()) config.password = password_.value();
    config.keepalive = 30;
    config.lwt_topic = statusTopic_.c_str();
    config.lwt_msg = "offline";
    config.lwt_retain = true;
    client_ = esp_mqtt_client_init(&config);
    if (!client_) return;
    esp_mqtt_client_register_event(client_, MQTT_EVENT_ANY, onEvent, this);
    esp_mqtt_client_start(client_);
    xTaskCreate(publishForever, "publish", 4096, this, 1, nullptr);
  }

  static void onEvent(void *context, esp_event_base_t, int32_t id, void *data) {
    Mqtt &self = *static_cast<Mqtt *>(context);
    if (id == MQTT_EVENT_CONNECTED) {
      esp_mqtt_client_publish(self.client_, self.statusTopic_.c_str(), "online", 0, 0, true);
      self.state_ = State::Online;
    } else if (id == MQTT_EVENT_ERROR) {
      const auto error = static_cast<esp_mqtt_event_handle_t>(data)->error_handle->error_type;
      self.state_ = error == MQTT_ERROR_TYPE_CONNECTION_REFUSED ? State::Refused : State::Unreachable;
    } else if (id == MQTT_EVENT_DISCONNECTED && self.state_ != State::Refused) {
      self.state_ = State::Unreachable;
    }
  }

  static void publishForever(void *context) {
    Mqtt &self = *static_cast<Mqtt *>(context);
    Message message;
    while (true) {
      if (xQueueReceive(self.queue_, &message, portMAX_DELAY) != pdTRUE) continue;
      const String topic = String(self.topic_) + "/modules/" + message.module;
      esp_mqtt_client_publish(self.client_, topic.c_str(), message.json, 0, 0, true);
    }
  }

  const char *const name_;
  const uint16_t port_;
  const char *const topic_;
  Setting broker_;
  Setting username_;
  Setting password_{"mqtt.password"};
  String statusTopic_;
  QueueHandle_t queue_ = nullptr;
  esp_mqtt_client_handle_t client_ = nullptr;
  std::atomic<State> state_{State::Offline};
  State reportedState_ = State::Offline;
  Every reminder_{REMINDER_MS};
};
`;

const MQTT_ON_ESP8266 = `#include <AsyncMqttClient.h>
#include <ESP8266WiFi.h>

#include "console.h"

// The client works from the network stack's callbacks, so neither connecting nor publishing waits.
${MQTT_CLASS_HEAD}

  void begin() {
    statusTopic_ = String(topic_) + "/status";
    client_.setKeepAlive(30).setWill(statusTopic_.c_str(), 0, true, "offline");
    reportListener = this;
  }

  void update(uint32_t now) {
    // Without this, the client would take a minute to notice.
    if (!WiFi.isConnected()) client_.disconnect(true);
    const bool isOnline = client_.connected();
    if (!isOnline && broker_.isSet() && WiFi.isConnected() && retry_.isDue(now)) connect();
    if (isOnline && !connected) client_.publish(statusTopic_.c_str(), 0, true, "online");
    if (connected != isOnline) reminder_.reset();
    connected = isOnline;
    if (!reminder_.isDue(now)) return;

    Report report(name_);
    report.number(F("connected"), connected);
    if (!broker_.isSet()) report.text(F("error"), F("no broker is set; type: set mqtt.broker HOST"));
    if (hasTried_ && !isOnline) {
      report.text(F("error"), F("not connected; check mqtt.broker, mqtt.username and mqtt.password"));
    }
    report.send();
  }

  // While offline, or when the socket is full, the client drops the report: a newer one will follow.
  void onReport(const char *module, const char *json) override {
    client_.publish((String(topic_) + "/modules/" + module).c_str(), 0, true, json);
  }

 private:
  void connect() {
    client_.setServer(broker_.value(), port_);
    if (username_.isSet()) client_.setCredentials(username_.value(), password_.isSet() ? password_.value() : nullptr);
    client_.connect();
    hasTried_ = true;
  }

  const char *const name_;
  const uint16_t port_;
  const char *const topic_;
  Setting broker_;
  Setting username_;
  Setting password_{"mqtt.password"};
  String statusTopic_;
  AsyncMqttClient client_;
  Every retry_{10000};
  Every reminder_{REMINDER_MS};
  bool hasTried_ = false;
};
`;

export const mqtt = defineModule({
  key: 'mqtt',
  name: 'MQTT',
  description: 'Publishes every reading to a broker, without TLS. The password is set over the serial port.',
  traits: { class: ['Network', 'Connectivity'], bus: ['WiFi'], protocol: ['MQTT'], feature: ['MQTT'] },
  pins: {},
  settings: {
    broker: matching(
      'Where the broker is, unless that is set over the serial port.',
      /^[a-z\d][a-z\d.-]{0,99}$/i,
      'a host name or IPv4 address, without mqtt:// or a port',
    ),
    port: withDefault('1883', integer("The broker's port.", 1, 65_535)),
    username: text('The name to sign in with, unless one is set over the serial port.', 64),
    topic: matching(
      "What every topic starts with. By default it is `holdpoint/` and the project's name.",
      /^(?=.{1,64}$)[\w.-]+(?:\/[\w.-]+)*$/,
      'up to 64 letters, digits, dots, _ and -, with / between the levels',
    ),
  },
  readings: { connected: yesOrNo('1 while it is connected to the broker, else 0.') },
  isNetwork: true,
  needs: [wifi],
  libraries: [
    {
      name: 'AsyncMqttClient',
      header: 'AsyncMqttClient.h',
      platformio: 'heman/AsyncMqttClient-esphome@2.0.0',
      family: 'esp8266',
    },
    {
      name: 'ESPAsyncTCP',
      header: 'ESPAsyncTCP.h',
      platformio: 'esphome/ESPAsyncTCP-esphome@2.0.0',
      family: 'esp8266',
    },
  ],
  example: `MODULE light { type: adc; interval: 10s }
MODULE mqtt { broker: 192.168.1.10; topic: home/shed }`,
  driver: {
    className: 'Mqtt',
    arguments: ({ settings, slug }) => ({
      broker: settings.broker ?? '',
      port: settings.port,
      username: settings.username ?? '',
      topic: settings.topic ?? `holdpoint/${slug}`,
    }),
    code: MQTT_ON_ESP32,
    codeFor: { esp8266: MQTT_ON_ESP8266 },
  },
});
