export const SECRET_VARIABLE = "RETINUE_TRIGGER_SECRET";

/** Without its secret, an example reads it from the environment. */
type Hook = { url: string; secret?: string | undefined };

const BODY = '{"order": 1042, "status": "paid"}';

const shellWord = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
/** A JSON string is a string in JavaScript and in Python too. */
const literal = (text: string) => JSON.stringify(text);

// It gets pasted into a terminal: the subshell keeps the secret out of that, and zsh takes no comments there.
const curl = ({ url, secret }: Hook) => `(
secret=${secret ? shellWord(secret) : `\${${SECRET_VARIABLE}:?Set it to the secret.}`}
body=${shellWord(BODY)}
id=$(openssl rand -hex 16)
now=$(date +%s)
key=$(printf %s "\${secret#whsec_}" | openssl base64 -d -A |
  od -An -vtx1 | tr -d ' \\n')
signature=$(printf %s "$id.$now.$body" |
  openssl dgst -sha256 -mac HMAC -macopt "hexkey:$key" -binary |
  openssl base64 -A)
curl -sS --fail-with-body ${shellWord(url)} \\
  -H "webhook-id: $id" -H "webhook-timestamp: $now" \\
  -H "webhook-signature: v1,$signature" \\
  -H 'Content-Type: application/json' --data-raw "$body"
)`;

const node = ({ url, secret }: Hook) => `import { createHmac, randomUUID } from "node:crypto";

const secret = ${secret ? literal(secret) : `process.env.${SECRET_VARIABLE}`};
const body = JSON.stringify(${BODY});
const id = randomUUID();
const now = String(Math.floor(Date.now() / 1000));
const key = Buffer.from(secret.replace("whsec_", ""), "base64");
const signature = createHmac("sha256", key)
  .update(\`\${id}.\${now}.\${body}\`)
  .digest("base64");

const response = await fetch(${literal(url)}, {
  method: "POST",
  headers: {
    "webhook-id": id,
    "webhook-timestamp": now,
    "webhook-signature": \`v1,\${signature}\`,
    "content-type": "application/json",
  },
  body,
});
if (!response.ok) throw new Error(await response.text());
console.log(await response.text());`;

const python = ({
  url,
  secret,
}: Hook) => `import base64, hmac, json, ${secret ? "" : "os, "}time, urllib.request, uuid

secret = ${secret ? literal(secret) : `os.environ["${SECRET_VARIABLE}"]`}
body = json.dumps(${BODY})
call_id = str(uuid.uuid4())
now = str(int(time.time()))
key = base64.b64decode(secret.removeprefix("whsec_"))
digest = hmac.digest(key, f"{call_id}.{now}.{body}".encode(), "sha256")

request = urllib.request.Request(
    ${literal(url)},
    data=body.encode(),
    headers={
        "webhook-id": call_id,
        "webhook-timestamp": now,
        "webhook-signature": "v1," + base64.b64encode(digest).decode(),
        "content-type": "application/json",
    },
)
print(urllib.request.urlopen(request).read().decode())`;

export const EXAMPLES = [
  { value: "curl", label: "curl", howToRun: "Paste it into a terminal.", write: curl },
  { value: "node", label: "Node.js", howToRun: "Save it as call.mjs and run `node call.mjs`.", write: node },
  {
    value: "python",
    label: "Python",
    howToRun: "Save it as call.py and run `python3 call.py`.",
    write: python,
  },
] as const;
