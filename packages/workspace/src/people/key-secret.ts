import { newId } from "@retinue/infra";
import { hashToken, newToken } from "../access/secret-tokens.ts";

/** A new key, and the columns that stand for it. The key itself is never stored. */
export function newKeySecret() {
  const apiKey = `rtn_${newToken()}`;
  return { apiKey, columns: { id: newId(), hash: hashToken(apiKey), hint: apiKey.slice(-4) } };
}
