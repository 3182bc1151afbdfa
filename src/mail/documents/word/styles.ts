import type { RunFormat } from '../../text/rich-text.js';

/** It has only the properties that it sets itself. */
export interface Style {
  parent?: string;
  format: RunFormat;
}

/** A style can name itself as an ancestor. */
export const MOST_ANCESTORS = 20;

export function formatOfStyle(styles: Map<string, Style>, name: string | undefined): RunFormat {
  let format: RunFormat = {};
  let style = styles.get(name ?? '');
  for (let count = 0; style && count < MOST_ANCESTORS; count++) {
    format = { ...style.format, ...format };
    style = styles.get(style.parent ?? '');
  }
  return format;
}

const POINTS: Record<string, number> = { pt: 1, in: 72, cm: 72 / 2.54, mm: 7.2 / 2.54, px: 0.75, pc: 12 };

/** From lengths such as `2.5cm`, in points. */
export function shownSize(...lengths: (string | undefined)[]): { width: number; height: number } | undefined {
  const [width, height] = lengths.map(
    (length = '') => Number.parseFloat(length) * (POINTS[length.slice(-2)] ?? NaN),
  );
  return width && height ? { width, height } : undefined;
}
