"use client";

import { NewProvider, PROVIDER_PRESETS, type Provider, ProviderTest } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { Plug } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { ModelChecklist } from "./model-checklist.tsx";
import { type PresetKind, PresetPicker } from "./preset-picker.tsx";
import { useRefreshModels } from "./providers.ts";

const ADDRESS_EXAMPLES: Partial<Record<PresetKind, string>> = {
  azure: "https://your-resource.openai.azure.com/openai/v1",
  custom: "https://models.example.com/v1",
};

type ProviderFormProps = {
  /** The provider to change. Without it, the form connects a new one. */
  provider?: Provider | undefined;
  onSaved?(): void;
};

export function ProviderForm({ provider, onSaved }: ProviderFormProps) {
  const storedNames = provider?.models.map((model) => model.name) ?? [];
  const [kind, setKind] = useState<PresetKind>(
    provider && provider.kind !== "demo" ? provider.kind : "openai",
  );
  const [name, setName] = useState(provider?.name);
  const [baseUrl, setBaseUrl] = useState(provider?.baseUrl ?? PROVIDER_PRESETS[kind].baseUrl);
  const [apiKey, setApiKey] = useState("");
  const [chosen, setChosen] = useState(storedNames);
  const [typedModel, setTypedModel] = useState("");
  const [errors, setErrors] = useState<FieldErrors>({});
  const refresh = useRefreshModels();
  const mayAdd = useMe().user.operator || !provider?.fromEnvironment;

  const test = useMutation({
    mutationFn: (input: ProviderTest) => api.providers.test(input),
    onSuccess(result) {
      if (result.ok && result.models.length === 1 && chosen.length === 0) setChosen(result.models);
    },
  });
  const save = useMutation({
    async mutationFn({ kind, ...fields }: NewProvider) {
      await (provider
        ? api.providers.update({ id: provider.id, ...fields })
        : api.providers.create({ kind, ...fields }));
      await refresh();
    },
    onSuccess: () => onSaved?.(),
  });

  const preset = PROVIDER_PRESETS[kind];
  const address = { kind, baseUrl, apiKey: apiKey.trim() || undefined };
  const keyIsStored = provider?.hasKey === true && baseUrl.trim() === provider.baseUrl;
  const keyIsNeeded = (preset.needsKey || provider?.hasKey) && !keyIsStored && !provider?.fromEnvironment;
  const keyError = keyIsNeeded && !address.apiKey ? { apiKey: "Enter the API key for this address." } : {};
  const listedNames = test.data?.ok ? test.data.models : [];
  const names = [
    ...new Set([...storedNames, ...(provider?.withheldModels ?? []), ...listedNames, ...chosen]),
  ];

  function forgetTest() {
    test.reset();
    save.reset();
    setErrors({});
  }

  function choosePreset(next: PresetKind) {
    setKind(next);
    // An address that the person typed stays when the preset has none to put in its place.
    if (PROVIDER_PRESETS[next].baseUrl || baseUrl === preset.baseUrl)
      setBaseUrl(PROVIDER_PRESETS[next].baseUrl);
    setChosen([]);
    forgetTest();
  }

  function testConnection() {
    const { data, error } = ProviderTest.safeParse({ ...address, providerId: provider?.id });
    setErrors({ ...fieldErrors(error), ...keyError });
    if (data && !keyError.apiKey) test.mutate(data);
  }

  function submit() {
    const models = [...new Set([...chosen, typedModel.trim()])]
      .filter(Boolean)
      .map((modelName) => provider?.models.find((model) => model.name === modelName) ?? { name: modelName });
    const { data, error } = NewProvider.safeParse({ ...address, name: name?.trim() || undefined, models });
    setErrors({ ...fieldErrors(error), ...keyError });
    if (data && !keyError.apiKey) save.mutate(data);
  }

  return (
    <Form onSubmit={submit}>
      {!provider && <PresetPicker value={kind} onChange={choosePreset} />}
      {!provider?.fromEnvironment && (
        <>
          {provider && (
            <Field label="Name" error={errors.name}>
              <Input value={name} maxLength={80} onChange={({ target }) => setName(target.value)} />
            </Field>
          )}
          <Field label="Address" error={errors.baseUrl}>
            <Input
              inputMode="url"
              autoComplete="off"
              spellCheck={false}
              placeholder={ADDRESS_EXAMPLES[kind]}
              value={baseUrl}
              onChange={({ target }) => {
                setBaseUrl(target.value);
                forgetTest();
              }}
            />
          </Field>
          <Field
            label="API key"
            error={errors.apiKey}
            hint={
              keyIsStored
                ? "Leave it empty to keep the stored key."
                : "Stored encrypted, and never shown again."
            }
          >
            <Input
              type="password"
              autoComplete="new-password"
              placeholder={keyIsNeeded || keyIsStored ? undefined : "Optional"}
              value={apiKey}
              onChange={({ target }) => {
                setApiKey(target.value);
                forgetTest();
              }}
            />
          </Field>
        </>
      )}
      {test.error && <ErrorNotice error={test.error} />}
      {test.data?.ok === false && <Notice tone="danger">{test.data.message}</Notice>}
      {test.data?.ok && (
        <Notice tone="success">
          {listedNames.length > 0
            ? "The connection works. Choose the models that your agents may use."
            : "The connection works, but the provider lists no models. Type the name of one."}
        </Notice>
      )}
      {names.length > 0 && <ModelChecklist names={names} chosen={chosen} onChange={setChosen} />}
      {!mayAdd && (
        <Notice tone={errors.models ? "danger" : "info"}>
          {errors.models ??
            "Choose which of the operator’s models this workspace allows. Ask them for others."}
        </Notice>
      )}
      {mayAdd && (
        <Field
          label={names.length > 0 ? "Another model" : "Model name"}
          error={errors.models}
          hint={
            kind === "azure"
              ? "On Azure, this is the name of your deployment."
              : names.length === 0 && "Type it, or test the connection to choose from a list."
          }
        >
          <Input
            autoComplete="off"
            spellCheck={false}
            maxLength={200}
            placeholder={names.length > 0 ? "Optional: one that is not listed" : undefined}
            value={typedModel}
            onChange={({ target }) => setTypedModel(target.value)}
          />
        </Field>
      )}
      {save.error && <ErrorNotice error={save.error} />}
      <div className="flex justify-between gap-2 pt-1">
        {mayAdd && (
          <Button loading={test.isPending} onClick={testConnection}>
            <Plug /> Test connection
          </Button>
        )}
        <Button type="submit" variant="primary" className="ml-auto" loading={save.isPending}>
          {provider ? "Save" : "Connect"}
        </Button>
      </div>
    </Form>
  );
}
