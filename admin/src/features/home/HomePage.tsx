import { ExportOutlined, HomeOutlined } from "@ant-design/icons";
import { Button } from "antd";

import { useMe } from "@/api/me";
import { useAnswer } from "@/api/queries";
import { SyncHistory } from "@/shared/sync/SyncHistory";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";
import { Blank } from "@/ui/Blank";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { FailedOrders } from "./FailedOrders";
import { Guide } from "./Guide";
import "./home.css";
import type { Setup } from "./setup";
import { Problems, Synchronisation } from "./Synchronisation";
import { SystemProblems } from "./SystemProblems";
import { useTexts } from "./texts";
import { Tiles } from "./Tiles";
import { Undecided } from "./Undecided";
import { useIsGuided } from "./useIsGuided";

/** The steps that end by a worker's doing. */
const AWAITED = ["KEY", "RESTAURANTS", "IMPORT"];
/** The steps that come when imports are running already. */
const CURATING = ["DRAFT", "PHOTOS", "PUBLISH", "CATALOG", "DONE"];

// The copying of pictures has a poll of its own, which is cheaper, and reads the screen again at its end.
function pollInterval(setup: Setup | undefined, isGuided: boolean) {
  if (AWAITED.includes(setup?.step ?? "")) return 1000;
  // What has just been published takes a moment to reach the site.
  if (isGuided && setup?.step === "DONE" && !setup.products_on_sale) return 3000;
  return setup?.is_copying_pictures ? 5000 : 60_000;
}

function Overview() {
  const t = useTexts();
  const { may } = useMe();
  return (
    <>
      <Tiles />
      <Section title={t("attention")}>
        <div className="stack attention">
          {may("orders.read") && <FailedOrders />}
          {may("orders.read") && <Undecided what="payments" />}
          {may("catalog.read") && <Undecided what="launches" />}
          {may("availability.read") && <Undecided what="incidents" />}
          {may("catalog.read") && <Undecided what="newDishes" />}
          <Synchronisation />
        </div>
      </Section>
      <SyncHistory />
    </>
  );
}

export default function HomePage() {
  const t = useTexts();
  const { may, onSite } = useMe();
  // Whoever has followed the guide sees its last step too.
  const [isGuided, setGuided] = useIsGuided();
  const setup = useAnswer<"next_setup_step", Setup>(
    "next_setup_step",
    {},
    { enabled: may("restaurant.read"), poll: (next) => pollInterval(next, isGuided) },
  );
  const step = setup.data?.step;
  useRefreshOn(step ?? undefined);
  if (step && step !== "DONE" && !isGuided && setup.isFetchedAfterMount) setGuided(true);
  const hasGuide = isGuided || (!!step && step !== "DONE");
  const site = (
    <Button href={onSite("/")} target="_blank" icon={<ExportOutlined aria-hidden />}>
      {t("site")}
    </Button>
  );

  return (
    <Page title={t(hasGuide ? "welcome" : "title")} isNarrow={hasGuide} actions={step && !hasGuide && site}>
      {may("settings.read") && <SystemProblems />}
      {hasGuide && CURATING.includes(step ?? "") && <Problems />}
      {may("restaurant.read") ? (
        <Loaded query={setup}>
          {(next) => (hasGuide ? <Guide setup={next} onFinish={() => setGuided(false)} /> : <Overview />)}
        </Loaded>
      ) : (
        <Blank title={t("welcome")} text={t("welcomeText")} icon={<HomeOutlined />} />
      )}
    </Page>
  );
}
