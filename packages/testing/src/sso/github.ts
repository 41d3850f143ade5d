import { serve } from "./loopback.ts";

const TOKEN = "scripted-access-token";

/** Scripted GitHub, at an enterprise server's paths. It signs in one account, whose addresses the test sets. */
export async function startGitHubServer() {
  const emails: { email: string; primary: boolean; verified: boolean }[] = [];
  const server = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", server.url);
    const answer = (body: unknown) =>
      response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (pathname === "/login/oauth/authorize") {
      const back = new URLSearchParams({ code: "scripted-code", state: searchParams.get("state") ?? "" });
      return response.writeHead(302, { location: `${searchParams.get("redirect_uri")}?${back}` }).end();
    }
    if (pathname === "/login/oauth/access_token")
      return answer({ access_token: TOKEN, token_type: "bearer" });
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return response.writeHead(401).end();
    return answer(
      pathname === "/api/v3/user/emails"
        ? emails
        : { id: 1, login: "test-person", name: null, email: emails[0]?.email },
    );
  }, "localhost");
  return {
    emails,
    close: server.close,
    env: {
      RETINUE_GITHUB_URL: server.url,
      RETINUE_GITHUB_CLIENT_ID: "retinue",
      RETINUE_GITHUB_CLIENT_SECRET: "a test secret",
    },
  };
}
