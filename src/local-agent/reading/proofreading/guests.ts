// A party is often described and not counted. What the words show at the least must still fit the rooms.
import { NUMBER, numberOf, numbersIn } from '../../../booking/wording/numbers.js';
import { anyOf, blankOut, cue, matchesOf, pattern, raw } from '../../../booking/wording/patterns.js';
import { type Check, namesIn, type Proof, type Sentence, valuesOf } from './proof.js';

const GROWN = '(?:grown(?: up)?|adult)';
const PEOPLE = anyOf(
  `friends, brothers, sisters, cousins, ladies, women, men, gentlemen, mates, blokes, colleagues, students, teachers, players, coaches, drivers, guides, ${GROWN} (?:sons|daughters|children), (?:sons|daughters)(?=[^a-z]+(?:age[ds]? )?(?:1[89]|[2-6]\\d))`,
  '个?(?:同学|同事|朋友|女生|男生|闺蜜|室友|客人|老人|姐妹|姊妹|兄弟|哥哥|姐姐|妹妹|弟弟)',
);
const COUPLES = anyOf('couples', '对(?:夫妻|夫妇|情侣), 组のご?夫婦, (?<=夫婦.)组, คู่');
const PAIR = anyOf(
  '(?:both (?:of )?)?(?:my|our|his|her) (?:two )?(?:parents|in laws|grandparents)',
  '(?<![个位])我?(?:爸妈|父母|公婆|岳父母), (?:孩子的)?(?:爷爷奶奶|外公外婆), (?<!对)(?:我们)?夫妻俩?, 両親, 夫婦, (?:คุณ)?พ่อ(?:กับ|และ)?(?:คุณ)?แม่',
);
const ONE = anyOf(
  `myself, me, i, (?:my|our|his|her) (?:(?:wife|husband)(?:\\s[a-z]+(?=,))?|partner|fianc[eé]+|(?:girl|boy)friend|mum|mom|dad|aunt|uncle|(?:grand)?(?:mother|father)(?: in law)?|(?:brother|sister)(?: in law)?|colleague|friend|cousin|${GROWN} (?:son|daughter))`,
  '我?(?:先生|太太|老公|老婆|爱人|爸爸|妈妈|母亲|父亲|婆婆|岳母|岳父|姐姐|妹妹|哥哥|弟弟), 我(?![们的司社]), 私(?![たど]), 妻, 夫, 主人, 母, 父, 姉, 妹, 兄, 弟, ผม, ดิฉัน, ภรรยา, สามี, แฟน',
);
const MEMBER = raw`(?:(?:(?:my|our|his|her)\s)?${NUMBER}\s?(?:(?:old|good|close|school|university|work)\s){0,2}(?:${PEOPLE}|${COUPLES})|夫婦${NUMBER}组|${PAIR}|${ONE})`;
const ANY_MEMBER = pattern(MEMBER, 'g');
const LISTED_MEMBERS = pattern(
  raw`${MEMBER}(?:(?:,?\s(?:and|plus|with)\s|,\s?|,?还有|[、和跟与带と]|\s?(?:กับ|และ))${MEMBER}){0,9}`,
  'g',
);
const [IS_PAIR, IS_COUPLES, IS_ONE] = [pattern(PAIR), pattern(COUPLES), pattern(`^${ONE}$`)];
const ALL_OF_US = pattern(
  raw`(?:we are|we're|all|there (?:are|will be))\s(${NUMBER})(?=\s(?:of us|of them|in|from|adult)|[,.]|$)`,
);
const BY_SEX = pattern(raw`(?:ชาย|男性?)\s?\d\d?[^\d]{0,20}(?:หญิง|女性?)\s?\d\d?|\d\d?男\d\d?女`);
const OFFSPRING = cue(
  'boys?, girls?, sons?, daughters?, teen(?:ager)?s?, kids, children',
  '儿子, 女儿, 孩子, 息子, 娘, 子供, 子ども, ลูก(?:ชาย|สาว)',
);
/** From twelve a child needs a bed, and past this a number is hardly an age. */
const BED_AGES = { first: 12, last: 29 };
const AGE = pattern(raw`${NUMBER}(?=\s?(?:$|[,.)&]|and\b|years?|yrs?|周?[岁歳才]|ขวบ|ปี))`, 'g');
const GUEST_AND_OTHERS = pattern(
  raw`(?:\b(?:mrs?|ms|miss|dr)\.?(?:\s[a-z]+){0,3}\s(?:and|plus|\+)\s?|(?:ほか|他)(?:大人)?)(${NUMBER})\s?(?:${PEOPLE}|${anyOf('adults?, adt, pax, others', '名')})`,
);
const MARRIED = /mr\.? (?:and|&) mrs\.? [a-z]{3,}(?![a-z]| [a-z]{3})|[\u4e00-\u9fff]{2,4}様ご夫妻/g;
const TWO_IN_ONE = cue(
  'honeymoon(?:ers)?, (?:for )?us both, both of us, sharing (?:the|one) (?:room|bed)',
  '蜜月, 同住, 新婚, ハネムーン, ฮันนีมูน',
);
const FULL_NAME = raw`(?:\p{Lu}[\p{Ll}.'-]{1,24} ){1,3}\p{Lu}[\p{Ll}'-]{1,24}`;
const NAME_LIST = new RegExp(
  `(?<=(?:for|are|:) )(?:${FULL_NAME}, ){0,30}${FULL_NAME},? and (?:${FULL_NAME}|myself)`,
  'u',
);
const TITLED_LIST =
  /(?:(?:Mrs?|Ms|Miss|Dr)\.? \p{Lu}[\p{L} '-]{1,30}?(?:, |,? and )){2,30}(?:Mrs?|Ms|Miss|Dr)\.? \p{Lu}/u;
/** A name in Japanese has a space in it, and one in Thai a title. */
const LISTED_NAME = /^(?:\p{sc=Han}{1,3}\s\p{sc=Han}{1,3}(?:\s?様)?|(?:นาย|นาง)\S+ \S+)\s*$/u;
const SHARERS = new RegExp(`^${FULL_NAME} (?:with|and|[&/+]) ${FULL_NAME}\\s*$`, 'u');
const HAN_NAME_LIST = pattern(
  raw`(?:宿泊者(?:は、)?|入住人|客人|姓名)[^、]{0,8}?((?:[\u4e00-\u9fff]{2,4}、){2,30}[\u4e00-\u9fff]{2,4})`,
);
const ELSEWHERE = cue(
  'recommend[a-z]*, told, visit(?:ing)?, meet(?:ing)?, lives?, elsewhere, dinner, lunch, already, own, separately, stayed, not',
  '推荐, 介绍, 探望, 看望, 不住, 已经, 上次, 去年, 紹介',
);
const CHILDREN = cue(
  'child(?:ren)?, kids?, chd, inf(?:ants?)?, baby, sons?, daughters?, mstr, master, family, aged?s?, yrs?, years?',
  '[儿孩童岁歳], 小朋友, \\d小, 子供, 子ども, お子, เด็ก, ลูก(?!ค้า), ขวบ',
);
const JOINS = cue(
  'also (?:coming|joining|staying), (?:coming|joining|staying) (?:also|too|as well)',
  '也(?:一起|要)[来住去], มา(?:นอน|พัก).{0,16}ด้วย',
);
const THE_WRITER = /^(?:myself|me|i|我|私|ผม|ดิฉัน)$/;

function headsOf(member: string): number {
  if (IS_PAIR.test(member) && !IS_COUPLES.test(member)) return 2;
  if (IS_ONE.test(member)) return 1;
  return (numbersIn(member)[0] ?? 1) * (IS_COUPLES.test(member) ? 2 : 1);
}

/** "The boys are fifteen and seventeen", "the kids (Ada 15, Ben 13)". */
function bedAgesIn({ folded, scan }: Sentence): number[] {
  const from = folded.search(OFFSPRING);
  const words = from < 0 ? '' : blankOut(folded, [...scan.dates, ...scan.rooms, ...scan.money]).slice(from);
  return matchesOf(AGE, words)
    .map(([age]) => numberOf(age))
    .filter((age) => age >= BED_AGES.first && age <= BED_AGES.last);
}

/** The sentence at which the grown-ups outnumber the beds. Those who are "also coming" join the party before them. */
function grownUpTooMany(sentences: Sentence[], beds: number, stated: number): Sentence | undefined {
  let known = 0;
  const couples = new Set<string>();
  return sentences.find((sentence) => {
    const {
      folded,
      scan: { rest },
    } = sentence;
    if (ELSEWHERE.test(rest)) return false;
    // Ages are blanked out with the other numbers, and tell grown daughters from small ones.
    const words = /aged? |ages /.test(folded) ? folded : rest;
    const parties = matchesOf(LISTED_MEMBERS, words).map(([party]) =>
      matchesOf(ANY_MEMBER, party).map(([member]) => member),
    );
    const heads = (members: string[]): number => members.reduce((sum, member) => sum + headsOf(member), 0);
    const joining = JOINS.test(rest) ? heads(parties.flat().filter((member) => !THE_WRITER.test(member))) : 0;
    const counted = numbersIn((ALL_OF_US.exec(rest) ?? BY_SEX.exec(folded))?.[0] ?? '').reduce(
      (sum, each) => sum + each,
      0,
    );
    const teens = parties.flat().some((member) => OFFSPRING.test(member)) ? 0 : bedAgesIn(sentence).length;
    // Two adults are the parents. A greater number may have counted their children.
    const adults = stated === 2 && teens > 1 ? stated : 0;
    for (const [couple] of matchesOf(MARRIED, rest)) couples.add(couple);
    known = Math.max(
      known + joining,
      teens > 0 ? Math.max(known, ...parties.map(heads), adults) + teens : 0,
      1 + (numbersIn(GUEST_AND_OTHERS.exec(folded)?.[1] ?? '')[0] ?? 0),
      couples.size * 2,
      ...parties.map(heads),
      counted,
      TWO_IN_ONE.test(rest) ? 2 : 0,
    );
    return known > beds;
  });
}

/** Null unless the hotel's tables say what every room holds. */
function placesOf(proof: Proof): { beds: number; shared: number } | null {
  const places = { beds: Number(valuesOf(proof.facts, 'extra_beds')[0] ?? 0), shared: 0 };
  for (const [codes, count] of proof.booked) {
    const type = proof.roomTypes.find(({ code }) => code === codes);
    if (!type?.max_guests) return null;
    places.beds += type.max_guests * count;
    // The agents are not told how many children may share, so this takes the usual one.
    places.shared += type.max_guests > 1 ? count : 0;
  }
  return places.beds > 0 ? places : null;
}

/** The list item at which the names outnumber the places. */
function nameTooMany(sentences: Sentence[], places: number): Sentence | undefined {
  let listed = 0;
  return sentences.find((sentence) => {
    const names =
      sentence.kind === 'item'
        ? namesIn(sentence).length || Number(LISTED_NAME.test(sentence.text))
        : SHARERS.test(sentence.text)
          ? 2
          : 0;
    listed = names > 0 ? listed + names : 0;
    const inProse =
      (NAME_LIST.exec(sentence.text) ?? TITLED_LIST.exec(sentence.text))?.[0].split(/,? and |, /).length ?? 0;
    const inHan = HAN_NAME_LIST.exec(sentence.folded)?.[1]?.split('、').length ?? 0;
    return Math.max(listed > 2 ? listed : 0, inProse, inHan) > places;
  });
}

const crowded: Check = {
  note: 'The mail describes more guests than the rooms hold.',
  whenAll: ['new_booking'],
  find(proof) {
    const places = placesOf(proof);
    if (!places) return undefined;
    const shared = proof.sentences.some(({ folded }) => CHILDREN.test(folded)) ? places.shared : 0;
    return (
      grownUpTooMany(proof.sentences, places.beds, Number(valuesOf(proof.facts, 'adults')[0] ?? 0)) ??
      nameTooMany(proof.sentences, places.beds + shared)
    );
  },
};

export const GUEST_CHECKS = [crowded];
