import { describe } from 'vitest';
import loop from '../../../content/lessons/harness/the-loop/loop.workbench.ts';
import request from '../../../content/lessons/harness/the-loop/request.workbench.ts';
import { testMistakes, testRightSolutions } from '../../support/workbench.js';
import asEvents from './solutions/as-events.js?raw';
import byRecursion from './solutions/by-recursion.js?raw';
import withStreams from './solutions/with-streams.js?raw';

describe('sending one request', () => {
  const THROW = 'throw new Error(`The API answered ${http.status}: ${await http.text()}`);';
  const FILTER = ".filter((block) => block.type === 'text')";

  testRightSolutions(request, {
    'a whole other program, with streams': withStreams,
    'recurses, and returns its failures': byRecursion,
    'prints as it goes, from a generator': asEvents,
  });

  testMistakes(request, [
    {
      name: 'sends no key',
      edits: [["'x-api-key': API_KEY,", '']],
      check: /Sends the task/,
      says: /no `x-api-key` header/,
    },
    {
      name: 'sends no version',
      edits: [["'anthropic-version': '2026-10-21',", '']],
      check: /Sends the task/,
      says: /anthropic-version/,
    },
    {
      name: 'does not turn the body into JSON',
      edits: [['JSON.stringify(body)', 'String(body)']],
      check: /Sends the task/,
      says: /not JSON/,
    },
    {
      name: 'sends a fixed task',
      edits: [['content: task', "content: 'Hello'"]],
      check: /Sends the task/,
      says: /no message in your request has that text/,
    },
    {
      name: 'prints the blocks as JSON',
      edits: [['return textOf(response)', 'return JSON.stringify(response.content)']],
      check: /Prints/,
      says: /did not print them as they are/,
    },
    {
      name: 'takes the first block',
      edits: [[FILTER, '.slice(0, 1)']],
      check: /among other blocks/,
      says: /did not print/,
    },
    {
      name: 'takes only the first block of text',
      edits: [[FILTER, `${FILTER}.slice(0, 1)`]],
      check: /among other blocks/,
      says: /did not print/,
    },
    {
      name: 'takes the text of a block that has none',
      edits: [
        [FILTER, ''],
        ['=> block.text', '=> `${block.text}`'],
      ],
      check: /among other blocks/,
      says: /printed `undefined`/,
    },
    {
      name: 'expects fetch to throw',
      edits: [[`if (!http.ok) ${THROW}`, '']],
      check: /request fails/,
      says: /did not show that message/,
    },
    {
      name: 'shows only the status',
      edits: [[': ${await http.text()}', '']],
      check: /request fails/,
      says: /did not show that message/,
    },
  ]);
});

describe('the loop', () => {
  const RUN_CALLS = 'for (const call of calls) results.push(await dispatch(call));';
  const ADD_RESPONSE = "messages.push({ role: 'assistant', content: response.content });";
  const ADD_RESULTS = "messages.push({ role: 'user', content: results });";
  const GIVE_UP = 'throw new Error(`Stopped at the limit of ${MAX_REQUESTS} requests.`);';
  const keepOnly = (test) => [
    'content: response.content',
    `content: response.content.filter(${test})`,
  ];

  testRightSolutions(loop, {
    'a whole other program, with streams': withStreams,
    'recurses, and returns its failures': byRecursion,
    'prints as it goes, from a generator': asEvents,
  });

  testMistakes(loop, [
    {
      name: 'leaves the response out of the history',
      edits: [[ADD_RESPONSE, '']],
      check: /Runs one call/,
      says: /has no call with this id/,
    },
    {
      name: 'sends the results as the assistant',
      edits: [[ADD_RESULTS, ADD_RESULTS.replace('user', 'assistant')]],
      check: /Runs one call/,
      says: /belongs in one with the role `user`/,
    },
    {
      name: 'does not wait for a result',
      edits: [['await dispatch(call)', 'dispatch(call)']],
      check: /Runs one call/,
      says: /messages\[2\]\.content\[0\]/,
    },
    {
      name: 'starts each request from the task',
      edits: [[ADD_RESPONSE, `messages.length = 1; ${ADD_RESPONSE}`]],
      check: /whole conversation/,
      says: /no longer has the model’s first call/,
    },
    {
      name: 'keeps only the calls',
      edits: [['content: response.content', 'content: calls']],
      check: /whole conversation/,
      says: /text before its call/,
    },
    {
      name: 'drops the thinking',
      edits: [keepOnly("(block) => block.type !== 'thinking'")],
      check: /thinking/,
      says: /left it out/,
    },
    {
      name: 'answers only the first call',
      edits: [['of calls)', 'of calls.slice(0, 1))']],
      check: /several calls/,
      says: /has no result for it/,
    },
    {
      name: 'puts each result in a message of its own',
      edits: [
        [
          ADD_RESULTS,
          "for (const one of results) messages.push({ role: 'user', content: [one] });",
        ],
      ],
      check: /several calls/,
      says: /in a later message/,
    },
    {
      name: 'sends one request too many',
      edits: [['request = 1', 'request = 0']],
      check: /Stops after/,
      says: /sent request 21/,
    },
    {
      name: 'sends one request too few',
      edits: [['request <= MAX', 'request < MAX']],
      check: /Stops after/,
      says: /stopped after request 19/,
    },
    {
      name: 'logs each request, and then stops without a word',
      edits: [
        [RUN_CALLS, `console.log('Request', request); ${RUN_CALLS}`],
        [GIVE_UP, ''],
      ],
      check: /Stops after/,
      says: /did not tell the user/,
    },
    {
      name: 'prints the same greeting and farewell however it ends',
      edits: [
        [GIVE_UP, "return '';"],
        [
          'console.log(await run(task));',
          "console.log('Hello.'); console.log(await run(task), 'Done.');",
        ],
      ],
      check: /Stops after/,
      says: /did not tell the user/,
    },
  ]);
});
