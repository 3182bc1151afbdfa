import type { StageName } from '../../api/types';
import type { Status } from '../../ui/statuses';

export const statuses: Record<Status, string> = {
  queued: 'Queued',
  pending: 'Pending',
  running: 'Running',
  succeeded: 'Succeeded',
  awaiting_confirmation: 'Awaiting confirmation',
  waiting: 'Waiting',
  needs_review: 'Needs review',
  interrupted: 'Interrupted',
  no_action: 'No action',
  skipped: 'Skipped',
  failed: 'Failed',
  cancelled: 'Cancelled',
  reserved: 'reserved, not executed',
};

/** In the order in which they run. */
export const stages: Record<StageName, { title: string; about: string }> = {
  intake: { title: 'Intake', about: 'Takes the mail in, and settles which day counts as today.' },
  mime_decoding: { title: 'Decoding', about: 'Decodes the headers, bodies and attachments.' },
  thread_resolution: { title: 'Thread', about: 'Finds the thread that the mail belongs to.' },
  body_extraction: { title: 'Body', about: 'Separates the new text from quoted and forwarded history.' },
  attachment_extraction: { title: 'Attachments', about: 'Reads the text and tables of the attachments.' },
  material_assembly: { title: 'Material', about: 'Assembles all that the agents may read and quote.' },
  parsing_agent: {
    title: 'Parsing Agent',
    about: 'An agent reads the facts, each with a quote as its evidence.',
  },
  fact_validation: { title: 'Fact check', about: 'Keeps only the facts that their evidence supports.' },
  field_recovery: { title: 'Field recovery', about: 'Asks an agent again, for missing fields only.' },
  context_assembly: {
    title: 'Context',
    about: "Gathers the thread's state, its Orders and the hotel's tables.",
  },
  booking_agent: { title: 'Booking Agent', about: 'An agent decides which actions the mail asks for.' },
  booking_validation: {
    title: 'Booking check',
    about: "Checks the actions against the facts and the hotel's rules.",
  },
  task_creation: { title: 'Task creation', about: "Writes the Task Card and the thread's new state." },
  human_confirmation: {
    title: 'Confirmation',
    about: "The run ends here. A person's decision belongs to the Task Card.",
  },
  pms_execution: { title: 'PMS', about: "Would write to the hotel's property management system." },
};

export const stage = {
  reused: 'Reused',
  reusedAbout: 'This result was taken from the original run',
  refresh: 'Refresh',
  pending: 'The run has not reached this stage yet.',
  running: 'This stage is at work. Its result appears here when it ends.',
  reserved: 'This layer is reserved, not executed: a replay never reads from or writes to a PMS.',
  skipped: (reason: string) => `Skipped: ${reason}`,
  input: 'Input',
  output: 'Output',
  noInput: 'No input was recorded.',
  noOutput: 'The stage gave no output.',
  outputOf: (title: string) => `Result of ${title}`,
  issues: 'Issues',
  blocking: 'Blocking',
  advisory: 'Advisory',
  checks: 'Checks',
  passed: (passed: number, all: number) => `${passed} of ${all} passed`,
  results: { passed: 'Passed', failed: 'Not passed', not_checked: 'Not checked' },
  facts: 'Facts and their evidence',
  mailText: "The mail's text",
  quoteNotFound: 'Quote not found in the mail:',
};
