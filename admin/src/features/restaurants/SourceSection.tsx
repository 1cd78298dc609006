import { useMe } from "@/api/me";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { Facts, type Fact } from "@/shared/facts/Facts";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { useOpeningTexts } from "@/shared/opening/texts";
import { Section } from "@/ui/Section";

import { SourceDialog } from "./SourceDialog";
import { useTexts } from "./texts";

export function SourceSection({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const mayChange = useMe().may("restaurant.write") && restaurant.status !== "CLOSED";
  const fact = (label: string, name: string | null, opens: "changeMenu" | "changeGroup"): Fact => [
    label,
    <div className="row">
      <span className={name ? undefined : "muted"}>{name ?? t("notChosen")}</span>
      {mayChange && (
        <DialogButton
          size="small"
          type="link"
          aria-label={name ? t(opens) : `${t("choose")}: ${label}`}
          dialog={(close) => <SourceDialog restaurant={restaurant} opens={opens} onClose={close} />}
        >
          {t(name ? "change" : "choose")}
        </DialogButton>
      )}
    </div>,
  ];
  return (
    <Section title={t("iiko")}>
      <Facts
        facts={[
          fact(opening("menu"), restaurant.menu, "changeMenu"),
          fact(opening("terminalGroup"), restaurant.terminal_group, "changeGroup"),
        ]}
      />
    </Section>
  );
}
