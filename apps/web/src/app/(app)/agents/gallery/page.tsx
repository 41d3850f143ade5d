import { GalleryPage } from "../../../../gallery/gallery-page.tsx";

export const metadata = { title: "Gallery" };

export default function Page() {
  return <GalleryPage />;
}
