import { useMutation, useQuery } from "@tanstack/react-query";

import { http } from "@/api/http";
import { useTerms } from "@/api/orders";
import { NotTakingOrders } from "@/cart/NotTakingOrders";
import { Refusal } from "@/ui/Notice";

import { useTexts } from "./texts";

/** Switches the restaurant's till off and on, and shows what guests are told. */
export function Till({ restaurant }: { restaurant: string }) {
  const t = useTexts();
  const terms = useTerms(1000).data;
  const till = useQuery({
    queryKey: ["demo till", restaurant],
    queryFn: () => http<{ is_on: boolean }>("/demo/api/till", { body: { restaurant } }),
  });
  const flip = useMutation({
    mutationFn: (is_on: boolean) => http("/demo/api/switch", { body: { restaurant, is_on } }),
    onSuccess: () => till.refetch(),
  });
  if (!till.data) return <Refusal error={till.error} />;

  const isOn = till.data.is_on;
  return (
    <section className="demo-till stack" aria-label={t("till")}>
      <div className="chips">
        <button className="chip" disabled={flip.isPending} onClick={() => flip.mutate(!isOn)}>
          {t(isOn ? "switchOff" : "switchOn")}
        </button>
      </div>
      <Refusal error={flip.error} />
      <div aria-live="polite">
        {terms?.is_open && <p>{t(isOn ? "takingOrders" : "secondLook")}</p>}
        <NotTakingOrders terms={terms} />
      </div>
    </section>
  );
}
