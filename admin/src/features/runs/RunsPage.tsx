import { useMatch } from "react-router-dom";

import { eq } from "@/api/filters";
import { RestaurantFilter } from "@/shared/restaurants/RestaurantFilter";
import { ImportList } from "@/shared/sync/ImportList";
import { useSyncTexts } from "@/shared/sync/texts";
import { PageTabs } from "@/shared/tabs/PageTabs";
import { SelectFilter } from "@/ui/Filters";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { Journal } from "./Journal";
import { useTexts } from "./texts";

const OUTCOMES = ["APPLIED", "WITH_ISSUES", "HELD", "ACCEPTED", "FAILED", "UNCHANGED"] as const;

function Imports() {
  const sync = useSyncTexts();
  const [url] = useUrlState();
  const query = {
    restaurant_id: eq(url.restaurant),
    ...(url.outcome === "HELD" ? { is_held: "is.true" } : { outcome: eq(url.outcome) }),
  };
  const filters = (
    <>
      <RestaurantFilter />
      <SelectFilter name="outcome" label={sync("outcome")} options={sync.options(OUTCOMES)} />
    </>
  );
  return <ImportList query={query} filters={filters} isFiltered={Object.values(query).some(Boolean)} />;
}

export default function RunsPage() {
  const t = useTexts();
  const isJournal = useMatch("/runs/journal");
  return (
    <Page title={t("title")}>
      <PageTabs label={t("title")} tabs={{ "/runs": t("menus"), "/runs/journal": t("journal") }} />
      {isJournal ? <Journal /> : <Imports />}
    </Page>
  );
}
