// Made-up text with the statistics of real text: Zipf's law, short common words, and a topic for each passage.

let seed = 1;
export function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const below = (limit: number) => Math.floor(random() * limit);

const VOCABULARY = 60_000;
const TOPICS = 2000;

function vocabulary(wordOf: (rank: number) => string) {
  const words = Array.from({ length: VOCABULARY }, (_, rank) => wordOf(rank));
  /** Its chance is inverse to its rank, so the commonest word is about 6% of all. */
  const any = (within = VOCABULARY) => words[Math.floor(within ** random()) - 1] ?? "";
  const onTopic = (topic: number) => words[200 + topic * 5 + below(20)] ?? "";
  return {
    any,
    text: (count: number, topic = below(TOPICS)) =>
      Array.from({ length: count }, () => (random() < 0.1 ? onTopic(topic) : any())),
  };
}

const syllable = () => "bcdfghklmnprstvw".charAt(below(16)) + "aeiou".charAt(below(5));
const spaced = vocabulary((rank) =>
  Array.from({ length: 1 + Math.floor(Math.log10(rank + 1) * 0.7 + random()) }, syllable).join(""),
);
const character = () => String.fromCodePoint(0x4e00 + Math.floor(4000 ** Math.sqrt(random())));
const chinese = vocabulary((rank) => (rank < 100 ? character() : character() + character()));

/** One in ten is Chinese. Each is about 1,000 bytes. */
export function passageText(index: number): string {
  return index % 10 === 0 ? chinese.text(190).join("") : spaced.text(180).join(" ");
}

export const QUERIES: Record<string, () => string> = {
  "2 or 3 words": () => spaced.text(2 + below(2)).join(" "),
  "Question of 12 words": () => spaced.text(12).join(" "),
  "Paragraph of 80 words": () => spaced.text(80).join(" "),
  "Common words only": () => Array.from({ length: 1 + below(5) }, () => spaced.any(50)).join(" "),
  Chinese: () => chinese.text(1 + below(8)).join(""),
};
