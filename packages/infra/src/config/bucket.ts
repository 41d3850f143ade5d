import { RetinueError } from "@retinue/contracts";
import { z } from "zod";

const text = z.string().optional();

function isServerAddress(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search;
}

export const BucketVariables = z.object({
  RETINUE_S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, "a bucket's name alone, such as retinue, with no s3:// and no folder")
    .optional(),
  RETINUE_S3_ENDPOINT: z
    .string()
    .refine(isServerAddress, "an address such as https://s3.example.com, with no key in it")
    .transform((address) => address.replace(/\/+$/, ""))
    .optional(),
  RETINUE_S3_REGION: z
    .string()
    .regex(/^[a-z\d-]+$/i, "a region such as eu-central-1")
    .optional(),
  RETINUE_S3_PATH_STYLE: z.stringbool("true or false").optional(),
  RETINUE_S3_PREFIX: z
    .string()
    .transform((path) => path.split("/").filter(Boolean))
    .refine(
      (names) => names.every((name) => /^[\w-][\w.-]*$/.test(name)),
      "a path such as retinue/production, of letters, digits, dots, dashes and underscores",
    )
    .transform((names) => names.map((name) => `${name}/`).join(""))
    .optional(),
  AWS_REGION: text,
  AWS_ACCESS_KEY_ID: text,
  AWS_SECRET_ACCESS_KEY: text,
  AWS_SESSION_TOKEN: text,
});

type KeyVariable = "RETINUE_ENCRYPTION_KEY" | "RETINUE_AUTH_SECRET" | "RETINUE_SIGN_UP_TOKEN";
type Given = z.infer<typeof BucketVariables> & Partial<Record<KeyVariable, string>>;

export type BucketSettings = {
  name: string;
  /** Null: Amazon's own. */
  endpoint: string | null;
  region: string;
  pathStyle: boolean;
  /** Empty, or ends in a slash. */
  prefix: string;
  /** Null: the AWS SDK looks further, for a profile or a role. */
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string } | null;
};

function requireAll(given: Given, names: (keyof Given)[], since: keyof Given, advice = ""): void {
  const missing = names.filter((name) => !given[name]);
  if (!given[since] || missing.length === 0) return;
  const message = `${new Intl.ListFormat("en-GB").format(missing)} must be set, since ${since} is.${advice}`;
  throw new RetinueError("invalid_input", message);
}

export function bucketOf(given: Given): BucketSettings | null {
  requireAll(given, ["RETINUE_S3_BUCKET"], "RETINUE_S3_ENDPOINT");
  if (!given.RETINUE_S3_BUCKET) return null;
  requireAll(
    given,
    ["RETINUE_ENCRYPTION_KEY", "RETINUE_AUTH_SECRET", "RETINUE_SIGN_UP_TOKEN"],
    "RETINUE_S3_BUCKET",
    " Processes that share no disk would each make up their own. For a new instance, make each with `openssl rand -hex 32`. An existing one's are in its data folder's secrets/, and `retinue restore <file> --print-keys` shows a backup's.",
  );
  requireAll(given, ["AWS_SECRET_ACCESS_KEY"], "AWS_ACCESS_KEY_ID");
  requireAll(given, ["AWS_ACCESS_KEY_ID"], "AWS_SECRET_ACCESS_KEY");
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = given;
  return {
    name: given.RETINUE_S3_BUCKET,
    endpoint: given.RETINUE_S3_ENDPOINT ?? null,
    region: given.RETINUE_S3_REGION ?? given.AWS_REGION ?? "us-east-1",
    pathStyle: given.RETINUE_S3_PATH_STYLE ?? given.RETINUE_S3_ENDPOINT !== undefined,
    prefix: given.RETINUE_S3_PREFIX ?? "",
    credentials:
      accessKeyId && secretAccessKey
        ? { accessKeyId, secretAccessKey, sessionToken: given.AWS_SESSION_TOKEN }
        : null,
  };
}
