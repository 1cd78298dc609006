import { useFormats } from "@/i18n/formats";
import { Facts, type Fact } from "@/shared/facts/Facts";
import type { Import } from "@/shared/sync/ImportList";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

const ACTIONS = ["created", "updated", "invalid", "missing", "unchanged"] as const;
const CHANGES = ["dishes", "prices", "modifiers", "links"] as const;
const TOTALS = ["categories", "groups"] as const;

export function Counts({ run }: { run: Import }) {
  const t = useTexts();
  const format = useFormats();
  const lines = (counts: Import["statistics"]["dishes"]) => {
    const some = ACTIONS.filter((action) => counts?.[action]);
    if (!some.length) return null;
    return some.map((action) => (
      <div key={action}>
        {t(action)}: <strong>{format.number(counts?.[action])}</strong>
      </div>
    ));
  };
  return (
    <Section title={t("counts")}>
      <Facts
        facts={[
          ...CHANGES.map((kind): Fact => [t(kind), lines(run.statistics[kind])]),
          ...TOTALS.map((kind): Fact => [
            t(kind),
            run.statistics[kind] ? format.number(run.statistics[kind]) : null,
          ]),
        ]}
      />
    </Section>
  );
}
