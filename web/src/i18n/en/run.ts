import type { RerunRequest, RunStatus } from '../../api/types';
import { counted } from './counted';

const outcomes: Record<RunStatus, (stage: string) => string> = {
  queued: () => 'The run waits for a worker.',
  running: (stage) => `The run is at ${stage}.`,
  awaiting_confirmation: () => 'Nothing blocks this mail: the run ended with a Task Card.',
  needs_review: (stage) => `${stage} found a blocking issue.`,
  no_action: () => 'The mail asks for nothing that needs a decision, so there is no Task Card.',
  failed: (stage) => `The run failed at ${stage}.`,
  cancelled: (stage) => `The run was cancelled at ${stage}.`,
};

export const run = {
  backToList: 'All replays',
  replayId: 'Replay id',
  keptUntil: (time: string) => `Kept until ${time}`,
  outcome: 'Outcome',
  outcomes,
  trialOutcome: 'Nothing blocks this mail. As a re-run, it changes no Order.',
  showRecord: (attempt: number, sequence: number) => `Go to record ${sequence} of attempt ${attempt}`,
  showStage: 'Go to the stage',
  showCard: 'Go to the Task Card',
  stages: 'Stages',
  layer: (layer: number, title: string) => `Layer ${layer} · ${title}`,
  layers: ['Receiving', 'Material', 'Facts', 'Context', 'Decision', 'Checks and hand-over', 'Hotel system'],
  chooseStage: {
    title: 'The run is under way',
    advice: 'Choose a stage to look into it now. When the run ends, the stage that matters opens here.',
  },
  cancel: 'Cancel run',
  download: 'Download mail',
  delete: 'Delete',
  deleteTitle: 'Delete this replay?',
  deleteWarning:
    'Its run stops, and its log can no longer be read. This cannot be undone. Audit rows and confirmed Orders stay.',
  deleteForGood: 'Delete replay',
  deleted: 'The replay is deleted',
};

export const log = {
  copy: 'Copy full log',
  export: 'Export full log',
  fetching: 'Fetching the log…',
  done: {
    copy: (size: string) => `Log copied (${size})`,
    export: (size: string) => `Log exported (${size})`,
  },
  unfinished: 'The run had not ended, so this is the log so far.',
  nothingDelivered: 'The clipboard is unchanged, and no file was written.',
  copyNow: 'Copy now',
  needsClick: {
    title: 'The log is ready',
    advice: 'The browser needs one more click to put it on the clipboard.',
  },
  clipboardRefused: {
    title: 'The browser refuses the clipboard',
    advice: 'Allow it for this site, or export the log instead.',
  },
};

export const rerun = {
  open: 'Re-run',
  tag: 'Re-run',
  title: 'Run this mail again',
  agents: 'Agents',
  modes: {
    recorded: {
      title: 'Recorded',
      about: "Reads this run's journal and calls no provider. Reproduces a failure, or tests a rule change.",
    },
    live: { title: 'Live', about: 'Asks the agents again. Tests a new prompt, model or provider.' },
  },
  fromStage: 'From stage',
  fromStart: 'The beginning',
  isTrial:
    'Results before the chosen stage are reused. A re-run is a trial: it changes no Order, and this replay stays as it is.',
  start: 'Start',
  origin: (agents: RerunRequest['agents'], stage: string | null) =>
    `A ${agents} re-run${stage ? ` from ${stage}` : ''}.`,
  original: (id: string) => `Original ${id}`,
  compareWithOriginal: 'Compare with the original',
};

export const compare = {
  open: 'Compare',
  title: 'Comparison',
  pick: 'Compare with which replay?',
  noOthers: 'No other finished replay was found. Re-run this one, or change the search.',
  swap: 'Swap sides',
  identical: 'The two runs are identical at every stage.',
  differ: (stage: string) => `The runs first differ at ${stage}.`,
  ignored: 'Ids, times and the journal are ignored.',
  same: 'same',
  changes: (count: number) => counted(count, 'change'),
  absent: 'absent',
  unlisted: (count: number) =>
    `${counted(count, 'more change')} not listed. Export both logs to see them all.`,
};
