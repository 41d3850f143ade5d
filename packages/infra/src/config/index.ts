// An entry point of its own, so that the command can read its settings without loading any server's client.
export { type Config, instanceCipher, loadConfig } from "./config.ts";
export { loadSettings, type Settings } from "./settings.ts";
