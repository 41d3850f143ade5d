import { createHash } from "node:crypto";
import { ROOT_CONTEXT, type SpanOptions, SpanStatusCode, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor, type SpanExporter } from "@opentelemetry/sdk-trace-base";
import { newId, outageReporter, type Tracing } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import type { EndedAttempt } from "./endings.ts";
import { type FinishedSpan, spansOf } from "./spans.ts";

export type Tracer = { record(chat: Chat, attempts: EndedAttempt[]): Promise<void>; flush(): Promise<void> };

const EXPORTERS = new Map<string, new () => SpanExporter>([
  ["http/protobuf", ProtobufExporter],
  ["http/json", JsonExporter],
]);

const hexOf = (id: string, digits: number) => createHash("sha256").update(id).digest("hex").slice(0, digits);

/** The SDK would drop a batch without a word. */
function reporting(exporter: SpanExporter, onError: (error: unknown) => void): SpanExporter {
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        if (result.error) onError(result.error);
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}

/** Nothing is registered globally, or the libraries in this process would add spans of their own, with content. */
export function openTracer(services: Services, { endpoint, protocol, withContent }: Tracing): Tracer {
  const Exporter = EXPORTERS.get(protocol);
  if (!Exporter) throw new Error("OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json.");
  // The exporter would send to its default address instead.
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint))
    throw new Error("OTEL_EXPORTER_OTLP_ENDPOINT must be an address such as http://localhost:4318.");
  const onError = outageReporter(services.log, "Spans were dropped. Check OTEL_EXPORTER_OTLP_ENDPOINT.");

  const next = { traceId: "", spanId: "" };
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "retinue", "service.instance.id": newId() }))
      .merge(detectResources({ detectors: [envDetector] })),
    idGenerator: { generateTraceId: () => next.traceId, generateSpanId: () => next.spanId },
    spanProcessors: [new BatchSpanProcessor(reporting(new Exporter(), onError))],
  });
  const tracer = provider.getTracer("retinue");

  function start(id: string, name: string, options: SpanOptions = {}, context = ROOT_CONTEXT) {
    next.spanId = hexOf(id, 16);
    return tracer.startSpan(name, options, context);
  }

  function emit({ id, parentId, rootRunId, name, kind, errorType, content, ...rest }: FinishedSpan): void {
    next.traceId = hexOf(rootRunId, 32);
    // The stand-in for the parent never ends, so it is never sent. The sampler judges it by the trace's id,
    // as it does the root, and so every process keeps or drops the same trees.
    const context = parentId === null ? ROOT_CONTEXT : trace.setSpan(ROOT_CONTEXT, start(parentId, "parent"));
    const attributes = { ...rest.attributes, ...(withContent && content.attributes) };
    const span = start(id, name, { kind, attributes, startTime: new Date(rest.startedAt) }, context);
    if (errorType !== null) {
      span.setAttribute("error.type", errorType);
      span.setStatus({ code: SpanStatusCode.ERROR, message: withContent ? content.error : undefined });
    }
    span.end(new Date(rest.endedAt));
  }

  return {
    async record(chat, attempts) {
      for (const span of await spansOf(services, chat, attempts)) emit(span);
    },
    flush: () => provider.forceFlush().catch(onError),
  };
}
