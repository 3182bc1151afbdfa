import { agent, journal } from './agent';
import { card, fields } from './card';
import { failures } from './failures';
import { common, list, session, upload } from './home';
import { compare, log, rerun, run } from './run';
import { stage, stages, statuses } from './stages';

/** The server's messages are English already. */
const codeMeanings: Record<string, string> = {};

export const en = {
  common,
  session,
  upload,
  list,
  run,
  log,
  rerun,
  compare,
  statuses,
  stages,
  stage,
  agent,
  journal,
  card,
  fields,
  failures,
  codeMeanings,
};

/** Every other language must have exactly these. */
export type Texts = typeof en;
