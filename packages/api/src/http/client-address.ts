/** The last entry is the one that the nearest proxy, or the web server itself, wrote. */
export function clientAddress(request: Request): string {
  const address = request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
  // Some proxies add the client's port, which changes with each connection.
  return address.replace(/^([\d.]+|\[.*\]):\d+$/, "$1");
}
