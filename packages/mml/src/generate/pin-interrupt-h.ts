export const PIN_INTERRUPT_H = `#include "runtime.h"

// Marks a handler. An ESP8266 cannot run one from flash.
#ifdef ARDUINO_ARCH_ESP8266
#define HANDLER IRAM_ATTR
#else
#define HANDLER
#endif

using Handler = void (*)(void *context);

#ifdef ARDUINO_ARCH_AVR
// This core passes a handler nothing, so each of the chip's interrupts gets a function that knows its context.
static struct {
  Handler handler;
  void *context;
} attached[6];

template <uint8_t NUMBER>
void dispatch() {
  attached[NUMBER].handler(attached[NUMBER].context);
}
#endif

inline void onEdge(uint8_t pin, int mode, Handler handler, void *context) {
#if defined(ARDUINO_ARCH_AVR)
  void (*const dispatchers[])() = {dispatch<0>, dispatch<1>, dispatch<2>, dispatch<3>, dispatch<4>, dispatch<5>};
  const uint8_t number = digitalPinToInterrupt(pin);
  attached[number] = {handler, context};
  attachInterrupt(number, dispatchers[number], mode);
#elif defined(ARDUINO_ARCH_STM32)
  attachInterrupt(pin, [=]() { handler(context); }, mode);
#else
  attachInterruptArg(pin, handler, context, mode);
#endif
}

// An 8-bit chip reads a number byte by byte, and a handler could change it midway.
template <typename Number>
Number snapshot(const volatile Number &shared) {
  noInterrupts();
  const Number value = shared;
  interrupts();
  return value;
}
`;
