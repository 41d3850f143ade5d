import { AuditPage } from "../../../../admin/audit-page.tsx";

export const metadata = { title: "Audit log" };

export default function Page() {
  return <AuditPage />;
}
