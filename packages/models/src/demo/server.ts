export const demoFetch: typeof fetch = async () =>
  Response.json({ error: "The demo model is not installed." }, { status: 400 });
