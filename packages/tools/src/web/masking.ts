/** Anything shorter would match ordinary words and numbers. */
const SHORTEST_SECRET = 6;

/** Hides credentials that a server repeats, in the spellings in which servers repeat them. */
export function masker(headerValues: string[]): (text: string) => string {
  const secrets = headerValues.flatMap((value) => {
    const secret = value.replace(/^[\w-]+ +/, "");
    if (!/^basic /i.test(value)) return [secret];
    const pair = Buffer.from(secret, "base64").toString();
    return [secret, pair, pair.slice(pair.indexOf(":") + 1) || pair.slice(0, -1)];
  });
  const spellings = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => {
      const inJson = JSON.stringify(secret).slice(1, -1);
      const inBase64 = Buffer.from(secret).toString("base64");
      return [secret, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(secret), inBase64];
    });
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((masked, spelling) => masked.replaceAll(spelling, "[secret]"), text);
}
