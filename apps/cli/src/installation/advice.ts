/** Set by the command as it starts, and so known to the processes that it starts. */
const command = () => process.env.RETINUE_COMMAND || "retinue";

/** Messages quote commands as `retinue …`. This gives them as the person has to type them. */
export function asTyped(message: string): string {
  return message.replaceAll("`retinue ", () => `\`${command()} `);
}
