"use client";

import type { Connection, ConnectionChoice, Integration } from "@retinue/contracts";
import { Field } from "../../ui/field.tsx";
import { Select } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { useConnectionsTo } from "../use-integrations.ts";

type Option = { choice: ConnectionChoice; label: string; connection?: Connection };

const OWN_ACCOUNT: Option[] = [
  { choice: { use: "default" }, label: "Each person’s default" },
  { choice: { use: "ask" }, label: "Ask the person to pick" },
];

const keyOf = (choice: ConnectionChoice) => ("id" in choice ? `${choice.use} ${choice.id}` : choice.use);

function meaningOf({ use }: ConnectionChoice, connection: Connection | undefined): string {
  const whose = !connection ? "its owner’s" : connection.mine ? "your" : `${connection.owner.name}’s`;
  switch (use) {
    case "default":
      return "It acts as whoever chats. Someone who has not connected is asked to, in the chat.";
    case "ask":
      return "Whoever chats picks one of their own connections, or a shared one, once in each chat.";
    case "shared":
      return `Nobody is asked to sign in: whoever chats acts through ${whose} shared account.`;
    case "preconfigured":
      return `Whoever chats with this agent acts through ${whose} account, and can see what these tools can reach in it.`;
  }
}

type ConnectionSettingProps = {
  integration: Integration;
  value: ConnectionChoice;
  onChange(value: ConnectionChoice): void;
};

export function ConnectionSetting({ integration, value, onChange }: ConnectionSettingProps) {
  const connections = useConnectionsTo(integration);
  const named = (use: "shared" | "preconfigured", fits: (connection: Connection) => boolean): Option[] =>
    (connections.data ?? []).filter(fits).map((connection) => ({
      choice: { use, id: connection.id },
      label:
        use === "shared"
          ? `${connection.name} (shared by ${connection.owner.name})`
          : `${connection.name} (mine)`,
      connection,
    }));
  const groups: [string, Option[]][] = [
    ["The account of whoever chats", OWN_ACCOUNT],
    ["A shared connection", named("shared", (connection) => connection.shared)],
    ["Preconfigured: lent to whoever chats", named("preconfigured", (connection) => connection.mine)],
  ];
  const options = groups.flatMap(([, some]) => some);
  const current = options.find(({ choice }) => keyOf(choice) === keyOf(value));

  return (
    <div className="flex flex-col gap-2">
      <Field
        inline
        label="Connection"
        hint={meaningOf(value, current?.connection)}
        className="max-sm:flex-col max-sm:items-stretch max-sm:gap-2"
      >
        <Select
          className="sm:w-56"
          value={keyOf(value)}
          onChange={({ target }) => {
            const picked = options.find(({ choice }) => keyOf(choice) === target.value);
            if (picked) onChange(picked.choice);
          }}
        >
          {!current && (
            <option value={keyOf(value)}>{connections.data ? "One that you cannot see" : "…"}</option>
          )}
          {groups.map(([title, some]) => (
            <optgroup key={title} label={title}>
              {some.map(({ choice, label }) => (
                <option key={keyOf(choice)} value={keyOf(choice)}>
                  {label}
                </option>
              ))}
              {some.length === 0 && <option disabled>None yet</option>}
            </optgroup>
          ))}
        </Select>
      </Field>
      {connections.error && <ErrorNotice error={connections.error} onRetry={connections.refetch} />}
      {current?.connection?.problem && (
        <Notice tone="warning">
          {current.connection.problem} Chats wait until{" "}
          {current.connection.mine ? "you renew" : "its owner renews"} it, on the Connections page.
        </Notice>
      )}
      {connections.data && !current && (
        <Notice tone={value.use === "shared" ? "warning" : "info"}>
          {value.use === "shared"
            ? "This connection was revoked, or is no longer shared. Choose another."
            : "This connection is another editor’s, or was revoked. Publishing warns you if it no longer works."}
        </Notice>
      )}
    </div>
  );
}
