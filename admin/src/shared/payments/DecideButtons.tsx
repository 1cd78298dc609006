import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { defineTexts } from "@/i18n/texts";
import { ActionButton } from "@/ui/ActionButton";

const useTexts = defineTexts({
  KEEP: ["Keep the money", "Оставить деньги"],
  RETURN: ["Give it back", "Вернуть гостю"],
  KEEP_TITLE: ["Keep {amount}?", "Оставить {amount}?"],
  RETURN_TITLE: ["Give {amount} back?", "Вернуть {amount}?"],
  KEEP_TEXT: [
    "Do this only if the kitchen is cooking the order. The guest will be charged.",
    "Только если кухня готовит этот заказ. Деньги гостя будут списаны.",
  ],
  RETURN_TEXT: [
    "This cannot be undone. If the order turns up at the till, it will look paid there, though it is not.",
    "Отменить это нельзя. Если заказ всё же дойдёт до кассы, там он будет выглядеть оплаченным.",
  ],
});

/** A person's word on money whose order's fate is unknown. */
export function DecideButtons({ paymentId, amount }: { paymentId: number; amount: string }) {
  const t = useTexts();
  if (!useMe().may("orders.refund")) return null;
  return (
    <div className="row">
      {(["KEEP", "RETURN"] as const).map((decision) => (
        <ActionButton
          key={decision}
          size="small"
          run={() => change("decide_payment", { payment_id: paymentId, decision })}
          confirm={{
            title: t(`${decision}_TITLE`, { amount }),
            text: t(`${decision}_TEXT`),
            ok: t(decision),
          }}
        >
          {t(decision)}
        </ActionButton>
      ))}
    </div>
  );
}
