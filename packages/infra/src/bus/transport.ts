export type Frame = { topic: string; payload: string };

/** Carries frames between processes. It keeps listening to its topics across lost connections. */
export type Transport = {
  send(frames: Frame[]): Promise<void>;
  listen(topic: string): Promise<void>;
  unlisten(topic: string): Promise<void>;
  close(): Promise<void>;
};

export type TransportEvents = { onFrame(frame: Frame): void; onError(error: unknown): void };
