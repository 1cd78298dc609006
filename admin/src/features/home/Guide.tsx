import { CheckOutlined } from "@ant-design/icons";

import { useMe } from "@/api/me";
import { Section } from "@/ui/Section";

import type { Setup } from "./setup";
import { STEPS } from "./steps";
import { useTexts } from "./texts";

function textOf(name: (typeof STEPS)[number]["name"], setup: Setup) {
  if (setup.has_failed) return name === "IMPORT" ? "importFailed" : "restaurantsFailed";
  if (name === "RESTAURANTS" && !setup.restaurant_id) return "noRestaurants";
  if (name === "DONE" && !setup.products_on_sale) return "nothingOnSale";
  return `${name}_TEXT` as const;
}

/** Every step of the first set-up, with the one that the database names unfolded. */
export function Guide({ setup, onFinish }: { setup: Setup; onFinish: () => void }) {
  const t = useTexts();
  const { isHeadOffice, may } = useMe();
  const steps = STEPS.filter(({ office }) => !office || isHeadOffice === (office === "admin"));
  const current = steps.findIndex((step) => step.name === setup.step);
  return (
    <Section
      title={t(isHeadOffice ? "guide" : "ownGuide")}
      actions={<span className="muted">{t("progress", { n: current + 1, total: steps.length })}</span>}
    >
      <ol className="guide">
        {steps.map(({ name, needs, Body }, index) => (
          <li key={name} aria-current={index === current ? "step" : undefined} data-done={index < current}>
            <span className="guide-mark" aria-hidden>
              {index < current ? <CheckOutlined /> : index + 1}
            </span>
            <div className="grow">
              <h3>
                {t(name)}
                {index < current && <span className="for-readers">, {t("isDone")}</span>}
              </h3>
              {index === current && (
                <div className="stack">
                  <div className="muted">{t(textOf(name, setup), { n: setup.products_on_sale })}</div>
                  {needs.every(may) ? <Body setup={setup} onFinish={onFinish} /> : t("notYours")}
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
