// Node loads this before a program that `realMachine` runs. From outside, nobody can tell when a
// program is waiting for input, or whether it ended with an uncaught error, so this reports both.
import { Interface } from 'node:readline/promises';

const { question, [Symbol.asyncIterator]: iterate } = Interface.prototype;

function announce(terminal, answer) {
  if (!terminal.closed) process.stdout.write('\u0005');
  return answer;
}

Object.assign(Interface.prototype, {
  question(...args) {
    return announce(this, question.apply(this, args));
  },
  [Symbol.asyncIterator]() {
    const lines = iterate.call(this);
    return Object.create(lines, { next: { value: () => announce(this, lines.next()) } });
  },
});

process.on('uncaughtExceptionMonitor', (error) => {
  if (process.listenerCount('uncaughtException') === 0) process.send(String(error));
});
