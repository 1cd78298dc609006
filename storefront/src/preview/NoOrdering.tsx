import { Link } from "react-router-dom";

import { useRestaurantSlug } from "@/api/menu";
import { defineTexts } from "@/i18n/language";
import { useTexts } from "@/i18n/texts";
import { Blank } from "@/ui/Page";

const usePreviewTexts = defineTexts({
  title: ["This is a preview", "Это предпросмотр"],
  hint: ["Nobody can sign in or order here.", "Здесь нельзя войти или оформить заказ."],
});

export function NoOrdering() {
  const t = usePreviewTexts();
  return (
    <Blank title={t("title")} hint={t("hint")}>
      <Link className="button" to={`/${useRestaurantSlug()}`}>
        {useTexts()("toMenu")}
      </Link>
    </Blank>
  );
}
