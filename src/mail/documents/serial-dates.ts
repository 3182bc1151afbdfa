const DATE_HEADING =
  /\b(?:date|arrival|arrive|arr|departure|depart|dep|(?:check|chk|ck|c|hotel)\W{0,3}(?:in|out)|c\/?[io])\b|^\W*(?:(?:stay|period|day|night|valid) )?(?:in|out|from|to)\b(?! [a-z]{2})|日期|入住|[离離]店|退房|抵[达達店]|到店|チェック(?:イン|アウト)|到着|出発|宿泊日|日付|วันที่|เช็[คก](?:อิน|เอา)|เข้าพัก|วันออก/i;
const AMOUNT_HEADING =
  /total|amount|rate|price|cost|fee|deposit|balance|\bpa(?:y|id)\b|thb|usd|jpy|[价價费費额額]|料金|ราคา/i;
/** The years 2000 to 2063. */
const SERIAL = /^(?:3[7-9]|[45]\d)\d{3}(?:[.,]\d+)?$/;
const EPOCH = Date.UTC(1899, 11, 30);
const DAYS_FROM_1900_TO_1904 = 1462;

/** A spreadsheet's day number as an ISO date, with the time of day when it has one. */
export function serialToIso(serial: number, countsFrom1904 = false): string {
  const minutes = Math.round((serial + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0)) * 1440);
  const [day = '', time = ''] = new Date(EPOCH + minutes * 60_000).toISOString().slice(0, 16).split('T');
  if (serial < 1) return time;
  return time === '00:00' ? day : `${day} ${time}`;
}

const namesDate = (label = ''): boolean =>
  label.length <= 40 && DATE_HEADING.test(label) && !AMOUNT_HEADING.test(label);

/** A day number that lost its format is still a date, where the heading above or the label beside it says so. */
export function withSerialDates(rows: string[][], countsFrom1904 = false): string[][] {
  const headings: string[] = [];
  return rows.map((row) =>
    row.map((cell, column) => {
      const value = cell.trim();
      if (SERIAL.test(value)) {
        const label = row[column - 1] ?? '';
        const isDate = namesDate(label) || (namesDate(headings[column]) && !AMOUNT_HEADING.test(label));
        return isDate ? serialToIso(Number(value.replace(',', '.')), countsFrom1904) : cell;
      }
      if (/^\D{2,}$/.test(value) && !/^(?:tb[ac]|n\/a)$/i.test(value)) headings[column] = value;
      else if (namesDate(value)) headings[column] = value;
      return cell;
    }),
  );
}
