import { expect, type Page } from "@playwright/test";

/** Calls a route, such as "POST /agents", as whoever is signed in on the page. It must succeed. */
export async function callApi(page: Page, origin: string, route: string, data?: object): Promise<unknown> {
  const [method, path] = route.split(" ");
  const response = await page.request.fetch(`${origin}/api/v1${path}`, { method, data });
  await expect(response).toBeOK();
  return response.json();
}
