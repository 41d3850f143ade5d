import { expect } from "@playwright/test";
import { runRetinueToEnd, startInstance } from "@retinue/testing/instance";
import { OPERATOR } from "./steps/builder.ts";
import { announceSharedInstance, asOperator } from "./steps/shared-instance.ts";

/** One build and one instance for the whole run, so that no test's time goes to either. */
export default async function setUp(): Promise<() => Promise<void>> {
  if (!process.env.REUSE_BUILD) await runRetinueToEnd(["build"]);
  const instance = await startInstance({ env: { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" } });
  try {
    const signUp = await fetch(`${instance.url}/api/v1/sign-up`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(OPERATOR),
    });
    expect(signUp.ok, await signUp.text()).toBe(true);
    announceSharedInstance(instance);
    expect((await asOperator("PATCH /operator/settings", { openSignUp: true })).ok).toBe(true);
    return instance.stop;
  } catch (error) {
    await instance.stop();
    throw error;
  }
}
