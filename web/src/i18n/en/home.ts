import { counted } from './counted';

export const common = {
  loading: 'Loading…',
  tryAgain: 'Try again',
  retrying: 'What you see may be out of date. Retrying…',
  dismiss: 'Dismiss',
  close: 'Close',
  turn: { first: 'First page', left: 'Previous page', right: 'Next page', last: 'Last page' },
};

export const session = {
  signIn: 'Sign in',
  signOut: 'Sign out',
  purpose: 'Replay a booking mail through its agents, and see where it went wrong.',
  apiKey: 'API key',
  whereIsKey: 'A local server prints its key when it starts. Elsewhere, ask an administrator for one.',
  hotel: 'Hotel',
  apiDocs: 'Docs',
  lightTheme: 'Light theme',
  darkTheme: 'Dark theme',
  noPermission: {
    title: 'This key is not allowed to see replays',
    advice:
      'It lacks the permission SYSTEM_DEBUG_EML_RUN. Ask an administrator for a key that has it, then sign out and use that one.',
  },
  noHotel: {
    title: 'This key has no hotel',
    advice:
      'Every replay belongs to a hotel. Ask an administrator for a key with one, then sign out and use that one.',
  },
};

export const upload = {
  title: 'Replay a mail',
  drop: 'Drop mails here, or click to choose',
  formats: '.eml or Outlook .msg, one or many, up to 50 MB each',
  trySample: 'Or try a sample',
  sample: 'Sample:',
  samples: {
    'new-booking': '1. New booking',
    'reply-1-amendment': '2. Its amendment',
    'reply-2-cancellation': '3. Its cancellation',
    'ambiguous-dates': 'Ambiguous dates',
    'chinese-booking': 'Booking in Chinese',
    enquiry: 'Enquiry',
    'group-with-rooming-list': 'Group with a rooming list',
  },
  progress: (sent: number, all: number, failed: number) =>
    `${sent} of ${counted(all, 'file')} uploaded${failed > 0 ? `, ${failed} refused` : ''}`,
  stop: 'Stop',
  open: 'Open its run',
};

export const list = {
  title: 'Replays',
  search: 'Search subject, sender, file name or id',
  status: 'Status',
  subject: 'Subject',
  sender: 'Sender',
  failingStage: 'Failing stage',
  time: 'Time',
  duration: 'Took',
  anyStatus: 'Any status',
  anyStage: 'Any failing stage',
  anyTime: 'Any time',
  periods: { hour: 'Last hour', day: 'Last 24 hours', week: 'Last 7 days' },
  noSubject: '(no subject)',
  clearFilters: 'Clear the filters',
  empty: { title: 'No replays yet', advice: 'Drop a mail above, or try a sample.' },
  noMatch: { title: 'No replay matches', advice: 'Change the search, or clear the filters.' },
};
