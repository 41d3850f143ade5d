import { useMutation, useQueryClient } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, queries } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { Field } from "../ui/field.tsx";
import { Rows, Section } from "../ui/section.tsx";
import { Switch } from "../ui/switch.tsx";

export function EditorsSetting() {
  const since = useMe().workspace.editorsSeeRunsSince;
  const queryClient = useQueryClient();
  const save = useMutation({
    mutationFn: async (editorsSeeRuns: boolean) => {
      await api.workspace.update({ editorsSeeRuns });
      await queryClient.invalidateQueries({ queryKey: queries.workspace.me.key() });
    },
    onSuccess: (_, on) =>
      toast(on ? "Editors can read runs from now on." : "Other people’s runs are closed to editors."),
  });
  return (
    <Section title="Privacy">
      <Rows>
        <Field
          inline
          label="Let editors read their agents’ runs"
          hint="An agent’s editors can read its tasks, steps, answers and files in everyone’s chats, private ones too, but cannot act in them. It holds for messages sent from then on, and every chat says so. Turning it off closes those runs for good."
          error={save.error?.message}
        >
          <Switch
            checked={save.isPending ? save.variables : since !== null}
            onCheckedChange={(on) => !save.isPending && save.mutate(on)}
          />
        </Field>
        {since && (
          <p className="text-muted-foreground text-xs">
            On since {new Date(since).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}.
          </p>
        )}
      </Rows>
    </Section>
  );
}
