import { eq } from "@/api/filters";
import { useCount } from "@/api/queries";
import type { Row } from "@/api/types";
import { useSyncTexts } from "@/shared/sync/texts";
import { ListTable, type Column } from "@/ui/ListTable";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

type Issue = Row<"import_issues", "id">;

export function Issues({ runId, isApplied }: { runId: number; isApplied: boolean }) {
  const t = useTexts();
  const sync = useSyncTexts();
  const own = { import_run_id: eq(runId) };
  if (useCount("import_issues", own).data === 0) return null;
  const columns: Column<Issue>[] = [
    {
      title: sync("item"),
      render: (_, issue) => (
        <>
          {[issue.name ?? t("unnamed"), !issue.on_dish && issue.size_name].filter(Boolean).join(", ")}
          <div className="muted">
            {issue.on_dish ? t("onDish", { dish: issue.on_dish }) : t.code(issue.entity_type)}
          </div>
        </>
      ),
    },
    {
      title: t("issue"),
      render: (_, { code, on_dish, message }) =>
        code === "MISSING" && on_dish ? t("offDish") : t.code(code, message ?? ""),
    },
  ];
  return (
    <Section title={t("issues")} lead={isApplied && t("issuesText")}>
      <ListTable<Issue>
        source="import_issues"
        query={{ ...own, order: "id" }}
        columns={columns}
        empty={null}
      />
    </Section>
  );
}
