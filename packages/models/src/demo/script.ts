import { DEMO_TEAM } from "@retinue/contracts";
import { CONNECT_A_MODEL, type Conversation, type Turn } from "./conversation.ts";
import { leadTurn } from "./lead.ts";
import { POLICY, specialistTurn, TOTALS } from "./specialist.ts";

const { lead, specialists } = DEMO_TEAM;
const [checker, advisor] = specialists;

const NOTE_ANSWER = "I follow a script, so I cannot act on a message while I work.";

/** What the person, a parent or a sibling sent to a subagent at work. */
function isNote({ role, content }: Conversation["messages"][number]): boolean {
  return role === "user" && /^Message from .+, .+:\n/.test(content);
}

/** What the demo model says next. It keeps no state, so a run can go on from any worker. */
export async function nextTurn(conversation: Conversation): Promise<Turn> {
  const messages = conversation.messages.filter((message) => !isNote(message));
  const scripted = await turnOfAgent({ ...conversation, messages });
  const noted = conversation.messages.slice(-1).some(isNote);
  const turn = noted ? { ...scripted, text: `${NOTE_ANSWER}\n\n${scripted.text}` } : scripted;
  const offered = conversation.tools.map((tool) => tool.function.name);
  const missing = turn.calls?.find(({ name }) => !offered.includes(name));
  if (!missing) return turn;
  return {
    text: `I cannot finish the review: my script needs the tool \`${missing.name}\`, and I do not have it now.`,
  };
}

function turnOfAgent(conversation: Conversation): Turn | Promise<Turn> {
  const is = ({ name }: { name: string }) => conversation.messages[0]?.content.startsWith(`You are ${name},`);
  if (is(lead)) return leadTurn(conversation);
  if (is(checker)) return specialistTurn(conversation, TOTALS);
  if (is(advisor)) return specialistTurn(conversation, POLICY);
  return {
    text: `This agent runs on the scripted demo model, which cannot read instructions. It has a script only for ${lead.name}, ${checker.name} and ${advisor.name}.\n\n${CONNECT_A_MODEL}`,
  };
}
