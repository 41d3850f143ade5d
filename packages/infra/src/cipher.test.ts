import { expect, test } from "vitest";
import { createCipher } from "./cipher.ts";

test.each(["", "sk-test", "鍵 🔑"])(
  "%j comes back in another process, and never looks the same twice",
  (text) => {
    const cipher = createCipher("secret");
    expect(createCipher("secret").decrypt(cipher.encrypt(text))).toBe(text);
    expect(cipher.encrypt(text)).not.toBe(cipher.encrypt(text));
  },
);

test("another key or a damaged text is refused with what to do", () => {
  const cipher = createCipher("secret");
  const sealed = cipher.encrypt("sk-test");
  const altered = sealed.slice(0, 20) + (sealed[20] === "A" ? "B" : "A") + sealed.slice(21);
  expect(() => createCipher("other").decrypt(sealed)).toThrow(/Enter it again/);
  for (const text of [altered, sealed.slice(0, -4), ""])
    expect(() => cipher.decrypt(text)).toThrow(/Enter it again/);
});
