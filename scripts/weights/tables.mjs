// What each table learns from the examples.
import { PURPOSE_WEIGHTS, PURPOSES } from '../../dist/local-agent/reading/gist/gist.js';
import { gramsOf } from '../../dist/local-agent/reading/gist/grams.js';
import {
  gramsFor,
  QUALM_WEIGHTS,
  sentencesIn,
  STATES,
  OPEN_FROM,
} from '../../dist/local-agent/reading/gist/qualms.js';
import { gramsOfSentence, PRINT_WEIGHTS, USES } from '../../dist/local-agent/reading/gist/print.js';
import { fitWeights } from './fit.mjs';

const REQUESTS = PURPOSES.filter((purpose) => purpose !== 'no_action');

export function fitTables({ mails, remarks, lines }) {
  const settled = mails
    .filter((mail) => mail.settled)
    .flatMap(({ purposes, subject, text }) =>
      purposes
        .filter((type) => type in OPEN_FROM)
        .map((type) => ({ type, settled: true, text: `${subject}\n${text}` })),
    );
  // What does not cancel the whole booking changes it, or asks for nothing.
  const cancellations = remarks
    .filter(({ type }) => type === 'cancel_booking')
    .map(({ type, settled, text }) => ({
      ...(settled ? { purposes: [type] } : { oneOf: ['amend_booking', 'no_action'] }),
      subject: '',
      text,
    }));
  return {
    [PURPOSE_WEIGHTS]: fitWeights([...mails, ...cancellations].map(purposeExample), PURPOSES, 8000),
    [QUALM_WEIGHTS]: fitWeights([...remarks, ...settled].map(qualmExample), STATES, 16_000),
    [PRINT_WEIGHTS]: fitWeights([...lines, ...remarks.filter(isOpenSentence)].map(lineExample), USES, 10_000),
  };
}

/** A mail without `purposes` has `oneOf` several, which share its weight as the table so far suggests. */
function purposeExample({ purposes, oneOf = REQUESTS, ...wording }) {
  return {
    passages: [gramsOf(wording)],
    targetsFor(likelihoods) {
      const shares = PURPOSES.map((purpose, index) =>
        purposes ? Number(purposes.includes(purpose)) : oneOf.includes(purpose) ? likelihoods[index] : 0,
      );
      const total = shares.reduce((sum, each) => sum + each);
      return shares.map((each) => each / total);
    },
  };
}

function qualmExample({ type, settled, text }) {
  return {
    passages: sentencesIn(text).map((sentence) => gramsFor(type, sentence)),
    targetsFor: () => (settled ? [1, 0] : [0, 1]),
  };
}

/** A person's remark that leaves a request open must never be taken for print. */
function isOpenSentence({ settled, text }) {
  return !settled && sentencesIn(text).length === 1;
}

function lineExample({ print, text }) {
  return { passages: [gramsOfSentence(text)], targetsFor: () => (print ? [0, 1] : [1, 0]) };
}
