import { CollectionPage } from "../../../../../knowledge/collection-page.tsx";

export const metadata = { title: "Collection" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <CollectionPage id={(await params).id} />;
}
