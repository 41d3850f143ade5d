import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { Badge } from "../ui/badge.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { API_PATH, type Content, type Route } from "./document.ts";
import { Fields, Prose } from "./fields.tsx";
import { type NamedSchemas, shapeOf } from "./schema.ts";

const TONES: Record<string, ComponentProps<typeof Badge>["tone"]> = {
  GET: "success",
  POST: "accent",
  PUT: "warning",
  PATCH: "warning",
  DELETE: "danger",
};

const PLACES = { path: "Path parameters", query: "Query parameters", header: "Headers" };

type RouteProps = { route: Route; named: NamedSchemas };

export function RouteRow({
  route,
  named,
  linked,
  onToggle,
}: RouteProps & {
  /** The address names it, so it starts open and in sight. */
  linked: boolean;
  onToggle(open: boolean): void;
}) {
  const [startsOpen] = useState(linked);
  const [open, setOpen] = useState(linked);
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    if (startsOpen) row.current?.scrollIntoView();
  }, [startsOpen]);

  return (
    <article ref={row} aria-label={`${route.method} ${route.path}`} className="scroll-mt-4">
      <h3>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => {
            setOpen(!open);
            onToggle(!open);
          }}
          className="flex w-full items-start gap-3 rounded-lg px-3 py-2 text-left -outline-offset-2 hover:bg-hover/50"
        >
          <Badge tone={TONES[route.method]} className="w-15 justify-center">
            {route.method}
          </Badge>{" "}
          <span className="min-w-0 flex-1 wrap-anywhere">
            <code className="font-medium text-xs">{route.path}</code>{" "}
            <span className="block text-muted-foreground">
              <Prose text={route.summary} />
            </span>
          </span>
          <ChevronRight className={clsx("mt-0.5 text-muted-foreground", open && "rotate-90")} />
        </button>
      </h3>
      {open && <RouteDetails route={route} named={named} />}
    </article>
  );
}

function RouteDetails({ route, named }: RouteProps) {
  const link = `${location.origin}${location.pathname}?route=${route.operationId}`;
  return (
    <div className="flex flex-col gap-4 border-t p-3">
      <div className="flex items-center gap-2">
        <code className="min-w-0 flex-1 text-xs wrap-anywhere">
          {route.method} {API_PATH + route.path}
        </code>
        {route.security?.length === 0 && <Badge>Needs no key</Badge>}
        <CopyButton link text={link} label="Copy a link to this route" />
      </div>
      {route.description && (
        <p>
          <Prose text={route.description} />
        </p>
      )}
      {Object.entries(PLACES).map(([place, title]) => {
        const fields = route.parameters
          .filter((parameter) => parameter.in === place)
          .map(({ name, required, schema, description = schema.description }) => ({
            name,
            required,
            schema: { ...schema, description },
          }));
        return (
          fields.length > 0 && (
            <Part key={place} title={title}>
              <Fields fields={fields} named={named} className="rounded-md border px-1" />
            </Part>
          )
        );
      })}
      {route.requestBody && (
        <Part title="Body">
          <Payloads content={route.requestBody.content} named={named} />
        </Part>
      )}
      {Object.entries(route.responses).map(([status, { description, content }]) => (
        <Part key={status} title={status === "default" ? "Errors" : `Reply ${status}`}>
          {status !== "default" && description !== "OK" && (
            <p>
              <Prose text={description} />
            </p>
          )}
          <Payloads content={content} named={named} />
        </Part>
      ))}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="flex flex-col gap-1">
      <h4 className="font-medium">{title}</h4>
      {children}
    </section>
  );
}

function Payloads({ content, named }: { content: Content; named: NamedSchemas }) {
  return Object.entries(content).map(([mediaType, { schema }]) => {
    const { type, notes, fields } = shapeOf(schema, named);
    return (
      <div key={mediaType} className="flex flex-col gap-1">
        <p className="text-muted-foreground text-xs">{[mediaType, type, ...notes].join(" · ")}</p>
        {fields.length > 0 && <Fields fields={fields} named={named} className="rounded-md border px-1" />}
      </div>
    );
  });
}
