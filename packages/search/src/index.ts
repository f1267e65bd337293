export { type Concept, conceptsOf, scoreTexts } from "./concepts.ts";
export { WordIndex } from "./word-index.ts";
export { isLight, shareOf, stemOf, termsOf, wordsOf } from "./words.ts";
