// Keeping a name that runs right to left from reordering the sentence around it.
// Unicode's isolates do for plain text what `<bdi>` does. Other text is left as it is.

const LETTER =
  "[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const RIGHT_TO_LEFT = new RegExp(LETTER, "u");
const NUMBER = "(?: ?\\d+(?![\\p{L}\\d]))?"; // that tells namesakes apart
const nameUpTo = (signs) => `${LETTER}(?:[^\\p{L}\\n${signs}]*${LETTER})*${NUMBER}`;
const NAME = new RegExp(nameUpTo(":"), "gu");
const LISTED_NAME = new RegExp(`(?<= ")${LETTER}[^"\\n]*(?=")|${nameUpTo(":,")}`, "gu");
const ISOLATES = /[\u2068\u2069]/g;

export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** For a sentence that the server wrote. A name ends at a colon or at another script. */
export function withNamesIsolated(sentence) {
  return sentence.replace(NAME, isolated);
}

/** Likewise for a sentence with a list, in which a name also ends at a comma unless it is quoted. */
export function withListIsolated(sentence) {
  return sentence.replace(LISTED_NAME, isolated);
}

/** What is selected and copied must not carry the isolates, which a list of names refuses. */
export function keepIsolatesOffClipboard() {
  document.addEventListener("copy", (event) => {
    const selected = String(getSelection());
    const plain = selected.replace(ISOLATES, "");
    if (plain === selected) return;
    event.clipboardData.setData("text/plain", plain);
    event.preventDefault();
  });
}
