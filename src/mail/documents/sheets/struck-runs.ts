// Text whose parts are formatted each in its own way: in a cell of an .xlsx sheet, or in a text box over it.
import { LineWriter } from '../../text/line-writer.js';
import { isOn, localName, walkXml } from '../xml.js';

/** `isStruck` is undefined for a run that takes the cell's format. */
export interface Run {
  text: string;
  isStruck?: boolean;
}

/** The runs of the strings that a sheet holds in its cells, by their addresses. */
export function runsIn(xml: Buffer | undefined): Map<string, Run[]> {
  const cells = new Map<string, Run[]>();
  if (!xml?.includes('rPr>')) return cells;
  let [address, element] = ['', ''];
  let run: Run | undefined;
  walkXml(xml, {
    onopentag(name, { r = '', val }) {
      element = localName(name);
      if (element === 'c') address = r;
      if (element === 'r') {
        run = { text: '' };
        if (!cells.get(address)?.push(run)) cells.set(address, [run]);
      }
      if (run && element === 'rPr') run.isStruck = false;
      if (run && element === 'strike') run.isStruck = isOn(val);
    },
    ontext: (text) => run && element === 't' && (run.text += text),
    onclosetag(name) {
      element = '';
      if (localName(name) === 'r') run = undefined;
    },
  });
  return cells;
}

/** For a shared string, which is in no cell. */
export function runsOfString(xml: string): Run[] | undefined {
  return xml.includes('rPr>') ? runsIn(Buffer.from(xml)).get('') : undefined;
}

export function textOfRuns(runs: Run[], isCellStruck = false): string {
  const writer = new LineWriter();
  for (const { text, isStruck = isCellStruck } of runs) {
    // Excel writes a carriage return as `_x000D_`.
    text.split(/(?:_x000D_|\r)?\n/).forEach((line, index) => {
      if (index > 0) writer.endLine();
      writer.write(line, isStruck);
    });
  }
  return writer.finish().join('\n');
}

/** The text of a drawing's boxes and shapes. */
export function textBoxesIn(drawing: Buffer | undefined): string {
  const runs: Run[] = [];
  let [element, isHidden, isStruck] = ['', false, false];
  walkXml(drawing, {
    onopentag(name, { hidden = '0', strike = 'noStrike' }) {
      element = localName(name);
      if (element === 'cNvPr') isHidden = isOn(hidden);
      if (element === 'r' || element === 'fld' || element === 'rPr') isStruck = strike !== 'noStrike';
      if (element === 'p' || element === 'br') runs.push({ text: '\n' });
    },
    ontext: (text) => element === 't' && !isHidden && runs.push({ text, isStruck }),
    onclosetag: () => (element = ''),
  });
  return textOfRuns(runs);
}
