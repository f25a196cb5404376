// Loaded into a server before its own code. The harness sends it how far the wall clock is to be off, in milliseconds.

let skew = Number(process.env.FAULTS_CLOCK_SKEW);
process.on('message', (message) => {
  skew = message;
});
// No server outlives a harness that was killed.
process.on('disconnect', () => process.exit(1));

const trueNow = Date.now;
Date.now = () => trueNow() + skew;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
Date.prototype.constructor = Date;
