export { LibraryLayout as default } from "../../../library/library-layout.tsx";
