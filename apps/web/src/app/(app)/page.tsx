import { Home } from "../../first-visit/home.tsx";

export const metadata = { title: "New chat" };

export default function Page() {
  return <Home />;
}
