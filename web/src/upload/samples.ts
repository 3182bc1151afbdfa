import { offline, refusalOf } from '../api/failure';

const urls = import.meta.glob<string>('../../../samples/*.eml', {
  query: '?url',
  import: 'default',
  eager: true,
});

export interface Sample {
  name: string;
  url: string;
}

const FIRST = 'new-booking';
const isThread = ({ name }: Sample): boolean => name === FIRST || name.startsWith('reply-');

/** The booking and its replies come first, in the order in which they are meant to be replayed. */
export const SAMPLES: Sample[] = Object.entries(urls)
  .map(([path, url]) => ({ name: path.replace(/^.*\/|\.eml$/g, ''), url }))
  .sort((a, b) => Number(isThread(b)) - Number(isThread(a)));

export async function fetchSample({ name, url }: Sample): Promise<File> {
  const response = await fetch(url).catch(() => Promise.reject(offline()));
  if (!response.ok) throw refusalOf(response.status, null);
  return new File([await response.blob()], `${name}.eml`);
}
