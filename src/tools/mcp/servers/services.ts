// These services are invented. Their schemas are as large as real ones, so that lessons can measure
// what tool definitions cost.
import { z } from 'zod';
import type { Resource } from './records.ts';

const required = (about: string) => z.string().describe(about);
const text = (about: string) => z.string().optional().describe(about);
const list = (about: string) => z.array(z.string()).optional().describe(about);
const toggle = (about: string) => z.boolean().optional().describe(about);
const amount = (about: string) => z.number().optional().describe(about);
const choice = (about: string, ...values: string[]) => z.enum(values).optional().describe(about);

const repository = required('The repository, as owner/name');
const body = text(
  'The description, in Markdown. Mentions and references to other records become links',
);
const labels = list('Names of labels to attach. A label that does not exist yet is created');
const time = (what: string) =>
  text(`${what}, in ISO 8601 with an offset, such as 2026-12-18T09:00:00Z`);

export const SERVICES: Record<string, Resource[]> = {
  forge: [
    {
      noun: 'issue',
      about: 'An issue tracks a bug, a request or a task in one repository.',
      fields: {
        repository,
        title: required('A summary in one line'),
        body,
        labels,
        assignees: list('The logins of the people who are to work on it'),
        milestone: text('The title of the milestone that it belongs to'),
        state: choice('Whether it is still to be done', 'open', 'closed'),
      },
      seed: [
        { repository: 'example/learnpath', title: 'Add a /version endpoint', state: 'closed' },
        { repository: 'example/learnpath', title: 'Ratings above 5 are accepted', state: 'open' },
      ],
    },
    {
      noun: 'pull_request',
      about: 'A pull request proposes merging one branch into another.',
      fields: {
        repository,
        title: required('A summary in one line'),
        head: required('The branch that holds the changes'),
        base: required('The branch to merge them into'),
        body,
        labels,
        reviewers: list('The logins or team names to ask for a review'),
        draft: toggle('Whether it is not yet ready for review'),
        merge_method: choice('How its commits are to be merged', 'merge', 'squash', 'rebase'),
      },
    },
    {
      noun: 'review_comment',
      about: "A review comment is attached to lines of a pull request's diff.",
      fields: {
        repository,
        pull_request: z.int().describe('The number of the pull request'),
        path: required('The file, relative to the root of the repository'),
        body,
        line: amount('The last line that the comment is about'),
        start_line: amount('The first line, if it is about several'),
        side: choice('Which side of the diff the lines are on', 'old', 'new'),
      },
    },
    {
      noun: 'release',
      about: 'A release publishes a tag with notes and files to download.',
      fields: {
        repository,
        tag: required('The tag, such as v1.2.0. It is created if it does not exist'),
        target: text('The branch or commit to tag: the default branch unless set'),
        body,
        prerelease: toggle('Whether to mark it as not ready for production'),
        assets: list('Addresses of the files to attach'),
      },
    },
  ],
  chat: [
    {
      noun: 'message',
      about: 'A message is posted to a channel, or as a reply in a thread.',
      fields: {
        channel: required('The name of the channel, without the #'),
        text: required('What to say. Markdown emphasis, code and links are shown formatted'),
        thread: amount('The number of the message to reply to'),
        send_at: time('When to send it, if not at once'),
        unfurl_links: toggle('Whether to show previews of the pages that it links to'),
      },
      seed: [{ channel: 'releases', text: '0.1.0 is out.' }],
    },
    {
      noun: 'channel',
      about: 'A channel is a named place for one subject or one team.',
      fields: {
        name: required('Lower-case letters, digits and hyphens, at most 80 characters'),
        topic: text('What it is for, shown at the top of the channel'),
        members: list('The logins of the people to invite'),
        private: toggle('Whether only its members can find it and read it'),
      },
    },
  ],
  monitor: [
    {
      noun: 'alert',
      about: 'An alert fires when a metric stays past a threshold.',
      fields: {
        metric: required('The query that gives the metric, such as p95(http.latency)'),
        threshold: z.number().describe('The value past which it fires'),
        window_minutes: amount('How long the metric must stay past the threshold'),
        severity: choice('Whom it is worth waking', 'info', 'warning', 'critical'),
        notify: list('Channels and rotas to tell'),
      },
    },
    {
      noun: 'incident',
      about: 'An incident records an outage, from its first report to its resolution.',
      fields: {
        title: required('What users are seeing, in one line'),
        body,
        services: list('The names of the services that are affected'),
        status: choice('How far the response has come', 'investigating', 'mitigated', 'resolved'),
        started_at: time('When it began'),
      },
    },
  ],
  calendar: [
    {
      noun: 'event',
      about: 'An event takes up a span of time, once or repeatedly.',
      fields: {
        title: required('What is shown in the calendar'),
        start: time('When it starts'),
        end: time('When it ends'),
        body,
        attendees: list('The email addresses of the people to invite'),
        recurrence: text('How it repeats, as an iCalendar rule such as FREQ=WEEKLY;BYDAY=MO'),
        visibility: choice('Who can see its details', 'public', 'team', 'private'),
      },
    },
  ],
  wiki: [
    {
      noun: 'page',
      about: 'A page is a document in a space, and may have pages beneath it.',
      fields: {
        space: required('The key of the space, such as ENG'),
        title: required('Unique within the space'),
        body,
        labels,
        parent: amount('The number of the page to put it under'),
        status: choice('Whether others can see it yet', 'draft', 'published', 'archived'),
      },
    },
    {
      noun: 'comment',
      about: 'A comment is attached to a page, or to a passage in it.',
      fields: {
        page: z.int().describe('The number of the page'),
        body,
        quote: text('The exact passage that it is about'),
        resolved: toggle('Whether it has been dealt with'),
      },
    },
  ],
};
