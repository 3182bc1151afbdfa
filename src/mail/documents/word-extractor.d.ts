declare module 'word-extractor' {
  type Getter = (options?: { filterUnicode?: boolean }) => string;

  export default class WordExtractor {
    extract(
      source: Buffer,
    ): Promise<Record<'getBody' | 'getHeaders' | 'getTextboxes' | 'getFootnotes', Getter>>;
  }
}
