import { useAllAgents } from "../../agents/subagents/use-all-agents.ts";
import { Field } from "../../ui/field.tsx";
import { Select } from "../../ui/input.tsx";
import { Link } from "../../ui/link.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";

type AgentFieldProps = { value: string; error: string | undefined; onChange(id: string): void };

export function AgentField({ value, error, onChange }: AgentFieldProps) {
  const all = useAllAgents();
  if (all.error) return <ErrorNotice error={all.error} onRetry={all.refetch} />;
  const agents = all.data?.filter(({ version }) => version !== null);
  const noneYet = (
    <>
      Only a published agent can be run, and you have none.{" "}
      <Link href="/agents" className="text-link hover:underline">
        Go to Agents
      </Link>
    </>
  );
  return (
    <Field label="Agent or chain" error={error} hint={agents?.length === 0 && noneYet}>
      <Select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="" disabled>
          {agents ? "Choose one" : "Loading…"}
        </option>
        {agents
          ?.toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </Select>
    </Field>
  );
}
