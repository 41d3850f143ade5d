import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { RetinueError } from "@retinue/contracts";

export type Cipher = { encrypt(text: string): string; decrypt(text: string): string };

const ALGORITHM = "aes-256-gcm";
const FORMAT = "v1.";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function createCipher(secret: string): Cipher {
  const key = Buffer.from(hkdfSync("sha256", secret, "", "retinue secrets at rest", 32));
  const options = { authTagLength: TAG_BYTES };
  return {
    encrypt(text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(ALGORITHM, key, nonce, options);
      const sealed = Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
      return FORMAT + sealed.toString("base64url");
    },
    decrypt(text) {
      const sealed = Buffer.from(text.slice(FORMAT.length), "base64url");
      try {
        const decipher = createDecipheriv(ALGORITHM, key, sealed.subarray(0, NONCE_BYTES), options);
        decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
        return Buffer.concat([
          decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)),
          decipher.final(),
        ]).toString();
      } catch (cause) {
        throw new RetinueError(
          "internal",
          "A saved secret does not fit this instance's encryption key. Enter it again, or ask the operator to restore the key.",
          { cause },
        );
      }
    },
  };
}
