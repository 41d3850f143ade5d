export { KnowledgePage as default } from "../../../../knowledge/knowledge-page.tsx";

export const metadata = { title: "Knowledge" };
