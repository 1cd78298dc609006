import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router-dom";

import { useRestaurantSlug } from "@/api/menu";
import { plainPageQuery } from "@/api/site";
import { useTexts } from "@/i18n/texts";
import { Loaded } from "@/ui/Loaded";
import { Back, Page } from "@/ui/Page";

export function PlainPage() {
  const t = useTexts();
  const restaurant = useRestaurantSlug();
  const back = <Back to={`/${restaurant}`}>{t(restaurant ? "menu" : "home")}</Back>;
  const query = useQuery(plainPageQuery(useParams().page!));
  return (
    <Loaded query={query}>
      {({ name, text }) => (
        <Page title={name} back={back}>
          <article className="panel prose plain-page">{text}</article>
        </Page>
      )}
    </Loaded>
  );
}
