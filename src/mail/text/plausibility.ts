/* eslint-disable no-misleading-character-class -- Thai vowel and tone marks are matched one by one */
import iconv from 'iconv-lite';

// Byte statistics cannot tell GBK from Big5 or Thai in a short subject line. What the bytes spell can.
const COMMON =
  '的一是不了在人有我他这中大来上国个到说们为子和你地出道也时年得就那要下以生会自着去之过家学对可里后小么心多天而能好都然没日于起还发成事只作当想看文无开手十用主行方又如前所本见经头面公同三已老从动两长知民样现分将外但些与高意进把法此实回二理美点月明其种全工己话者向情部正名定女问力机给等几很业最间新什打便位因重被走电四第门相次东海口使西再平真世信北少关并内加化由代入先山五太水万市别处总才场书比住员九性通目华报立马张数件安表原车白应路期常提金何更合放做系计或司利光王果界及今京务制解各任至清物台边共接它许八特直服林题建南度统字请交让认算论百义元社结六功指非流每青管夫连远资队带花快条联变往展该领传近留红周保达办运半候七必城强完深即求品士转量空计房酒店预订单双床早餐晚离退取消改确价费付款团旅游客姓号码您谢附格标准豪套含儿童岁税续需烦安排收尊敬祝商李刘陈杨黄赵吴邮箱址备注类型型合共址曼谷泰' +
  '這來國個說們為時會著過學對裡後麼沒於還發當無開見經頭從動兩長樣現將與進實點種話問機給幾業間電門東關並內萬別處總場書員華報馬張數車應計務臺邊許題統請讓認論義結連遠資隊帶條聯變該領傳紅達辦運強轉預訂單雙離確價費團遊號碼謝標準兒歲稅續煩劉陳楊黃趙吳郵備註類飯麻' +
  '予約泊室様御願致申込変更確認宿朝食付名前氏株式社担者連絡料金円曜到着発禁煙田藤佐鈴木橋部屋簿' +
  '이다는의에을를가하고지한로기서사은도리자시대수인있어니습합요예약호텔객실박명일월년확부탁드립감안녕세체크아웃조식취소변경님김';

const THAI_SLIP =
  /(?<![ก-ฮ])[\u0e31\u0e34-\u0e3a\u0e47]|(?<![ก-ฮ\u0e31\u0e34-\u0e39])[\u0e48-\u0e4c]|[เ-ไ](?![ก-ฮ])|(?<![ก-ฮ\u0e48-\u0e4bา])[ะาำ]|[ฃฅฌฎฏฒฦฬๅ\u0e3a\u0e4d-\u0e4f๚๛]|[๐-๙][ก-\u0e4e]|[ก-\u0e4e][๐-๙]|ๆ[ก-ฮ]|[ก-ฮ]{5}|[ก-๙][a-z@[\\\]^_`{}~]/gi;
const LATIN_SLIP = /[\xa1-\xff]{3}|[\xa1-\xbf\xd7\xf7][\xa1-\xff]|[\xc0-\xff][\xa1-\xbf]|[a-z][\xc0-\xde]/g;
// A Latin word whose accented letter was taken for the first byte of a pair, or for another script's letter.
const SWALLOWED_ACCENT = /[a-z][^\0-\u024f\u1e00-\u2bff\u3000-\u303f\uff00-\uff60][a-z]/gi;
const MIXED_CASE = /[а-яα-ω][А-ЯΑ-Ω]/g;

const WEIGHTS: [RegExp, number][] = [
  [/[\ufffd\x80-\x9f\ue000-\uf8ff]/, -3],
  [/[ぁ-んァ-ヶー、。，：（）！？「」～０-９\u3000]/, 1],
  [/[กขคงจชดตทนบปพมยรลวสหอะาำเแโใไ\u0e31\u0e34-\u0e39\u0e47-\u0e49\u0e4c]/, 0.9],
  [/[àáâãäåæçèéêëíîïñóôõöøúûüßÄÖÜÉ£€¥°×«»–—‘’“”•…\xa0]/, 0.8],
  [/[а-яα-ω]/, 0.6],
  [/[ก-๙А-ЯΑ-Ω\xc0-\u024f]/, 0.4],
  [/[가-힣]/, 0.3],
];

/** GB2312 and Big5 each keep their few thousand everyday characters in one block. */
function isEverydayHan(character: string): boolean {
  const isIn = (charset: string, first: number, last: number): boolean => {
    const [lead = 0, trail = 0] = iconv.encode(character, charset);
    return lead >= first && lead <= last && (charset === 'big5' || trail > 0xa0);
  };
  return isIn('gbk', 0xb0, 0xd7) || isIn('big5', 0xa4, 0xc6);
}

const weights = new Map([...COMMON].map((character) => [character, 1]));

function weightOf(character: string): number {
  if (!/[一-鿿]/.test(character)) {
    return weights.get(character) ?? WEIGHTS.find(([pattern]) => pattern.test(character))?.[1] ?? 0;
  }
  const weight = weights.get(character) ?? (isEverydayHan(character) ? 0.5 : 0.1);
  weights.set(character, weight);
  return weight;
}

/** How much the characters beyond ASCII look like writing: near 1 for real text, near or below 0 for garble. */
export function plausibility(text: string): number {
  const characters = text.match(/[^\0-\x7f]/gu) ?? [];
  if (characters.length === 0) return 0;
  const weight = characters.reduce((sum, character) => sum + weightOf(character), 0);
  const slips = [THAI_SLIP, LATIN_SLIP, SWALLOWED_ACCENT, MIXED_CASE].flatMap(
    (slip) => text.match(slip) ?? [],
  );
  return (weight - 2 * slips.length) / characters.length;
}
