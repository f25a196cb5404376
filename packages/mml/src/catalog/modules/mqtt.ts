import { CONSOLE_H } from '../../generate/console-h.ts';
import { defineModule, yesOrNo } from '../module.ts';
import { integer, matching, text, withDefault } from '../setting.ts';
import { wifi } from './wifi.ts';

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
  example: `MODULE light { type: adc; interval: 10s }
MODULE mqtt { broker: 192.168.1.10; topic: home/shed }`,
  driver: {
    className: 'Mqtt',
    support: { 'console.h': CONSOLE_H },
    arguments: ({ settings, slug }) => ({
      broker: settings.broker ?? '',
      port: settings.port,
      username: settings.username ?? '',
      topic: settings.topic ?? `holdpoint/${slug}`,
    }),
    code: `#include <WiFi.h>
#include <mqtt_client.h>

#include <atomic>

#include "console.h"

// ESP-IDF's client connects and reconnects in its own task. Publishing can wait for seconds on a bad link, so that
// has a task too, and the loop only fills a queue.
class Mqtt : public ReportListener {
 public:
  float connected = 0;

  Mqtt(const char *name, const char *broker, uint16_t port, const char *username, const char *topic)
      : name_(name), port_(port), topic_(topic), broker_("mqtt.broker", broker), username_("mqtt.username", username) {}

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
`,
  },
});
