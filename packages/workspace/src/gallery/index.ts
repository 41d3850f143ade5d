export { addFromGallery, listGallery } from "./gallery.ts";
