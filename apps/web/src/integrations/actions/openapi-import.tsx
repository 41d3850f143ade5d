"use client";

import { ACTION_LIMITS, type Action, FileRef, type OpenApiReading, OpenApiSource } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, requestError } from "../../api/client.ts";
import { apiUrl } from "../../api/tab-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Input, Textarea } from "../../ui/input.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { OperationPicker } from "./operation-picker.tsx";

const SOURCES = [
  { value: "file", label: "File" },
  { value: "url", label: "Address" },
  { value: "text", label: "Paste" },
] as const;

const MISSING = {
  file: "Choose a file.",
  url: "Enter an http or https address.",
  text: "Paste the document.",
};
const FORMATS = `OpenAPI 3, as JSON or YAML, up to ${ACTION_LIMITS.documentMegabytes} MB.`;

async function upload(file: File): Promise<string> {
  const body = new FormData();
  body.append("file", file);
  const answer = await fetch(apiUrl("/files"), { method: "POST", body })
    .then((response): Promise<unknown> => response.json())
    .catch(() => null);
  const stored = FileRef.safeParse(answer);
  if (!stored.success) throw requestError(answer);
  return stored.data.id;
}

type OpenApiImportProps = {
  /** The names of the actions that the integration has. */
  existing?: string[];
  /** Followed by the number of actions. */
  submitLabel: string;
  cancelLabel: string;
  onCancel(): void;
  onPicked(actions: Action[], reading: OpenApiReading): Promise<unknown>;
};

export function OpenApiImport({ existing = [], ...props }: OpenApiImportProps) {
  const [source, setSource] = useState<keyof typeof MISSING>("file");
  const [file, setFile] = useState<File>();
  const [url, setUrl] = useState("");
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const read = useMutation({
    mutationFn: async (given: File | OpenApiSource) =>
      api.actions.readOpenApi(given instanceof File ? { fileId: await upload(given) } : given),
  });

  function submit() {
    // Pasted text goes as a file too, since a request's body may be far smaller than a real document.
    const pasted = text.trim() ? new File([text], "The pasted text") : undefined;
    const given = { file, text: pasted, url: OpenApiSource.safeParse({ url }).data }[source];
    if (!given) return setError(MISSING[source]);
    if (given instanceof File && given.size > ACTION_LIMITS.documentMegabytes * 1024 ** 2) {
      return setError("This document is too large. Import a part of it.");
    }
    setError(undefined);
    read.mutate(given);
  }

  const reading = read.data;
  return (
    <>
      <div hidden={reading !== undefined}>
        <Form onSubmit={submit}>
          <Segmented
            label="Where the document is"
            value={source}
            options={SOURCES}
            onChange={(next) => {
              setSource(next);
              setError(undefined);
              read.reset();
            }}
          />
          <div hidden={source !== "file"}>
            <Field label="Document file" hint={FORMATS} error={source === "file" ? error : undefined}>
              <Input
                type="file"
                autoFocus
                className="h-auto! border-dashed py-4 text-muted-foreground shadow-none file:mr-3 file:h-7 file:rounded-md file:border file:border-input file:border-solid file:px-2.5 file:font-medium file:text-foreground file:text-xs"
                onChange={({ target }) => setFile(target.files?.[0])}
              />
            </Field>
          </div>
          {source === "url" && (
            <Field label="Document address" hint={FORMATS} error={error}>
              <Input
                inputMode="url"
                spellCheck={false}
                placeholder="https://api.example.com/openapi.json"
                value={url}
                onChange={({ target }) => setUrl(target.value)}
              />
            </Field>
          )}
          {source === "text" && (
            <Field label="Document text" hint={FORMATS} error={error}>
              <Textarea
                spellCheck={false}
                className="h-56 font-mono text-xs"
                value={text}
                onChange={({ target }) => setText(target.value)}
              />
            </Field>
          )}
          {read.error && <ErrorNotice error={read.error} />}
          <DialogActions>
            <Button onClick={props.onCancel}>{props.cancelLabel}</Button>
            <Button type="submit" variant="primary" loading={read.isPending}>
              Read document
            </Button>
          </DialogActions>
        </Form>
      </div>
      {reading && (
        <OperationPicker
          reading={reading}
          existing={existing}
          submitLabel={props.submitLabel}
          onBack={read.reset}
          onPicked={(actions) => props.onPicked(actions, reading)}
        />
      )}
    </>
  );
}
