import { useRows } from "@/api/queries";
import { useSettingNames } from "@/shared/settings/names";
import { NothingFound } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { useExplanations } from "./explanations";
import { GROUPS } from "./groups";
import { Health } from "./Health";
import { SettingRow } from "./SettingRow";
import "./settings.css";
import { useTexts } from "./texts";
import type { Setting } from "./values";

const fold = (text: string) => text.toLowerCase().replaceAll("ё", "е").trim();

function Groups({ settings }: { settings: Setting[] }) {
  const t = useTexts();
  const names = useSettingNames();
  const explanations = useExplanations();
  const [url] = useUrlState();
  const isFound = (key: string) =>
    fold(`${key} ${names.code(key)} ${explanations.code(key)}`).includes(fold(url.q ?? ""));
  // What the search leaves out is only hidden, so that nothing typed in it is lost.
  return (
    <>
      {Object.entries(GROUPS).map(([group, keys]) => (
        <div key={group} hidden={!keys.some(isFound)}>
          <Section title={t.code(group)}>
            {keys
              .flatMap((key) => settings.filter((setting) => setting.key === key))
              .map((setting) => (
                <SettingRow key={setting.key} setting={setting} isHidden={!isFound(setting.key)} />
              ))}
          </Section>
        </div>
      ))}
      {!settings.some(({ key }) => isFound(key)) && <NothingFound />}
    </>
  );
}

export default function SettingsPage() {
  const t = useTexts();
  const query = useRows<Setting>("settings");
  return (
    <Page title={t("title")} lead={t("lead")} actions={<SearchFilter label={t("search")} />} isNarrow>
      <Health />
      <Loaded query={query}>{(settings) => <Groups settings={settings} />}</Loaded>
    </Page>
  );
}
