// Wording that changes a new booking and holds no date or room type of its own, so that nothing else would notice it.
import { NUMBER } from '../../../booking/wording/numbers.js';
import { cue, raw } from '../../../booking/wording/patterns.js';
import { POSTSCRIPT } from '../layout/passages.js';
import type { Statement } from '../statements/statement.js';
import { maySameDay } from './draft.js';
import type { Findings } from './findings.js';

interface Afterthought {
  note: string;
  words: RegExp;
  /** It says nothing new when the sentence also gives this. */
  unless?: 'rooms' | 'dates';
}

const AFTERTHOUGHTS: Afterthought[] = [
  {
    note: 'The mail may ask for a further room.',
    words: cue(
      raw`(?:needs?|wants?|requires?|like) (?:their|his|her) own(?= room|[.,]), (?:the )?same (?:again )?for (?:our|my|their|his|her|the|mrs?|ms) (?!invoice|bill|return|depart), (?:also|too|as well),? (?:needs?|wants?|requires?) (?:░+|one)(?= ?(?:[.,]|$))`,
      raw`也[要需][要订]?░, もう░, อีกห้อง`,
    ),
    unless: 'dates',
  },
  {
    note: 'The mail may ask for a further room or stay.',
    words: cue(
      raw`needs? (?:one|a bed) (?:as well|too), ^ditto, (?<=░ and )(?:your best room|something (?:bigger|larger|better)|(?:one|1) of the [a-z]+ ones), another ${NUMBER} for, (?:want|need|like) (?:it|one|the room|the same) again(?![^.]*░)`,
      '部屋も别に, (?:自己|我|他|她)也要一间',
    ),
  },
  {
    note: 'The mail corrects a number, and does not say of what.',
    words: cue(raw`make (?:that|it) ${NUMBER}`, raw`改[成为]${NUMBER}[吧个。]`),
  },
  {
    note: 'The mail takes the request back, or asks to wait.',
    words: cue(
      raw`(?:forget|ignore|disregard|scrap) (?:all )?(?:the above|that|this request), hold off, (?:do not|don't) (?:finali[sz]e|process|proceed|confirm)(?= (?:it |this |anything )?(?:yet|until|before)), wait (?:for|until) (?:my|our|i|we|you hear), not (?:yet )?(?:been )?(?:approved|signed off)`,
      '先别(?=[订定下确处安留]|急), 等我(?:通知|确认|消息), 以上作废, [确確]定しないで, 承[认認][がは]まだ',
    ),
  },
  {
    note: 'The party changes, and the mail does not say how the rooms do.',
    words: cue(raw`dropped out, pulled out, (?:can|will) no longer (?:come|join|travel)`),
    unless: 'rooms',
  },
  {
    note: 'The stay may be longer or shorter than its dates.',
    words: cue(
      raw`(?:a|one|two|\d) (?:more |extra )?days? (?:longer|more), (?:arrives?|leaves?|comes?) (?:a|one|two|\d) days? (?:earlier|later)(?! than (?:i|we) (?:first )?said), (?:rooms?|░+) from the (?:night|evening) before, (?:from|for) the (?:previous|preceding) night`,
      '[多少]住一天, 前一[天晚]的房',
    ),
    unless: 'dates',
  },
  {
    note: 'The stay may be at another hotel.',
    words: cue(
      raw`(?:with|at|in) (?:another|a different) hotel(?=[^.]{0,40}░), ░[^.]{0,40}(?:with|at|in) (?:another|a different) hotel, not (?:at|with|for) your hotel(?!\))`,
    ),
  },
];

const MOVES_AN_END = cue('leav(?:e|ing), arriv(?:e|ing), stay(?:ing)?, until, till', '住, 走, まで, ออก');

export function doubtAfterthoughts(statements: Statement[], found: Findings): void {
  const isTyped = ({ rooms }: Statement): boolean => rooms.some(({ type }) => type);
  for (const each of statements) {
    const gives = { rooms: isTyped(each), dates: each.dates.length > 0 };
    const { note } =
      AFTERTHOUGHTS.find(({ words, unless }) => !(unless && gives[unless]) && words.test(each.rest)) ?? {};
    if (note) found.doubt(null, 'ambiguous', note, each.evidence);
  }
  const stray = strayInPostscript(statements);
  if (stray) found.doubt(null, 'contradictory', 'The postscript names another day.', stray.evidence);
}

function strayInPostscript(statements: Statement[]): Statement | undefined {
  const start = statements.findIndex(({ rest }) => POSTSCRIPT.test(rest));
  if (start < 0) return undefined;
  const earlier = statements.slice(0, start).flatMap(({ dates }) => dates);
  return statements
    .slice(start)
    .filter(({ part, rest }) => part === statements[start]?.part && MOVES_AN_END.test(rest))
    .find(({ dates }) => dates.some(({ words }) => !earlier.some((each) => maySameDay(each.words, words))));
}
