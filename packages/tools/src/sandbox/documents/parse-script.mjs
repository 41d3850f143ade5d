import { buffer } from "node:stream/consumers";

const [kind, limit] = process.argv.slice(2);
const maxChars = Number(limit);
// Standard output carries the result, so the libraries' remarks must stay off it.
console.log = console.info = console.warn = () => {};

const { toText } = await (kind === "pdf"
  ? import("./pdf.mjs")
  : kind === "docx"
    ? import("./docx.mjs")
    : import("./xlsx.mjs"));

/** @type {(bytes: Buffer) => Promise<import("./read.ts").Parsed>} */
async function parse(bytes) {
  try {
    const { text, notes } = await toText(bytes, maxChars);
    if (text.length > maxChars)
      notes.push(`Only the first ${maxChars.toLocaleString("en")} characters were read.`);
    return { ok: true, text: text.slice(0, maxChars), notes };
  } catch (error) {
    const locked = /password/i.test(String(error)) || bytes.includes("EncryptedPackage", 0, "utf16le");
    const cause = locked
      ? "it is protected by a password. Tell the person, and ask for a copy without one"
      : `it is damaged, or is not a ${kind?.toUpperCase()} file. Tell the person, and ask for another copy`;
    return { ok: false, cause };
  }
}

process.stdout.write(JSON.stringify(await parse(await buffer(process.stdin))), () => process.exit());
