import type { Texts } from '../en';
import { agent, journal } from './agent';
import { card, fields } from './card';
import { codeMeanings } from './code-meanings';
import { failures } from './failures';
import { common, list, session, upload } from './home';
import { compare, log, rerun, run } from './run';
import { stage, stages, statuses } from './stages';

export const zh: Texts = {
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
