"use client";

import { SEARCH_SERVICES, SearchChoice, SearchService, type WebToolSettings } from "@retinue/contracts";
import { useState } from "react";
import { api } from "../api/client.ts";
import { Field } from "../ui/field.tsx";
import { Input, Select } from "../ui/input.tsx";
import { ToolForm } from "./tool-form.tsx";

export function SearchSettings({ stored }: { stored: WebToolSettings["search"] }) {
  const addressFor = (service: SearchService) =>
    service === stored?.service ? stored.address : SEARCH_SERVICES[service].address;
  const [service, setService] = useState(stored?.service ?? "brave");
  const [address, setAddress] = useState(addressFor(service));
  const [apiKey, setApiKey] = useState("");
  const { label, needsKey, address: usual } = SEARCH_SERVICES[service];
  const keyIsStored =
    stored?.hasKey && stored.service === service && stored.address === (address.trim() || usual);

  function choose(next: SearchService) {
    setService(next);
    setAddress(addressFor(next));
    // A key that was typed for one service must not reach another.
    setApiKey("");
  }

  return (
    <ToolForm
      tool="web_search"
      title="Web search"
      description="Agents’ queries go to this service."
      isStored={stored !== null}
      typed={SearchChoice.safeParse({ service, address: address.trim() || undefined, apiKey })}
      patchOf={(search) => ({ search })}
      test={(choice) => api.webTools.testSearch(choice)}
      onStored={() => setApiKey("")}
    >
      {(errors) => (
        <>
          <Field label="Service">
            <Select value={service} onChange={({ target }) => choose(SearchService.parse(target.value))}>
              {SearchService.options.map((option) => (
                <option key={option} value={option}>
                  {SEARCH_SERVICES[option].label}
                </option>
              ))}
            </Select>
          </Field>
          <Field
            label="Address"
            error={errors.address}
            hint={
              usual
                ? `Change it only to reach ${label} through a gateway.`
                : "Its settings.yml has to list json under search.formats."
            }
          >
            <Input
              inputMode="url"
              autoComplete="off"
              spellCheck={false}
              placeholder={usual || "https://search.example.com"}
              value={address}
              onChange={({ target }) => setAddress(target.value)}
            />
          </Field>
          {needsKey && (
            <Field
              label="API key"
              error={errors.apiKey}
              hint={
                keyIsStored
                  ? "A key is stored. Leave this empty to keep it."
                  : "It is stored encrypted, and never shown again."
              }
            >
              <Input
                type="password"
                autoComplete="new-password"
                value={apiKey}
                onChange={({ target }) => setApiKey(target.value)}
              />
            </Field>
          )}
        </>
      )}
    </ToolForm>
  );
}
