// Node loads this before a program that `realMachine` runs. From outside, nobody can tell when a
// program is waiting for input, or whether it ended with an uncaught error, so this reports both.
import { Interface } from 'node:readline/promises';

const { question } = Interface.prototype;
Interface.prototype.question = function (query, options) {
  return question.call(this, `${query}\u0005`, options);
};

process.on('uncaughtExceptionMonitor', (error) => {
  if (process.listenerCount('uncaughtException') === 0) process.send(String(error));
});
