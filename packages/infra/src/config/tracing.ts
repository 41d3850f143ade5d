import { z } from "zod";

const text = z.string().optional();

/** Other programs read these too, so no value of theirs stops Retinue. The SDK reads the rest of them itself. */
export const TracingVariables = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: text,
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: text,
  OTEL_EXPORTER_OTLP_PROTOCOL: text,
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: text,
  OTEL_SDK_DISABLED: text,
  OTEL_TRACES_EXPORTER: text,
  OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: text,
});

export type Tracing = { endpoint: string; protocol: string; withContent: boolean };

const CONTENT_IN_SPANS = /^(true|span_only|span_and_event)$/i;

export function tracingOf(given: z.infer<typeof TracingVariables>): Tracing | null {
  const endpoint = given.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? given.OTEL_EXPORTER_OTLP_ENDPOINT;
  const disabled = given.OTEL_SDK_DISABLED?.toLowerCase() === "true";
  if (!endpoint || disabled || !/\botlp\b/i.test(given.OTEL_TRACES_EXPORTER ?? "otlp")) return null;
  const protocol = given.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? given.OTEL_EXPORTER_OTLP_PROTOCOL;
  return {
    endpoint,
    protocol: protocol?.toLowerCase() ?? "http/protobuf",
    withContent: CONTENT_IN_SPANS.test(given.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? ""),
  };
}
