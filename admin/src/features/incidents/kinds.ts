import { defineTexts } from "@/i18n/texts";
import { INCIDENT_NAMES, RESOLUTIONS } from "@/shared/incidents/names";

export const TYPES = Object.keys(INCIDENT_NAMES);

const MEND_IT = [
  "Correct it in iiko, and this closes by itself after the next sync.",
  "Исправьте это в iiko, и инцидент закроется сам после следующей синхронизации.",
] as const;
const RESTORE_IT = [
  "If that was a mistake, restore it in iiko, and this closes by itself.",
  "Если это ошибка, верните позицию в iiko, и инцидент закроется сам.",
] as const;
const REPLACE_IT = [
  "Have it restored in iiko, rebind it to what took its place, or take it off sale.",
  "Верните позицию в iiko, перепривяжите к её замене или снимите с продажи.",
] as const;
const CHECK_IT = [
  "If the price is a mistake, stop selling until it is corrected in iiko.",
  "Если цена ошибочна, остановите продажу, пока её не исправят в iiko.",
] as const;

/** The database's codes. Each type has what it `_means`, its `_advice`, and a franchisee's `_own` if that differs. */
export const useKinds = defineTexts({
  ...INCIDENT_NAMES,
  POSSIBLE_REPLACEMENT_means: [
    "It has left iiko’s menu, and something very like it has appeared.",
    "Позиция пропала из меню iiko, и там появилась очень похожая.",
  ],
  POSSIBLE_REPLACEMENT_advice: [
    "Compare them, and rebind if it is the same thing.",
    "Сравните их и перепривяжите, если это одно и то же.",
  ],
  POSSIBLE_REPLACEMENT_own: [
    "Head office can link the site to the new one.",
    "Головной офис может привязать сайт к новой позиции.",
  ],
  STAND_IN_means: [
    "It was re-created in iiko with the same SKU and name, so the new one has taken its place.",
    "Позицию создали в iiko заново с тем же артикулом и названием, поэтому новая уже заняла её место.",
  ],
  STAND_IN_advice: [
    "Confirm that for the whole chain, or undo it if they are different things.",
    "Подтвердите замену для всей сети или отмените её, если это разные позиции.",
  ],
  STAND_IN_own: ["Head office will confirm or undo that.", "Головной офис подтвердит или отменит замену."],
  ITEM_MISSING_means: [
    "It is no longer in iiko’s menu, so the till may refuse an order for it.",
    "Этой позиции больше нет в меню iiko, поэтому касса может не принять заказ с ней.",
  ],
  ITEM_MISSING_advice: REPLACE_IT,
  ITEM_MISSING_own: RESTORE_IT,
  SIZE_MISSING_means: [
    "iiko still has the dish, but not in this size.",
    "Блюдо в iiko осталось, но этого размера у него больше нет.",
  ],
  SIZE_MISSING_advice: REPLACE_IT,
  SIZE_MISSING_own: RESTORE_IT,
  PRICE_GONE_means: [
    "iiko gives no usable price for it. That is often how an item is taken off sale.",
    "iiko не передаёт для этой позиции пригодной цены. Так нередко снимают с продажи.",
  ],
  PRICE_GONE_advice: MEND_IT,
  ORDER_REJECTED_means: [
    "The till refused a guest’s order over it, so it was taken off sale in that restaurant.",
    "Касса отклонила заказ гостя из-за этой позиции, поэтому в этом ресторане её сняли с продажи.",
  ],
  ORDER_REJECTED_advice: [
    "The failed order has iiko’s reason. Once the till sells it again, put it back on sale.",
    "Причина от iiko указана в отклонённом заказе. Когда касса снова сможет её пробить, верните позицию в продажу.",
  ],
  REQUIRED_GROUP_EMPTY_means: [
    "iiko requires a choice with this dish, and the product has no option to give it.",
    "iiko требует для этого блюда обязательный выбор, а подходящих опций у товара нет.",
  ],
  REQUIRED_GROUP_EMPTY_advice: [
    "Accept the new modifiers under New in iiko, or attach their options to the product. If iiko has none on sale in the group, mend that in iiko.",
    "Примите модификаторы в разделе «Новое в iiko» или добавьте их опции к товару. Если в группе ничего не продаётся, исправьте это в iiko.",
  ],
  REQUIRED_GROUP_EMPTY_own: [
    "Head office can add the options. Or make the choice optional in iiko.",
    "Опции может добавить головной офис. Либо сделайте выбор в iiko необязательным.",
  ],
  PRICE_JUMP_means: [
    "The price in iiko fell to zero, or moved by more than half.",
    "Цена в iiko упала до нуля или изменилась больше чем наполовину.",
  ],
  PRICE_JUMP_advice: [
    `${CHECK_IT[0]} If it is right, dismiss this.`,
    `${CHECK_IT[1]} Если она верна, закройте инцидент.`,
  ],
  PRICE_JUMP_own: CHECK_IT,
  PRICE_CONFLICT_means: [
    "iiko’s menu lists it more than once, at different prices. Vitrina does not choose between them.",
    "В меню iiko эта позиция встречается с разными ценами. Vitrina не выбирает между ними.",
  ],
  PRICE_CONFLICT_advice: MEND_IT,
  ITEM_INVALID_means: [
    "What iiko sends about it has a fault, so its changes are not applied.",
    "В данных iiko об этой позиции ошибка, поэтому её изменения не применяются.",
  ],
  ITEM_INVALID_advice: MEND_IT,
  DESCRIPTION_CHANGED_means: [
    "Its description changed in iiko, and text that a person wrote for the site never changes by itself.",
    "В iiko изменилось описание блюда, а текст, написанный для сайта вручную, сам не меняется.",
  ],
  DESCRIPTION_CHANGED_advice: [
    "Check the ingredients, and above all the allergens.",
    "Проверьте состав, и прежде всего аллергены.",
  ],
  DESCRIPTION_CHANGED_own: [
    "Head office can correct it. If the site misleads guests about allergens, stop selling until then.",
    "Исправить его может головной офис. Если на сайте не указаны аллергены, остановите пока продажу.",
  ],
  NAME_CHANGED_means: [
    "It has a new name in iiko. A name on the site never changes by itself.",
    "В iiko у позиции новое название. На сайте названия сами не меняются.",
  ],
  NAME_CHANGED_advice: [
    "Use the new name, or dismiss this to keep the site’s.",
    "Примите новое название или закройте инцидент, чтобы оставить прежнее.",
  ],
  NAME_CHANGED_own: ["Head office decides whether to use it.", "Менять ли его, решает головной офис."],
  ITEM_RESTORED_means: [
    "What was missing is in iiko’s menu again. There is nothing to do.",
    "Пропавшая позиция снова есть в меню iiko. Ничего делать не нужно.",
  ],

  groups: ["Required: {groups}", "Обязательный выбор: {groups}"],
  ungrouped: ["modifiers without a group", "модификаторы без группы"],
  candidates: [
    "{n, plural, one {# candidate} other {# candidates}}",
    "{n, plural, one {# кандидат} few {# кандидата} other {# кандидатов}}",
  ],
  standsIn: ["The new one stands in", "Заменено новой позицией"],
  SAME_SKU: ["The same SKU", "Тот же артикул"],
  SAME_NAME_AND_GROUP: ["The same name and group", "То же название и группа"],
  fault_NULL_PRICE: ["The price is empty", "Цена не указана"],
  fault_NEGATIVE_PRICE: ["The price is negative", "Цена отрицательная"],
  fault_INVALID_PRICE: ["The price is not an amount of money", "В цене не денежная сумма"],
  fault_PRICE_TOO_LARGE: ["The price is too large", "Цена слишком велика"],
  fault_MISSING_NAME: ["It has no name", "Нет названия"],
  fault_NUL_CHARACTER: ["Its name has a forbidden character", "В названии недопустимый символ"],
  fault_WRONG_TYPE: ["A field is of the wrong type", "У одного из полей неверный тип"],
  fault_INVALID_LIMITS: ["Its quantity limits are invalid", "Неверные ограничения количества"],
  fault_INVALID_GROUP: ["Its group is invalid", "Ошибка в группе модификаторов"],
  fault_DANGLING_MODIFIER: ["A dish uses it, but the menu lacks it", "Указан у блюда, но не описан в меню"],

  effect_LAST_GOOD: [
    "The site keeps its last price, {price}, until {until}. Then it goes off sale.",
    "На сайте действует последняя цена, {price}, до {until}. Затем продажа остановится.",
  ],
  effect_OFF_SALE: [
    "Guests cannot order it until this is mended.",
    "Гости не могут это заказать, пока причина не устранена.",
  ],
  effect_REFUSED: [
    "Guests cannot order it. It returns by itself on {back}, or sooner if it changes in iiko.",
    "Гости не могут это заказать. Позиция вернётся сама {back} или раньше, если изменится в iiko.",
  ],
  effect_STAND_IN: [
    "The site sells the new one in its place, at {price}.",
    "Вместо прежней позиции сайт продаёт новую, за {price}.",
  ],
  effect_OWN_TEXT: [
    "Guests still read the text that was written for the site.",
    "Гости по-прежнему видят текст, написанный для сайта.",
  ],
  effect_NEW_PRICE: [
    "The site has the new price: {price} instead of {old}.",
    "На сайте уже новая цена: {price} вместо {old}.",
  ],
  effect_HIDDEN: ["Hidden here: guests do not see the product.", "Товар здесь скрыт: гости его не видят."],
  effect_STILL_HIDDEN: [
    "The incident is over here, but the product is still hidden.",
    "Здесь инцидент исчерпан, но товар всё ещё скрыт.",
  ],
  effect_NONE: ["Nothing has changed for guests.", "Для гостей ничего не изменилось."],
  effect_AGAIN: ["The same trouble is back here.", "Здесь снова та же проблема."],
  toLater: ["Open the new incident", "Открыть новый инцидент"],
  effect_OVER: ["It no longer affects guests here.", "Здесь это больше не затрагивает гостей."],

  ...RESOLUTIONS,
  IGNORED: ["Dismissed", "Закрыт вручную"],
});
